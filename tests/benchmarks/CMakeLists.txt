find_package(benchmark REQUIRED)
add_custom_target(benchmarks)

# Each compiles what it needs of the tests' support again, since that is not optimised.
add_executable(inference_benchmark inference_benchmark.cpp ../support/model_trace.cpp)
target_link_libraries(inference_benchmark PRIVATE invar_review benchmark::benchmark ZLIB::ZLIB)
add_dependencies(benchmarks inference_benchmark)

if(INVAR_WORKBENCH)
    add_executable(workbench_benchmark
        workbench_benchmark.cpp ../support/project.cpp ../support/workbench.cpp)
    target_link_libraries(workbench_benchmark PRIVATE invar_window Qt6::Test)
    add_dependencies(workbench_benchmark invar_java_probe)
    add_dependencies(benchmarks workbench_benchmark)
endif()

add_executable(selection_benchmark mutations.cpp selection_benchmark.cpp)
target_link_libraries(selection_benchmark PRIVATE invar_review)
add_dependencies(benchmarks selection_benchmark)
