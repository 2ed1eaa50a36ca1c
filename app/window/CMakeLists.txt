set(GRIDWRIGHT_LAYER_LINKS Qt6::Widgets)
set(GRIDWRIGHT_LAYER_HEADER gw_widgets_header)

gridwright_library(gw_window LINKS gw_blocks_widgets gw_nonogram_widgets SOURCES
    file_router.cpp file_router.h
    focus_ring.cpp focus_ring.h
    help_dialog.cpp help_dialog.h
    language.cpp language.h
    main_window.cpp main_window.h
    open_menus.cpp open_menus.h
    recovery_offers.cpp recovery_offers.h
    settings_menus.cpp settings_menus.h
    theme.cpp theme.h
    window_menus.cpp window_menus.h)
