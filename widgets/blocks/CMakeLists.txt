gridwright_library(gw_blocks_widgets LINKS gw_block_documents gw_judge gw_grid_widgets SOURCES
    block_sprites.cpp block_sprites.h
    block_tab.cpp block_tab.h
    board_comparison.cpp board_comparison.h
    board_painter.cpp board_painter.h
    board_view.cpp board_view.h
    edit_page.cpp edit_page.h
    explain_dialog.cpp explain_dialog.h
    game_details.cpp game_details.h
    game_page.cpp game_page.h
    generate_dialog.cpp generate_dialog.h
    judge_dialog.cpp judge_dialog.h
    judge_result_view.cpp judge_result_view.h
    page_parts.cpp page_parts.h
    phase_strip.cpp phase_strip.h
    printout_page.cpp printout_page.h
    score_chart.cpp score_chart.h
    score_panel.cpp score_panel.h)
