gridwright_test(tst_inks LINKS gw_editor)
gridwright_test(tst_puzzle_document LINKS gw_editor)
