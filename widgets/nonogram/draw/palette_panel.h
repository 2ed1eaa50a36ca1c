#pragma once

#include "model/nonogram/puzzle/palette.h"

#include <QWidget>

class QButtonGroup;
class QLabel;
class QMenu;
class QToolButton;

namespace gridwright {

class PuzzleDocument;
class ToolBox;

/// Chooses the brush's ink, and adds, names, recolours, merges and removes inks.
class PalettePanel : public QWidget
{
    Q_OBJECT

public:
    PalettePanel(PuzzleDocument &document, ToolBox &tools, QWidget *parent = nullptr);

    /// Acts on the chosen ink.
    QMenu *menu() const { return m_menu; }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    const Palette &inks() const;
    Ink chosen() const;

    void createMenu();
    void createKeys();
    void refresh();
    void refreshChoice();
    void refreshWarning();
    QString title(Ink ink) const;

    void addInk();
    void rename(Ink ink);
    void recolor(Ink ink);
    void merge(Ink from, Ink into);

    PuzzleDocument &m_document;
    ToolBox &m_tools;
    QButtonGroup *m_swatches;
    QLabel *m_chosenName;
    QToolButton *m_warning;
    QLabel *m_warningText;
    QMenu *m_menu;
    QMenu *m_mergeMenu = nullptr;
    QAction *m_add = nullptr;
    QAction *m_rename = nullptr;
    QAction *m_remove = nullptr;
};

} // namespace gridwright
