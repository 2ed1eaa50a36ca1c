gridwright_library(gw_play_widgets LINKS gw_play gw_clues_widgets gw_common_widgets SOURCES
    clues_dialog.cpp clues_dialog.h
    hint_layer.cpp hint_layer.h
    mark_bar.cpp mark_bar.h
    mark_painter.cpp mark_painter.h
    mark_tool.cpp mark_tool.h
    marks_layer.cpp marks_layer.h
    play_page.cpp play_page.h
    play_panel.cpp play_panel.h
    puzzle_mode.h
    story_view.cpp story_view.h
    timer_label.cpp timer_label.h)
