gridwright_library(gw_hints HOT LINKS gw_solver SOURCES
    deducer.cpp deducer.h
    difficulty.cpp difficulty.h
    difficulty_map.cpp difficulty_map.h
    hint.cpp hint.h
    line_rules.cpp line_rules.h
    lookahead.cpp lookahead.h
    mistakes.cpp mistakes.h
    packing.cpp packing.h
    step.cpp step.h
    study.cpp study.h
    trail.cpp trail.h
    walkthrough.cpp walkthrough.h
    wording.cpp wording_rules.cpp wording.h)
