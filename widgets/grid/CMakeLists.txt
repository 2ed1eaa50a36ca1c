gridwright_library(gw_grid_widgets LINKS gw_common_widgets SOURCES
    cell_painter.cpp cell_painter.h
    drawing_tools.cpp drawing_tools.h
    grid_accessible.cpp grid_accessible.h
    grid_geometry.cpp grid_geometry.h
    grid_input.cpp grid_input.h
    grid_tool.h
    grid_view.cpp grid_view.h
    packed_cells.cpp packed_cells.h
    select_tool.cpp select_tool.h
    tool_box.cpp tool_box.h)
