#pragma once

#include "model/nonogram/editing/clues_document.h"
#include "model/nonogram/play/typed_clues.h"
#include "widgets/shell/document_editor.h"

class QBoxLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace gridwright {

class IconLabel;
class Workspace;

/// "New from clues": takes typed or pasted clues, and checks them as they come.
class CluesPage : public DocumentEditor
{
    Q_OBJECT

public:
    CluesPage(CluesDocument &document, Workspace &workspace);

    void focusContent() override;
    TabActions tabActions() override { return {}; }

private:
    struct Side
    {
        QPlainTextEdit *edit = nullptr;
        QLabel *total = nullptr;
    };

    QLayout *createSide(Axis axis);
    void addButtons(QBoxLayout *layout);
    /// Puts the puzzle in the document's place. Each clue fits its line and the totals agree, but it may
    /// still have no solution.
    void finish(const QString &mode);
    void showDraft();
    void spreadPastedClues();
    void check();
    Result<TypedClues> read();
    void showInks();
    void chooseColor(int index);
    QColor colorOf(int index) const;

    Side &side(Axis axis) { return m_sides[static_cast<int>(axis)]; }

    CluesDocument &m_document;
    Workspace &m_workspace;
    std::array<Side, 2> m_sides;
    QLineEdit *m_title;
    QWidget *m_inks;
    IconLabel *m_statusIcon;
    QLabel *m_status;
    QList<QPushButton *> m_acceptButtons;
    TypedClues m_typed;
    QMap<QChar, QColor> m_shownColors;
};

} // namespace gridwright
