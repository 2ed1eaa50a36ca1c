set(GRIDWRIGHT_LAYER_LINKS Qt6::Widgets)
set(GRIDWRIGHT_LAYER_HEADER gw_widgets_header)
gridwright_precompiled_header(gw_widgets_header LINKS Qt6::Widgets HEADERS
    <QAbstractItemView> <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QKeyEvent> <QLabel>
    <QMenu> <QPushButton> <QSettings> <QTimer> <QUndoStack>)

foreach(part common grid clues blocks exchange nonogram play)
    add_subdirectory(${part})
endforeach()
