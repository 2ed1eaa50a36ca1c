gridwright_library(gw_nonogram_widgets
    LINKS gw_clues_widgets gw_editor gw_exchange_widgets gw_play_widgets
    SOURCES
    corner_preview.cpp corner_preview.h
    difficulty_layer.cpp difficulty_layer.h
    difficulty_legend.cpp difficulty_legend.h
    difficulty_view.cpp difficulty_view.h
    fixes_list.cpp fixes_list.h
    metadata_panel.cpp metadata_panel.h
    nonogram_tab.cpp nonogram_tab.h
    overlays.cpp overlays.h
    palette_panel.cpp palette_panel.h
    picture_menu.cpp picture_menu.h
    puzzle_clipboard.cpp puzzle_clipboard.h
    puzzle_editor.cpp puzzle_editor.h
    puzzle_opener.cpp puzzle_opener.h
    puzzle_saver.cpp puzzle_saver.h
    repair_box.cpp repair_box.h
    size_dialogs.cpp size_dialogs.h
    verdict_card.cpp verdict_card.h
    verdict_panel.cpp verdict_panel.h)
