set(GRIDWRIGHT_LAYER_LINKS Qt6::Widgets)
set(GRIDWRIGHT_LAYER_HEADER gw_widgets_header)
gridwright_precompiled_header(gw_widgets_header LINKS Qt6::Widgets HEADERS
    <QAbstractItemView> <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QFormLayout> <QKeyEvent>
    <QLabel> <QLineEdit> <QMenu> <QMessageBox> <QPushButton> <QSettings> <QStyledItemDelegate> <QToolButton>)

gridwright_library(gw_shell MOC LINKS gw_core gw_resources Qt6::Svg FOLDERS controls grid shell)
gridwright_library(gw_nonogram_widgets MOC LINKS gw_shell gw_classifier Qt6::PrintSupport
    FOLDERS nonogram nonogram/clues nonogram/draw nonogram/play nonogram/import nonogram/publish
            nonogram/collection nonogram/sheet)
gridwright_library(gw_blocks_widgets MOC LINKS gw_shell gw_blocks gw_problems
    FOLDERS blocks blocks/board blocks/watch blocks/edit blocks/debug)
