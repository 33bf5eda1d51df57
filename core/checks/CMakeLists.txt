invar_library(invar_checks
    SOURCES
        divergence.cpp
        findings.cpp
        test_outcome.cpp
        verdict.cpp
    LINKS invar_compare)
