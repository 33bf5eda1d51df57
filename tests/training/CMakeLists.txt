add_executable(train_value_kinds recorded_kinds.cpp train_value_kinds.cpp)
add_executable(train_thread_safety train_thread_safety.cpp)
add_executable(train_documented_exceptions
    library_pairs.cpp train_documented_exceptions.cpp wrong_pairs.cpp)
foreach(name train_value_kinds train_thread_safety train_documented_exceptions)
    target_link_libraries(${name} PRIVATE invar_review)
    add_dependencies(${name} invar_java_probe)
endforeach()
