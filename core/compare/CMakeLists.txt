invar_library(invar_compare
    SOURCES
        changed_tests.cpp
        changes.cpp
        correspondence.cpp
        difference.cpp
        divergence.cpp
        exits.cpp
        experiment.cpp
        modes.cpp
        samples.cpp
        similarity.cpp
        stability.cpp
        test_choice.cpp
        type_matching.cpp
        value_difference.cpp
        witness.cpp
    LINKS invar_infer invar_languages)
