gridwright_test(tst_page_plan LINKS gw_print)
gridwright_test(tst_print_output LINKS gw_print gw_imaging)
