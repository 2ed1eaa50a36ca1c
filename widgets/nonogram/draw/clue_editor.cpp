#include "widgets/nonogram/draw/clue_editor.h"

#include "model/nonogram/editing/puzzle_document.h"
#include "model/nonogram/formats/lists/numbers.h"
#include "model/nonogram/hints/wording.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/metrics.h"
#include "widgets/nonogram/clues/clue_grid_view.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>

namespace gridwright {

ClueEditor::ClueEditor(PuzzleDocument &document, ClueGridView &view)
    : QFrame(&view, Qt::Popup), m_document(document), m_view(view), m_name(new QLabel),
      m_field(new QLineEdit), m_problem(noteLabel())
{
    m_field->setObjectName("clueField");
    m_field->setMinimumWidth(26 * fontMetrics().averageCharWidth());
    m_name->setBuddy(m_field);
    setFrameShape(QFrame::Box);
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(QMargins() + spacing::normal);
    layout->addWidget(m_name, 0, 0);
    layout->addWidget(m_field, 0, 1);
    layout->addWidget(m_problem, 1, 0, 1, 2);
    connect(&view, &ClueGridView::clueActivated, this, &ClueEditor::edit);
}

void ClueEditor::edit(Line line)
{
    m_view.input().finishStroke();
    m_line = line;
    m_name->setText(lineName(line));
    m_field->setText(m_document.clues().text(line));
    m_field->selectAll();
    m_problem->setText(tr("Enter applies it. Up and Down go to the next line."));
    m_view.ensureVisible(line.cell(0));
    const QPoint corner = m_view.gridGeometry().rectOf(line.cell(0)).topLeft().toPoint();
    move(m_view.viewport()->mapToGlobal(corner));
    show();
    m_field->setFocus();
}

bool ClueEditor::commit()
{
    const auto typed = formats::lists::numbersOf(m_field->text().trimmed().isEmpty() ? "0" : m_field->text());
    const int inkCount = m_document.picture().palette().inkCount();
    if (!typed || typed->size() != 1
        || std::ranges::any_of(typed->front(), [&](Run run) { return run.ink > inkCount; })) {
        m_problem->setText(inkCount == 1 ? tr("Expected numbers, such as “3 1 2”.")
                                         : tr("Expected numbers with the letters of inks, such as “3a 1b”."));
        return false;
    }
    Clues clues = m_document.shownClues();
    if (m_line.index < lineCount(clues.size(), m_line.axis)) {
        clues[m_line] = formats::lists::withoutZeros(typed->front());
        m_document.setClues(tr("Edit a Clue"), clues);
    }
    return true;
}

void ClueEditor::keyPressEvent(QKeyEvent *event)
{
    const int step = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
    if (step == 0 && event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QFrame::keyPressEvent(event);
        return;
    }
    if (!commit())
        return;
    if (step == 0) {
        close();
    } else {
        const std::vector<Line> lines = allLines(m_document.picture().cells().size());
        edit(lines[(std::ranges::find(lines, m_line) - lines.begin() + step + std::ssize(lines))
                   % std::ssize(lines)]);
    }
}

} // namespace gridwright
