# It measures and caps the CPU time of other programs, which takes POSIX.
if(UNIX)
    gridwright_benchmark(bench_solver LINKS gw_solver gw_formats gw_solver_reference SOURCES
        programs.cpp programs.h
        puzzle_sets.cpp puzzle_sets.h)
endif()
