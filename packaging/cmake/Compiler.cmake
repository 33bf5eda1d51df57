# The settings that every C++ target shares.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

# Most of a file's time would go into the same templates, so the files are compiled in batches.
option(CMAKE_UNITY_BUILD "Compile files in batches" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 13 CACHE STRING "Files in a batch, or 0 for a whole target")

add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
if(INVAR_WERROR)
    add_compile_options(-Werror)
endif()

if(INVAR_QUICK_BUILD)
    add_compile_options(-O1)
endif()

if(INVAR_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
endif()

if(INVAR_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

find_program(INVAR_CCACHE ccache)
if(INVAR_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without the sloppiness, ccache refuses every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${INVAR_CCACHE})
endif()
