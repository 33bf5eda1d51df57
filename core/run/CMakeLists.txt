invar_library(invar_run
    SOURCES
        cache.cpp
        compression.cpp
        digest.cpp
        files.cpp
        job.cpp
        parallel.cpp
        process.cpp
        sandbox.cpp
    LINKS invar_model)
target_link_libraries(invar_run PRIVATE PkgConfig::XxHash PkgConfig::Zstd)
