#pragma once

#include "widgets/nonogram/play/mark_tool.h"

#include <QToolBar>

namespace gridwright {

/// Chooses a MarkTool's mark. If inks have names, the buttons show them.
class MarkBar : public QToolBar
{
    Q_OBJECT

public:
    MarkBar(MarkTool &tool, const Puzzle &puzzle, QWidget *parent = nullptr);

private:
    QAction *inkAction(const Palette &inks, Ink ink);
};

/// A square of `color` that carries `letter`, so that inks differ by more than hue.
QIcon inkIcon(const QColor &color, QChar letter);

} // namespace gridwright
