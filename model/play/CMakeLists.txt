gridwright_library(gw_play LINKS gw_documents gw_hints SOURCES
    coach.cpp coach.h
    marks.cpp marks.h
    play_session.cpp play_session.h
    progress_store.cpp progress_store.h
    replay.cpp replay.h
    stopwatch.h
    typed_clues.cpp typed_clues.h)
