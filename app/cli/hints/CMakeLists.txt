gridwright_library(gw_cli_hints LINKS gw_cli_solver gw_hints SOURCES
    commands.cpp commands.h
    walkthrough_command.cpp)
