gridwright_library(gw_print LINKS gw_nonogram Qt6::Svg SOURCES
    booklet.cpp booklet.h
    captions.cpp captions.h
    grid_painting.cpp grid_painting.h
    ink_key.cpp ink_key.h
    lettering.cpp lettering.h
    output.cpp output.h
    page_plan.cpp page_plan.h
    sheet.cpp sheet.h)
