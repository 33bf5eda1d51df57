invar_library(invar_arguments SOURCES arguments.cpp LINKS invar_review)
set_source_files_properties(arguments.cpp PROPERTIES
    COMPILE_DEFINITIONS INVAR_VERSION="${PROJECT_VERSION}" SKIP_PRECOMPILE_HEADERS ON)

add_executable(invar cli/commands.cpp cli/main.cpp cli/terminal.cpp)
target_link_libraries(invar PRIVATE invar_arguments)
add_dependencies(invar invar_java_probe)
