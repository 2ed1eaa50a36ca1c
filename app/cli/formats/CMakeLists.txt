gridwright_library(gw_cli_puzzle_io LINKS gw_cli_frame gw_formats SOURCES
    puzzle_input.cpp puzzle_input.h
    puzzle_output.cpp puzzle_output.h)

gridwright_library(gw_cli_formats LINKS gw_cli_puzzle_io gw_hints gw_imaging gw_print gw_solver SOURCES
    clues_command.cpp
    commands.cpp commands.h
    convert_command.cpp
    convert_input.cpp convert_input.h
    convert_sheets.cpp convert_sheets.h
    convert_solving.cpp convert_solving.h)
