gridwright_library(gw_editor LINKS gw_documents gw_formats gw_hints gw_solver SOURCES
    inks.cpp inks.h
    live_check.cpp live_check.h
    look_alikes.cpp look_alikes.h
    puzzle_document.cpp puzzle_document.h
    puzzle_home.cpp puzzle_home.h
    rearrangement.cpp rearrangement.h)
