gridwright_library(gw_solver HOT LINKS gw_nonogram SOURCES
    fixes.h
    ink_set.h
    logic.h
    repair.h
    verdict.h verdict_text.cpp)
