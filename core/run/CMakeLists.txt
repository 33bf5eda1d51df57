invar_library(invar_run
    SOURCES
        cache.cpp
        compression.cpp
        dialogue.cpp
        digest.cpp
        disk.cpp
        files.cpp
        job.cpp
        kept_process.cpp
        manifest.cpp
        parallel.cpp
        process.cpp
        sandbox.cpp
        slurm.cpp
    LINKS invar_model)
target_link_libraries(invar_run PRIVATE PkgConfig::XxHash PkgConfig::Zstd)

add_executable(invar-keeper keeper/main.cpp)
set_target_properties(invar-keeper PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${INVAR_HELPER_DIR})
add_dependencies(invar_run invar-keeper)
