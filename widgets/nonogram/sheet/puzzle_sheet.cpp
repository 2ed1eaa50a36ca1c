#include "widgets/nonogram/sheet/puzzle_sheet.h"

#include "model/base/text_lines.h"
#include "model/nonogram/editing/clue_review.h"
#include "model/nonogram/editing/puzzle_document.h"
#include "model/nonogram/hints/wording.h"

#include <QBoxLayout>

namespace gridwright {

PuzzleSheet::PuzzleSheet(PuzzleDocument &puzzle, QWidget *parent)
    : QWidget(parent), m_puzzle(puzzle), m_ownColors(puzzle.picture().palette()),
      m_committed(puzzle.shownClues()), m_draft(draftOf(puzzle.puzzle()))
{
    m_draft.setReading(puzzle.reading());
    if (const std::optional<Picture> own = puzzle.disputedCells())
        m_draft.setCluesOfPicture(cluesOf(*own));
    m_sheet = new ClueSheet(m_draft);
    setLayout(new QVBoxLayout);
    layout()->setContentsMargins({});
    layout()->addWidget(m_sheet);
    m_pause.setSingleShot(true);
    m_pause.setInterval(500);
    connect(&m_pause, &QTimer::timeout, this, &PuzzleSheet::commit);
    connect(&m_draft, &Document::changed, &m_pause, qOverload<>(&QTimer::start));
    connect(&puzzle, &PuzzleDocument::puzzleChanged, this, [this] {
        if (const Clues now = m_puzzle.shownClues(); std::exchange(m_committed, now) != now)
            m_draft.edit(tr("Edit the Clues"), draftOf(m_puzzle.puzzle()));
    });
    connect(&puzzle, &PuzzleDocument::metadataChanged, this, [this] {
        ClueDraft renamed = m_draft.draft();
        renamed.title = m_puzzle.metadata().title;
        m_draft.edit(tr("Rename"), renamed);
    });
}

ClueDraft PuzzleSheet::readableDraft()
{
    QStringList unread;
    ClueDraft draft = m_draft.draft();
    for (const Axis axis : axes) {
        for (Line line{axis, 0}; const TypedLine &each : m_draft.typed().along(axis)) {
            if (!each.clue) {
                unread << tr("what is not a clue in %1: “%2”").arg(lineName(line), excerpt(each.text));
                const QString numbers = numbersIn(each.text);
                draft = withLines(draft, line, {typedClue(numbers) ? numbers : QString()});
            }
            ++line.index;
        }
    }
    m_puzzle.setUnreadLines(unread);
    return draft;
}

void PuzzleSheet::commit()
{
    m_pause.stop();
    if (m_draft.revision() == 0)
        return;
    const TypedClues typed(readableDraft());
    if (!typed.isReadable())
        return;
    // Or the list of documents would show the picture as soon as it is found.
    m_puzzle.setMode(solvingMode);
    m_puzzle.setText(MetadataField::Title, m_draft.draft().title);
    // An ink comes before the clues that use it, and one that was only mistyped goes after them.
    const QList<QColor> inks = typed.palette().inks;
    const auto recolor = [&](Palette colors) {
        colors.inks = inks + colors.inks.mid(inks.size());
        m_puzzle.changeColors(tr("Change a Colour"), colors);
    };
    recolor(m_puzzle.picture().palette());
    m_committed = typed.clues();
    m_puzzle.setClues(tr("Edit the Clues"), m_committed);
    recolor(m_ownColors);
}

} // namespace gridwright
