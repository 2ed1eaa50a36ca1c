gridwright_library(gw_grid LINKS gw_base SOURCES
    cell.h
    grid.h
    lines.h
    shapes.cpp shapes.h
    size_text.h
    transforms.h)
