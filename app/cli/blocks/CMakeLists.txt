gridwright_library(gw_cli_blocks LINKS gw_cli_frame gw_judge SOURCES
    board_io.cpp board_io.h
    commands.cpp commands.h
    explain.cpp
    generate.cpp
    judge.cpp
    score.cpp)
