invar_library(invar_trace
    SOURCES
        call.cpp
        call_graph.cpp
        call_table.cpp
        cells.cpp
        chain.cpp
        daikon/byte_source.cpp
        daikon/declaration.cpp
        daikon/file.cpp
        daikon/identities.cpp
        daikon/line_reader.cpp
        daikon/point_table.cpp
        daikon/program.cpp
        daikon/sole_objects.cpp
        daikon/values.cpp
        mask.cpp
        paths.cpp
        recording.cpp
        row_appender.cpp
        sample_table.cpp
        table_builder.cpp
        trace_reader.cpp
        value.cpp
        value_pool.cpp
        value_text.cpp
    LINKS invar_run tsl::robin_map)
target_link_libraries(invar_trace PRIVATE PkgConfig::Isal)
