gridwright_test(tst_grid)
