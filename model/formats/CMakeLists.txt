gridwright_library(gw_formats LINKS gw_base gw_nonogram gw_blocks gw_imaging SOURCES
    character_grid.cpp character_grid.h
    clue_text.cpp clue_text.h
    codec.h
    colors.cpp colors.h
    csv.cpp
    entities.cpp entities.h
    file_builder.cpp file_builder.h
    format.cpp format.h
    gno.cpp
    ink_table.cpp ink_table.h
    judge.cpp
    judge_clues.cpp
    non.cpp non.h non_inks.cpp non_inks.h non_reader.cpp non_syntax.cpp non_writer.cpp
    number_lists.cpp
    olsak.cpp
    pbm.cpp
    picmi.cpp
    plain_grid.cpp
    puzzle_file.h
    puzzlink.cpp
    reading.cpp reading.h
    tatham.cpp
    webpbn.cpp webpbn.h webpbn_clues.cpp webpbn_clues.h webpbn_colors.cpp webpbn_colors.h
    webpbn_instruction.cpp webpbn_reader.cpp webpbn_writer.cpp
    writing.cpp writing.h
    xml_feed.cpp xml_feed.h
    xml_input.cpp xml_input.h
    xpm.cpp xpm.h)
