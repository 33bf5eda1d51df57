# invar_join_tests(NAME file...) declares one translation unit with all these tests, for clang-tidy,
# which would otherwise spend most of its time on the same headers again.
#
# Each test gets a namespace for its own names. Its headers come first, and so stay outside.
# A fuzzer's entry point has C linkage, which ignores namespaces, so it is renamed.
function(invar_join_tests name)
    set(includes)
    set(tests)
    foreach(file IN LISTS ARGN)
        file(STRINGS ${file} lines REGEX "^#include ")
        list(APPEND includes ${lines})
        cmake_path(GET file STEM stem)
        string(APPEND tests
            "#define LLVMFuzzerTestOneInput ${stem}_input\n"
            "namespace ${stem} {\n#include \"${file}\"\n}\n"
            "#undef LLVMFuzzerTestOneInput\n")
    endforeach()
    list(FILTER includes EXCLUDE REGEX "\\.moc\"")
    list(REMOVE_DUPLICATES includes)
    list(JOIN includes "\n" headers)
    file(GENERATE OUTPUT ${name}.cpp CONTENT "${headers}\n${tests}")
    add_library(${name} OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
endfunction()
