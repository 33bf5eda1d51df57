invar_library(invar_suite
    SOURCES
        code_base.cpp
        code_changes.cpp
        coverage.cpp
        criteria.cpp
        csv.cpp
        figures.cpp
        file_changes.cpp
        filters.cpp
        flow_walk.cpp
        impact.cpp
        integer_program.cpp
        invariant_guard.cpp
        minimizer.cpp
        reach.cpp
        selection.cpp
    LINKS invar_compare)
target_link_libraries(invar_suite PRIVATE PkgConfig::Cbc)
