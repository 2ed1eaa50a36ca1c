gridwright_library(gw_cli_puzzle_io LINKS gw_cli_frame gw_formats SOURCES
    puzzle_input.cpp puzzle_input.h
    puzzle_output.cpp puzzle_output.h)

gridwright_library(gw_cli_formats LINKS gw_cli_puzzle_io SOURCES
    clues_command.cpp
    commands.cpp commands.h)
