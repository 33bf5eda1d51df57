invar_library(invar_trace
    SOURCES
        call.cpp
        call_graph.cpp
        mask.cpp
        recording.cpp
        sample_table.cpp
        table_builder.cpp
        trace_reader.cpp
        value.cpp
        value_text.cpp
    LINKS invar_run)
