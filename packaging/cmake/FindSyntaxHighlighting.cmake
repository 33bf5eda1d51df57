# Provides KF6::SyntaxHighlighting.
#
# Debian 12 packages only the Qt 5 build, which must never be linked. Its Qt Creator package holds
# a Qt 6 build, so there the library, its headers and its definitions are unpacked from three
# packages into the build folder. That needs no root.

find_package(KF6SyntaxHighlighting QUIET)
if(TARGET KF6::SyntaxHighlighting)
    set(SyntaxHighlighting_FOUND TRUE)
    return()
endif()

set(unpacked ${PROJECT_BINARY_DIR}/syntax-highlighting)
set(library ${PROJECT_BINARY_DIR}/lib/invar/libKSyntaxHighlighting.so.9)

# The HTML definition includes others that the package lacks, and warns about each. So it is left
# out, with the rules that include it.
function(invar_copy_definitions folder)
    file(GLOB names RELATIVE ${folder} ${folder}/*.xml)
    list(REMOVE_ITEM names html.xml)
    foreach(name IN LISTS names)
        file(READ ${folder}/${name} text)
        string(REGEX REPLACE "<IncludeRules context=\"[A-Za-z]*##HTML\"[^>]*>" "" text "${text}")
        file(WRITE ${PROJECT_BINARY_DIR}/share/invar/syntax/${name} "${text}")
    endforeach()
endfunction()

function(invar_unpack_syntax_highlighting)
    set(scratch ${unpacked}/packages)
    file(MAKE_DIRECTORY ${scratch} ${PROJECT_BINARY_DIR}/lib/invar)
    message(STATUS "Unpacking KSyntaxHighlighting for Qt 6 from Debian's Qt Creator")
    execute_process(
        COMMAND apt-get download qtcreator qtcreator-data libkf5syntaxhighlighting-dev
        WORKING_DIRECTORY ${scratch} RESULT_VARIABLE failed OUTPUT_QUIET ERROR_VARIABLE log)
    if(failed)
        message(FATAL_ERROR "KSyntaxHighlighting for Qt 6 was not found. Install it (on Debian 13, "
            "libkf6syntaxhighlighting-dev), or on Debian 12 run apt-get update.\n${log}")
    endif()
    file(GLOB packages ${scratch}/*.deb)
    foreach(package IN LISTS packages)
        execute_process(COMMAND dpkg-deb -x ${package} ${scratch} COMMAND_ERROR_IS_FATAL ANY)
    endforeach()
    file(COPY ${scratch}/usr/include/KF5/KSyntaxHighlighting DESTINATION ${unpacked})
    invar_copy_definitions(${scratch}/usr/share/qtcreator/generic-highlighter/syntax)
    file(GLOB found ${scratch}/usr/lib/*/qtcreator/libKSyntaxHighlighting.so.9)
    file(REAL_PATH ${found} found)
    file(COPY_FILE ${found} ${library})
    file(REMOVE_RECURSE ${scratch})
endfunction()

if(NOT EXISTS ${library})
    invar_unpack_syntax_highlighting()
endif()

add_library(KF6::SyntaxHighlighting SHARED IMPORTED)
set_target_properties(KF6::SyntaxHighlighting PROPERTIES
    IMPORTED_LOCATION ${library}
    INTERFACE_INCLUDE_DIRECTORIES
        "${unpacked}/KSyntaxHighlighting;${unpacked}/KSyntaxHighlighting/KSyntaxHighlighting"
    INTERFACE_LINK_LIBRARIES Qt6::Gui)
set(SyntaxHighlighting_FOUND TRUE)
