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
        branch.cpp
        builds.cpp
        call_mapping.cpp
        changed_files.cpp
        confirmation.cpp
        counterexamples.cpp
        coverage.cpp
        demo.cpp
        dependencies.cpp
        doctor.cpp
        exports/code_hosts.cpp
        exports/export.cpp
        exports/html.cpp
        exports/jml.cpp
        exports/jml_notation.cpp
        exports/markdown.cpp
        exports/markup.cpp
        exports/posting.cpp
        exports/reproducers.cpp
        exports/sarif.cpp
        focus.cpp
        generation.cpp
        history/bisection.cpp
        history/commits.cpp
        history/history.cpp
        history/history_output.cpp
        history/timeline.cpp
        history/units.cpp
        inquiry.cpp
        language_choice.cpp
        limits.cpp
        loading.cpp
        merging.cpp
        methods.cpp
        notes/anchors.cpp
        notes/database.cpp
        notes/dismissals.cpp
        notes/family.cpp
        notes/lineage.cpp
        notes/marks.cpp
        notes/note_json.cpp
        notes/note_store.cpp
        notes/recheck.cpp
        pace/likelihood.cpp
        pace/pace.cpp
        page.cpp
        preparation.cpp
        proofs/claims.cpp
        proofs/proving.cpp
        proofs/refutation.cpp
        readiness.cpp
        recorder.cpp
        replay.cpp
        report_from_json.cpp
        report_to_json.cpp
        review.cpp
        rounds/interdiff.cpp
        rounds/round_store.cpp
        rounds/rounds.cpp
        run_store.cpp
        storage/cached_report.cpp
        storage/cached_share.cpp
        storage/saved_review.cpp
        storage/stored_analysis.cpp
        storage/stored_sources.cpp
        suite/borrowing.cpp
        suite/minimizing.cpp
        suite/past_failures.cpp
        suite/recorded_suite.cpp
        suite/selecting.cpp
        text_report.cpp
        text_sections.cpp
        thread_check.cpp
        thrown_exceptions.cpp
        trace_inference.cpp
        trees.cpp
        trust.cpp
        warnings/analysers.cpp
        warnings/matching.cpp
        warnings/sarif_reader.cpp
        warnings/warning_json.cpp
        warnings/warnings.cpp
    LINKS invar_checks invar_core_digest invar_demo_project invar_export_styles invar_generate
        invar_git invar_prove invar_suite)
target_link_libraries(invar_review PRIVATE Qt6::Sql)
