gridwright_library(gw_hints_reference HOT LINKS gw_hints SOURCES reference.cpp reference.h)

gridwright_test(tst_line_rules LINKS gw_hints_reference)
gridwright_test(tst_hints LINKS gw_hints_reference)
gridwright_test(tst_hint_wording LINKS gw_hints)
gridwright_test(tst_difficulty LINKS gw_hints)
gridwright_test(tst_hints_corpus LINKS gw_hints gw_formats)
