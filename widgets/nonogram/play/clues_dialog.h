#pragma once

#include "model/nonogram/play/typed_clues.h"
#include "model/nonogram/puzzle/puzzle.h"
#include "widgets/nonogram/play/puzzle_mode.h"

#include <QDialog>

class QBoxLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace gridwright {

class IconLabel;

/// "New from clues": takes typed or pasted clues, and checks them as they come.
class CluesDialog : public QDialog
{
    Q_OBJECT

public:
    explicit CluesDialog(QWidget *parent = nullptr);

    /// Once accepted. It has no picture; each clue fits its line and the totals agree, but it may still
    /// have no solution.
    Puzzle puzzle() const;
    PuzzleMode mode() const { return m_mode; }

private:
    struct Side
    {
        QPlainTextEdit *edit = nullptr;
        QLabel *total = nullptr;
    };

    QLayout *createSide(Axis axis);
    void addButtons(QBoxLayout *layout);
    void spreadPastedClues();
    void check();
    Result<TypedClues> read();
    void showInks();
    void chooseColor(int index);
    QColor colorOf(int index) const;

    Side &side(Axis axis) { return m_sides[static_cast<int>(axis)]; }

    std::array<Side, 2> m_sides;
    QLineEdit *m_title;
    QWidget *m_inks;
    IconLabel *m_statusIcon;
    QLabel *m_status;
    QList<QPushButton *> m_acceptButtons;
    TypedClues m_typed;
    QHash<QChar, QColor> m_chosenColors;
    PuzzleMode m_mode = PuzzleMode::Solve;
};

} // namespace gridwright
