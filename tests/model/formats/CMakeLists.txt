set(GRIDWRIGHT_LAYER_HEADER gw_test_header)
gridwright_library(gw_format_checks LINKS gw_formats gw_test_support SOURCES checks.cpp checks.h)

foreach(test grid_formats clue_formats non webpbn recognition round_trips)
    gridwright_test(tst_${test} LINKS gw_format_checks)
endforeach()
gridwright_test(tst_format_samples LINKS gw_format_checks gw_solver)
