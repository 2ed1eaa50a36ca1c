gridwright_library(gw_cli_formats LINKS gw_cli_frame SOURCES commands.cpp commands.h)
