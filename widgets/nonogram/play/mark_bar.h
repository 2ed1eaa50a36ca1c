#pragma once

#include "widgets/nonogram/play/mark_tool.h"

#include <QToolBar>

namespace gridwright {

/// Chooses a MarkTool's mode and, in colour, its ink. If inks have names, the buttons show them.
class MarkBar : public QToolBar
{
    Q_OBJECT

public:
    MarkBar(MarkTool &tool, const Puzzle &puzzle, QWidget *parent = nullptr);

private:
    QAction *inkAction(const Palette &inks, Ink ink);
    void addChoice(QAction *action, const std::function<void()> &choose);

    QActionGroup *m_choices;
};

/// A square of `color` that carries `letter`, so that inks differ by more than hue.
QIcon inkIcon(const QColor &color, QChar letter);

} // namespace gridwright
