invar_library(invar_git
    SOURCES
        diff.cpp
        handles.cpp
        history.cpp
        private_clone.cpp
        repository.cpp
        revision.cpp
        work_tree.cpp
        writer.cpp
    LINKS invar_model)
target_link_libraries(invar_git PRIVATE PkgConfig::Git2)
