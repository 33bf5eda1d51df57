# A cached report is valid only for the code that made it.
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS ../*.cpp ../*.h)
set(digest_source ${CMAKE_CURRENT_BINARY_DIR}/core_digest.cpp)
add_custom_command(
    OUTPUT ${digest_source}
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/core -DOUTPUT=${digest_source}
        -P ${PROJECT_SOURCE_DIR}/packaging/cmake/SourceDigest.cmake
    DEPENDS ${core_sources}
    VERBATIM)
add_library(invar_core_digest STATIC ${digest_source})

invar_library(invar_review
    SOURCES
        analysis.cpp
        builds.cpp
        coverage.cpp
        demo.cpp
        doctor.cpp
        focus.cpp
        limits.cpp
        methods.cpp
        page.cpp
        recorder.cpp
        report_from_json.cpp
        report_to_json.cpp
        review.cpp
        text_report.cpp
        trace_inference.cpp
        trust.cpp
    LINKS invar_checks invar_core_digest invar_demo_project invar_git)
