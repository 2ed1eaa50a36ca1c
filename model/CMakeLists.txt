# The model never links Widgets.
set(GRIDWRIGHT_LAYER_LINKS Qt6::Gui)
set(GRIDWRIGHT_LAYER_HEADER gw_model_header)
gridwright_precompiled_header(gw_model_header LINKS Qt6::Gui HEADERS <QAbstractTableModel> <QFile> <QUndoStack>)

foreach(part base grid nonogram solver hints blocks judge formats imaging print documents editor play)
    add_subdirectory(${part})
endforeach()
