invar_library(invar_checks
    SOURCES
        constant_result.cpp
        divergence.cpp
        equals_hashcode.cpp
        findings.cpp
        narrow_result.cpp
        never_executed.cpp
        never_null.cpp
        new_null_return.cpp
        ranking.cpp
        single_input.cpp
        single_input_exit.cpp
        subjects.cpp
        test_outcome.cpp
        unreached_exit.cpp
        verdict.cpp
    LINKS invar_compare)
