find_library(INVAR_LINEAR linear REQUIRED)
invar_library(invar_learn
    SOURCES classifier.cpp graph_kernel.cpp models.cpp svm.cpp
    LINKS invar_models invar_run)
target_link_libraries(invar_learn PRIVATE ${INVAR_LINEAR})
