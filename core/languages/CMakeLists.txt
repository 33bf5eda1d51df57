invar_library(invar_languages
    SOURCES
        configuration.cpp
        java/build_tool.cpp
        java/bytecode.cpp
        java/executor.cpp
        java/gradle.cpp
        java/java_language.cpp
        java/javac.cpp
        java/jdk.cpp
        java/jdk_choice.cpp
        java/jvm_journal.cpp
        java/jvm_options.cpp
        java/libraries.cpp
        java/maven.cpp
        java/maven_output.cpp
        java/module.cpp
        java/origins.cpp
        java/project.cpp
        java/spotbugs.cpp
        java/suite.cpp
        java/test_jvm.cpp
        java/test_runner.cpp
        java/toolchain.cpp
        java/tools.cpp
        journal.cpp
        language.cpp
        oddity.cpp
        outline.cpp
        python/adaptation.cpp
        python/build.cpp
        python/diagnosis.cpp
        python/environment.cpp
        python/interpreter.cpp
        python/layout.cpp
        python/manifest.cpp
        python/packages.cpp
        python/preparation.cpp
        python/process_journal.cpp
        python/python_language.cpp
        python/ruff.cpp
        python/test_process.cpp
        python/test_runner.cpp
        structure.cpp
        support.cpp
        surface.cpp
        trial.cpp
    LINKS invar_trace)
target_link_libraries(invar_languages PRIVATE PkgConfig::Toml)
configure_file(java/probe/gradle/invar.gradle ${INVAR_DATA_DIR}/java/invar.gradle COPYONLY)

find_program(INVAR_MAVEN mvn REQUIRED)
set(probe ${CMAKE_CURRENT_SOURCE_DIR}/java/probe)
set(output ${CMAKE_CURRENT_BINARY_DIR}/java-probe)
file(GLOB_RECURSE probe_sources CONFIGURE_DEPENDS ${probe}/*.java ${probe}/*.xml ${probe}/*.Named)
foreach(part agent launcher maven tools)
    list(APPEND built_jars ${output}/invar-${part}/invar-${part}.jar)
    list(APPEND probe_jars ${INVAR_DATA_DIR}/java/invar-${part}.jar)
endforeach()
add_custom_command(
    OUTPUT ${probe_jars}
    COMMAND ${INVAR_MAVEN} --batch-mode --quiet --file ${probe} -Dinvar.output=${output} package
    COMMAND ${CMAKE_COMMAND} -E make_directory ${INVAR_DATA_DIR}/java
    COMMAND ${CMAKE_COMMAND} -E copy ${built_jars} ${INVAR_DATA_DIR}/java
    DEPENDS ${probe_sources}
    COMMENT "Building the Java probe"
    VERBATIM)
add_custom_target(invar_java_probe ALL DEPENDS ${probe_jars})

file(GLOB_RECURSE python_sources CONFIGURE_DEPENDS
    RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/python/probe python/probe/*.py)
foreach(file IN LISTS python_sources)
    configure_file(python/probe/${file} ${INVAR_DATA_DIR}/python/${file} COPYONLY)
endforeach()
