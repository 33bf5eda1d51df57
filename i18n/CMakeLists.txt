# The English file holds only plural forms. The target update_translations adds new ones to it.
qt_add_translation(compiled invar_en.ts OPTIONS -silent)
add_library(invar_translations STATIC)
target_link_libraries(invar_translations PRIVATE Qt6::Core)
file(CONFIGURE OUTPUT translations.qrc
    CONTENT "<RCC><qresource prefix=\"/i18n\"><file>invar_en.qm</file></qresource></RCC>")
set(source ${CMAKE_CURRENT_BINARY_DIR}/qrc_translations.cpp)
add_custom_command(
    OUTPUT ${source}
    COMMAND Qt6::rcc --name translations --output ${source} translations.qrc
    DEPENDS ${compiled}
    VERBATIM)
target_sources(invar_translations PRIVATE ${source})

add_custom_target(update_translations
    COMMAND Qt6::lupdate -silent -extensions cpp,h -pluralonly -no-obsolete -locations none
        -I ${PROJECT_SOURCE_DIR} app core views -ts i18n/invar_en.ts
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    VERBATIM)
