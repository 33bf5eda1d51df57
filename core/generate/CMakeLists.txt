invar_library(invar_generate
    SOURCES
        bench.cpp
        catalogue.cpp
        contracts.cpp
        description.cpp
        examples.cpp
        executor.cpp
        formats.cpp
        hints.cpp
        injection.cpp
        judge.cpp
        kind_chooser.cpp
        kinds.cpp
        scout.cpp
        search.cpp
        seeds.cpp
        sequence_builder.cpp
        sequences.cpp
        shrinking.cpp
        signatures.cpp
        steering.cpp
        subject.cpp
        terms.cpp
        value_maker.cpp
        values.cpp
    LINKS invar_compare invar_learn invar_models)
target_link_libraries(invar_generate PRIVATE PkgConfig::Gmp)
