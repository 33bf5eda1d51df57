# Helpers that declare the project's libraries. The build folder is laid out as an installation is.

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(INVAR_DATA_DIR ${PROJECT_BINARY_DIR}/share/invar)
set(INVAR_HELPER_DIR ${PROJECT_BINARY_DIR}/lib/invar)

# invar_library(NAME SOURCES file... LINKS target... [HEADERS_OF target])
# HEADERS_OF names the target whose precompiled headers are used. That is invar_model by default.
function(invar_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "HEADERS_OF" "SOURCES;LINKS")
    add_library(${name} STATIC ${arg_SOURCES})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${arg_LINKS})
    if(NOT arg_HEADERS_OF)
        set(arg_HEADERS_OF invar_model)
    endif()
    if(NOT name STREQUAL arg_HEADERS_OF)
        target_precompile_headers(${name} REUSE_FROM ${arg_HEADERS_OF})
    endif()
endfunction()
