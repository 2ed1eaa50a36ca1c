gridwright_library(gw_judge LINKS gw_blocks gw_nonogram SOURCES
    block_exercise.cpp block_exercise.h
    clue_exercise.cpp clue_exercise.h
    judge.cpp judge.h
    process_tree.cpp process_tree.h
    program.cpp program.h
    report.cpp report.h
    shrink.h)
