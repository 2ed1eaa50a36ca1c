add_executable(sample_solution sample_solution.cpp)
target_link_libraries(sample_solution PRIVATE gw_blocks)

# Tests that link this find the program's path in SAMPLE_SOLUTION.
add_library(gw_sample_solution INTERFACE)
add_dependencies(gw_sample_solution sample_solution)
file(GENERATE OUTPUT $<CONFIG>/sample_solution.h
    CONTENT "#pragma once\n#define SAMPLE_SOLUTION \"$<TARGET_FILE:sample_solution>\"\n")
target_include_directories(gw_sample_solution INTERFACE ${CMAKE_CURRENT_BINARY_DIR}/$<CONFIG>)

gridwright_test(tst_judge LINKS gw_judge gw_sample_solution)
gridwright_test(tst_program LINKS gw_judge gw_sample_solution)
