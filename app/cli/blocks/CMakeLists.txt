gridwright_library(gw_cli_blocks LINKS gw_cli_frame SOURCES commands.cpp commands.h)
