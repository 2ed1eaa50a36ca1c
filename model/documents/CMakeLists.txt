gridwright_library(gw_documents LINKS gw_base gw_nonogram SOURCES
    cell_model.cpp cell_model.h
    cell_patch.cpp cell_patch.h
    clue_model.cpp clue_model.h
    document.cpp document.h
    picture_model.cpp picture_model.h
    recovery.cpp recovery.h
    source.cpp source.h
    value_command.h
    write_queue.cpp write_queue.h)
