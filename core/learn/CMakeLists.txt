find_library(INVAR_LINEAR linear REQUIRED)
invar_library(invar_learn SOURCES classifier.cpp LINKS invar_model)
target_link_libraries(invar_learn PRIVATE ${INVAR_LINEAR})
