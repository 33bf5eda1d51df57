# Joins all C++ into three translation units for clang-tidy, which would otherwise spend most of its
# time on the same headers again. They are only ever parsed.

# invar_lint_unit(NAME pattern...)
# A program gets a namespace for its own names. Its headers come first, and so stay outside.
function(invar_lint_unit name)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
    set(includes)
    set(programs)
    foreach(file IN LISTS files)
        if(NOT file MATCHES "(/main|/train_[a-z_]+|_test|_fuzzer|_benchmark)\\.cpp$")
            list(APPEND includes "#include \"${file}\"")
            continue()
        endif()
        file(STRINGS ${file} lines REGEX "^#include ")
        list(FILTER lines EXCLUDE REGEX "\\.moc\"")
        list(APPEND includes ${lines})
        file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${file})
        string(MAKE_C_IDENTIFIER ${path} program)
        # A fuzzer's entry point has C linkage, which ignores namespaces.
        string(APPEND programs
            "#define LLVMFuzzerTestOneInput ${program}_input\n"
            "namespace ${program} {\n#include \"${file}\"\n}\n"
            "#undef LLVMFuzzerTestOneInput\n")
    endforeach()
    list(REMOVE_DUPLICATES includes)
    list(JOIN includes "\n" text)
    set(unit ${PROJECT_BINARY_DIR}/lint/${name}.cpp)
    file(GENERATE OUTPUT ${unit} CONTENT "${text}\n${programs}")
    add_library(lint_${name} OBJECT EXCLUDE_FROM_ALL ${unit})
    set_target_properties(lint_${name} PROPERTIES UNITY_BUILD OFF)
    target_compile_definitions(lint_${name} PRIVATE INVAR_VERSION="")
    target_link_libraries(lint_${name} PRIVATE invar_window PkgConfig::Cbc PkgConfig::Toml Qt6::Network Qt6::Sql Qt6::Test)
endfunction()

find_package(Qt6 REQUIRED COMPONENTS Network Test)
invar_lint_unit(core core/*.cpp)
invar_lint_unit(programs app/*.cpp views/*.cpp)
invar_lint_unit(tests tests/*.cpp)
