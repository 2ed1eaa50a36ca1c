gridwright_library(gw_cli_solver LINKS gw_cli_puzzle_io gw_solver gw_hints SOURCES
    check_command.cpp
    commands.cpp commands.h
    repair_command.cpp
    solving_options.cpp solving_options.h
    verdict_report.cpp verdict_report.h)
