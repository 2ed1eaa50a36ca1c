set(GRIDWRIGHT_LAYER_LINKS Qt6::Test Qt6::Widgets)
set(GRIDWRIGHT_LAYER_HEADER gw_test_header)

gridwright_library(gw_test_nonogram_tab LINKS gw_nonogram_widgets gw_test_support gw_test_ui SOURCES
    tab_bench.cpp tab_bench.h)

gridwright_test(tst_difficulty_layer LINKS gw_nonogram_widgets)
gridwright_test(tst_nonogram_editing LINKS gw_test_nonogram_tab)
gridwright_test(tst_nonogram_files LINKS gw_test_nonogram_tab)
gridwright_test(tst_verdict_panel LINKS gw_test_nonogram_tab)
