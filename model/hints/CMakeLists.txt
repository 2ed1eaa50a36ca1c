gridwright_library(gw_hints HOT LINKS gw_solver SOURCES
    difficulty.cpp difficulty.h
    positions.cpp positions.h)
