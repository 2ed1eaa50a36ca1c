gridwright_library(gw_cli_solver LINKS gw_cli_frame SOURCES commands.cpp commands.h)
