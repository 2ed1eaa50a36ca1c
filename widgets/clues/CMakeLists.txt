gridwright_library(gw_clues_widgets LINKS gw_grid_widgets SOURCES
    clue_bar.cpp clue_bar.h
    clue_grid_view.cpp clue_grid_view.h
    clue_tiles.cpp clue_tiles.h)
