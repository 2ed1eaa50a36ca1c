gridwright_library(gw_nonogram LINKS gw_grid SOURCES
    clues.cpp clues.h
    palette.cpp palette.h
    picture.cpp picture.h
    puzzle.cpp puzzle.h
    used_inks.h)
