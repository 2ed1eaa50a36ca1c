gridwright_library(gw_block_engines HOT LINKS gw_base gw_grid SOURCES
    bit_board.h bit_groups.h
    board.cpp board.h
    fast_game.cpp fast_game.h
    rules.cpp rules.h)

gridwright_library(gw_blocks LINKS gw_block_engines SOURCES
    board_text.cpp board_text.h
    diagnosis.cpp diagnosis.h
    generator.cpp generator.h
    mistake.cpp mistake.h
    narration.cpp narration.h
    printed_boards.cpp printed_boards.h
    timeline.cpp timeline.h
    trace.cpp trace.h)

gridwright_library(gw_block_documents LINKS gw_blocks gw_documents SOURCES
    board_document.cpp board_document.h
    board_model.cpp board_model.h
    game_session.cpp game_session.h
    game_tables.cpp game_tables.h
    playback.cpp playback.h)
