set(GRIDWRIGHT_LAYER_LINKS Qt6::Gui)
set(GRIDWRIGHT_LAYER_HEADER gw_model_header)

gridwright_library(gw_cli_frame LINKS gw_base SOURCES
    arguments.cpp arguments.h
    command.cpp command.h
    console.cpp console.h)

foreach(group formats solver hints blocks)
    add_subdirectory(${group})
endforeach()

gridwright_library(gw_cli LINKS gw_cli_formats gw_cli_solver gw_cli_hints gw_cli_blocks SOURCES
    command_table.cpp command_table.h)
