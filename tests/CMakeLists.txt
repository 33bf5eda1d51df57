find_package(Qt6 REQUIRED COMPONENTS Network Test)
find_package(rapidcheck REQUIRED)
find_package(ZLIB REQUIRED)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_subdirectory(benchmarks EXCLUDE_FROM_ALL)
add_subdirectory(training EXCLUDE_FROM_ALL)
if(INVAR_FUZZ)
    add_subdirectory(fuzz)
endif()

# Optimising the tests themselves takes longer than it saves.
add_compile_options(-O0)

add_custom_command(
    OUTPUT jars/junit-4.13.2.jar
    COMMAND ${INVAR_MAVEN} --batch-mode --quiet --file ${CMAKE_CURRENT_SOURCE_DIR}/support/libraries
        -DoutputDirectory=${CMAKE_CURRENT_BINARY_DIR}/jars
        org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy-dependencies
    COMMAND ${CMAKE_COMMAND} -E touch jars/junit-4.13.2.jar
    DEPENDS support/libraries/pom.xml
    VERBATIM)
add_custom_target(invar_test_jars DEPENDS jars/junit-4.13.2.jar)

invar_library(invar_test_support
    SOURCES support/generation.cpp support/history.cpp support/model_trace.cpp support/program.cpp
        support/project.cpp support/python.cpp support/reports.cpp support/selection.cpp
    LINKS invar_review Qt6::Test ZLIB::ZLIB
    HEADERS_OF invar_test_support)
add_dependencies(invar_test_support invar_java_probe invar_test_jars)
target_precompile_headers(invar_test_support PRIVATE support/project.h <QtTest/QTest>)

# The sanitizers leave out the tests whose minutes go to the JVM, Maven, Gradle and Python.
add_custom_target(sanitized_tests)
set(jvm_bound "/(java|divergence|modes|rules|python)_")

set(launcher_of_slurm_test ${CMAKE_CURRENT_SOURCE_DIR}/support/one-node-slurm)

# invar_test(FILE [library...]) declares the Qt Test in FILE.cpp.
function(invar_test file)
    cmake_path(GET file FILENAME name)
    add_executable(${name} ${file}.cpp)
    set_target_properties(${name} PROPERTIES AUTOMOC ON UNITY_BUILD OFF)
    target_link_libraries(${name} PRIVATE invar_test_support ${ARGN})
    if(file MATCHES "^core/")
        target_precompile_headers(${name} REUSE_FROM invar_test_support)
    endif()
    add_test(NAME ${file} COMMAND ${launcher_of_${name}} $<TARGET_FILE:${name}>)
    set_tests_properties(${file} PROPERTIES TIMEOUT 900 ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen;QTEST_FUNCTION_TIMEOUT=900000;LSAN_OPTIONS=suppressions='${CMAKE_CURRENT_SOURCE_DIR}/leaks.supp'")
    if(file MATCHES "^core/" AND NOT file MATCHES "${jvm_bound}")
        add_dependencies(sanitized_tests ${name})
        set_tests_properties(${file} PROPERTIES LABELS sanitized)
    endif()
endfunction()

invar_test(core/git/git_test)
invar_test(core/git/repository_kinds_test)
# leaks.supp names a function of libgit2, which has no frame pointers.
set_property(TEST core/git/repository_kinds_test APPEND PROPERTY ENVIRONMENT
    ASAN_OPTIONS=fast_unwind_on_malloc=0)
invar_test(core/run/run_test)
invar_test(core/trace/trace_test)
invar_test(core/trace/daikon_test)
invar_test(core/infer/infer_test)
invar_test(core/infer/implication_test)
invar_library(invar_oracle
    SOURCES core/infer/methods.cpp core/infer/oracle.cpp core/infer/oracle_value.cpp
    LINKS Qt6::Core
    HEADERS_OF invar_oracle)
invar_test(core/infer/properties_test invar_oracle rapidcheck)
invar_test(core/languages/configuration_test)
invar_test(core/languages/java_builds_test)
invar_test(core/languages/java_frameworks_test)
invar_test(core/languages/java_probe_test)
invar_test(core/languages/java_projects_test)
invar_test(core/languages/python_probe_test)
invar_test(core/languages/python_projects_test)
invar_test(core/languages/python_suites_test)
invar_test(core/compare/divergence_test)
invar_test(core/compare/matching_test)
invar_test(core/generate/generation_test)
invar_test(core/generate/java_generation_test)
invar_test(core/generate/python_generation_test)
invar_test(core/suite/java_selection_test)
invar_test(core/suite/minimizer_test)
invar_test(core/suite/python_selection_test)
invar_test(core/prove/java_proofs_test)
invar_test(core/prove/java_soundness_test)
invar_test(core/checks/rules_test)
invar_test(core/checks/documentation_test)
invar_test(core/checks/java_threads_test)
invar_test(core/learn/learn_test)
invar_test(core/review/warnings_test)
invar_test(core/review/modes_test)
invar_test(core/review/java_values_test)
invar_test(core/review/java_dependencies_test)
invar_test(core/review/python_review_test)
invar_test(core/review/long_suites_test)
invar_test(core/review/rounds_test Qt6::Sql)
invar_test(core/review/inquiry_test)
invar_test(core/review/notes_test Qt6::Sql)
foreach(name cli_test safety_test slurm_test suite_test week_test)
    invar_test(app/${name} Qt6::Network)
    add_dependencies(${name} invar)
endforeach()
set_tests_properties(app/slurm_test PROPERTIES SKIP_RETURN_CODE 77)
# The longest start first, so that none is left to run alone at the end.
set_tests_properties(core/languages/java_builds_test core/languages/java_projects_test
    core/compare/divergence_test core/review/modes_test app/cli_test app/safety_test app/week_test
    PROPERTIES COST 100)
# Together these take as long as all others. They try many build tools, frameworks and inputs.
set_tests_properties(core/languages/java_builds_test core/languages/java_frameworks_test
    core/languages/java_projects_test core/generate/java_generation_test
    core/generate/python_generation_test PROPERTIES LABELS slow)
if(INVAR_WORKBENCH)
    invar_test(views/views_test invar_views)
    # It reads the exports with Qt's own Markdown and HTML parsers.
    invar_test(views/exports_test Qt6::Gui)
    invar_library(invar_test_workbench
        SOURCES support/workbench.cpp
        LINKS invar_test_support invar_window
        HEADERS_OF invar_test_workbench)
    target_precompile_headers(invar_test_workbench PRIVATE support/workbench.h <QtWidgets/QApplication>)
    foreach(name window_test reviewing_test branch_test refactorings_test suite_window_test
        advisories_test)
        invar_test(app/${name} invar_test_workbench)
        target_precompile_headers(${name} REUSE_FROM invar_test_workbench)
    endforeach()
    add_dependencies(refactorings_test invar)
    add_dependencies(advisories_test invar)
    target_sources(advisories_test PRIVATE support/advisory_projects.cpp)
endif()
