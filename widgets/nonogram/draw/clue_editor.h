#pragma once

#include "model/grid/lines.h"

#include <QFrame>

class QLabel;
class QLineEdit;

namespace gridwright {

class ClueGridView;
class PuzzleDocument;

/// A field over the grid for retyping one clue. Enter applies it, and Up and Down go on to the next line.
class ClueEditor : public QFrame
{
    Q_OBJECT

public:
    ClueEditor(PuzzleDocument &document, ClueGridView &view);

    void edit(Line line);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    bool commit();

    PuzzleDocument &m_document;
    ClueGridView &m_view;
    Line m_line;
    QLabel *m_name;
    QLineEdit *m_field;
    QLabel *m_problem;
};

} // namespace gridwright
