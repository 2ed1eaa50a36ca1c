gridwright_library(gw_cli_hints LINKS gw_cli_frame SOURCES commands.cpp commands.h)
