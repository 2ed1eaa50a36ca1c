gridwright_test(tst_play_session LINKS gw_play)
gridwright_test(tst_progress_store LINKS gw_play)
gridwright_test(tst_typed_clues LINKS gw_play)
