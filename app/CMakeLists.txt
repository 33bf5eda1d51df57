invar_library(invar_arguments
    SOURCES arguments.cpp help.cpp option_values.cpp suite_arguments.cpp
    LINKS invar_review)
set_source_files_properties(arguments.cpp PROPERTIES
    COMPILE_DEFINITIONS INVAR_VERSION="${PROJECT_VERSION}" SKIP_PRECOMPILE_HEADERS ON)

add_executable(invar
    cli/cache_command.cpp
    cli/commands.cpp
    cli/history_command.cpp
    cli/main.cpp
    cli/notes_command.cpp
    cli/prepare_command.cpp
    cli/review_command.cpp
    cli/running.cpp
    cli/suite_commands.cpp
    cli/terminal.cpp)
set_target_properties(invar PROPERTIES UNITY_BUILD ON)
target_link_libraries(invar PRIVATE invar_arguments)
add_dependencies(invar invar_java_probe)

if(INVAR_WORKBENCH)
    invar_library(invar_window
        SOURCES
            workbench/branch_queue.cpp
            workbench/editor.cpp
            workbench/main_window.cpp
            workbench/preparer.cpp
            workbench/review_controller.cpp
            workbench/review_runner.cpp
        LINKS invar_icons invar_views
        HEADERS_OF invar_views)
    set_target_properties(invar_window PROPERTIES AUTOMOC ON)

    add_executable(invar-workbench workbench/main.cpp)
    target_link_libraries(invar-workbench PRIVATE invar_arguments invar_window)
    add_dependencies(invar-workbench invar_java_probe)
endif()
