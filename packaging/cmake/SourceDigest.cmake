# Run as a script. Writes OUTPUT, a C++ file with a digest of all files below FOLDER.

file(GLOB_RECURSE files ${FOLDER}/*)
set(digests "")
foreach(file IN LISTS files)
    file(SHA1 ${file} digest)
    string(APPEND digests ${digest})
endforeach()
string(SHA1 digest "${digests}")
file(WRITE ${OUTPUT} "namespace invar {\nconst char* coreDigest() { return \"${digest}\"; }\n}\n")
