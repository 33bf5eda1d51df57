# The English file holds only plural forms. The others are model-translated. The target
# update_translations adds new texts to all of them.
set(translated invar_de.ts invar_zh_CN.ts)
qt_add_translation(compiled invar_en.ts ${translated} OPTIONS -silent)
add_library(invar_translations STATIC)
target_link_libraries(invar_translations PRIVATE Qt6::Core)
foreach(path IN LISTS compiled)
    cmake_path(GET path FILENAME name)
    string(APPEND entries "<file>${name}</file>")
endforeach()
file(CONFIGURE OUTPUT translations.qrc
    CONTENT "<RCC><qresource prefix=\"/i18n\">${entries}</qresource></RCC>")
set(source ${CMAKE_CURRENT_BINARY_DIR}/qrc_translations.cpp)
add_custom_command(
    OUTPUT ${source}
    COMMAND Qt6::rcc --name translations --output ${source} translations.qrc
    DEPENDS ${compiled}
    VERBATIM)
target_sources(invar_translations PRIVATE ${source})

set(update Qt6::lupdate -silent -extensions cpp,h -no-obsolete -locations none
    -I ${PROJECT_SOURCE_DIR} ../app ../core ../views)
add_custom_target(update_translations
    COMMAND ${update} -pluralonly -ts invar_en.ts
    COMMAND ${update} -ts ${translated}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    VERBATIM)
