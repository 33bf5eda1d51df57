invar_library(invar_git
    SOURCES
        checkout.cpp
        diff.cpp
        handles.cpp
        history.cpp
        merge.cpp
        partial_clone.cpp
        private_clone.cpp
        program.cpp
        repository.cpp
        revision.cpp
        stand_in.cpp
        submodules.cpp
        work_tree.cpp
        writer.cpp
    LINKS invar_model)
target_link_libraries(invar_git PRIVATE PkgConfig::Git2)
