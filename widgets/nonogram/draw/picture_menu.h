#pragma once

#include "model/nonogram/editing/puzzle_document.h"

#include <QMenu>

namespace gridwright {

class ToolBox;

/// Flips, turns, inverts and shifts the selection or the whole picture, and changes its size.
class PictureMenu : public QMenu
{
    Q_OBJECT

public:
    PictureMenu(PuzzleDocument &document, ToolBox &tools, QWidget *parent);

private:
    void addTransforms();
    void addSizeChanges();
    QAction *add(const QString &objectName, const QString &text, const QKeySequence &shortcut = {});
    /// Acts on the selection if there is one.
    void rearrange(const QString &undoText, const Rearrangement &rearrangement);

    PuzzleDocument &m_document;
    ToolBox &m_tools;
};

} // namespace gridwright
