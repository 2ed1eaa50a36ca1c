gridwright_library(gw_imaging HOT LINKS gw_nonogram SOURCES
    colors.cpp colors.h
    decoder_gaps.cpp decoder_gaps.h
    import.cpp import.h
    pixel_art.cpp pixel_art.h
    source_image.cpp source_image.h)
