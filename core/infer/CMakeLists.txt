invar_library(invar_infer
    SOURCES
        comparability.cpp
        engine.cpp
        families/bound.cpp
        families/comparison.cpp
        families/linear.cpp
        families/nullness.cpp
        families/one_of.cpp
        families/sorted.cpp
        families/unchanged.cpp
        family.cpp
        invariant.cpp
        slice.cpp
    LINKS invar_trace)
