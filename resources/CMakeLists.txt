# invar_resources(TARGET NAME FOLDER...) embeds all files below each FOLDER as :/FOLDER/...
function(invar_resources target name)
    list(TRANSFORM ARGN APPEND /* OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})
    foreach(file IN LISTS files)
        string(APPEND entries "<file alias=\"${file}\">${CMAKE_CURRENT_SOURCE_DIR}/${file}</file>\n")
    endforeach()
    file(CONFIGURE OUTPUT ${name}.qrc CONTENT "<RCC><qresource>\n${entries}</qresource></RCC>")
    qt_add_resources(source ${CMAKE_CURRENT_BINARY_DIR}/${name}.qrc)
    add_library(${target} STATIC ${source})
    target_link_libraries(${target} PRIVATE Qt6::Core)
endfunction()

# Each folder of a demo is one commit: its message, and the files that it adds or changes.
invar_resources(invar_demo_project demo demo python-demo)
invar_resources(invar_models models models)
invar_resources(invar_icons icons icons)
invar_resources(invar_export_styles exports exports)
