invar_library(invar_prove
    SOURCES
        arithmetic.cpp
        claim.cpp
        conditions.cpp
        encapsulation.cpp
        execution.cpp
        execution_calls.cpp
        execution_memory.cpp
        houdini.cpp
        leads.cpp
        linker.cpp
        loop_guesses.cpp
        memory.cpp
        object_guesses.cpp
        order_lemmas.cpp
        paths.cpp
        platform.cpp
        prover.cpp
        queries.cpp
        specification.cpp
        statements.cpp
        terms.cpp
        theory.cpp
        words.cpp
    LINKS invar_infer invar_languages)
target_link_libraries(invar_prove PRIVATE PkgConfig::Z3)
