foreach(name board_text diagnosis engines timeline)
    gridwright_test(tst_${name} LINKS gw_blocks)
endforeach()
