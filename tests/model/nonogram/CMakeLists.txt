gridwright_test(tst_clues)
