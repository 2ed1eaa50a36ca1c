gridwright_library(gw_cli_hints LINKS gw_cli_frame gw_cli_puzzle_io gw_hints SOURCES
    commands.cpp commands.h
    walkthrough_command.cpp walkthrough_command.h)
