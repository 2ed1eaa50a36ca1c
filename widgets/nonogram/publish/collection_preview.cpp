#include "widgets/nonogram/publish/collection_preview.h"

#include "model/nonogram/editing/collection_edition.h"

namespace gridwright {

CollectionPreview::CollectionPreview(CollectionDocument &collection, QWidget *parent)
    : PagePreview(parent), m_collection(collection)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(40);
    connect(&m_delay, &QTimer::timeout, this, &CollectionPreview::refresh);
    // The selection moves with the rows, before the change is announced, and must not turn the old pages.
    connect(&collection, &Document::partsAboutToChange, this, &CollectionPreview::refreshSoon);
    connect(&collection, &Document::changed, this, &CollectionPreview::refreshSoon);
    connect(&collection, &CollectionDocument::allChecked, this, &CollectionPreview::refreshSoon);
}

void CollectionPreview::select(int row, bool alone)
{
    const bool moved = std::exchange(m_row, row) != row;
    if (std::exchange(m_alone, alone) != alone || (alone && moved))
        refreshSoon();
    else if (!m_outdated && !m_planner.isRunning() && !alone)
        turnTo(row);
}

void CollectionPreview::setOptions(const SheetOptions &options)
{
    if (std::exchange(m_options, options) != options)
        refreshSoon();
}

void CollectionPreview::showEvent(QShowEvent *)
{
    if (m_outdated)
        refreshSoon();
    announceOrder();
}

void CollectionPreview::hideEvent(QHideEvent *)
{
    announceOrder();
}

void CollectionPreview::announceOrder()
{
    const bool numbersRows = isVisible() && booklet() && !m_outdated && !m_alone;
    emit ordered(numbersRows ? booklet()->order() : std::vector<int>());
}

void CollectionPreview::refreshSoon()
{
    m_outdated = true;
    if (isVisible() && !m_delay.isActive())
        m_delay.start();
}

void CollectionPreview::refresh()
{
    // A layout cannot be stopped, and each holds a copy of every puzzle.
    if (m_planner.isRunning()) {
        m_delay.start();
        return;
    }
    m_outdated = false;
    const int count = m_collection.partCount();
    if (count == 0) {
        clear();
        emit flawsFound({});
        return;
    }
    CollectionMembers members =
        m_alone ? CollectionMembers{m_collection.member(std::min(m_row, count - 1))} : m_collection.members();
    const int last = static_cast<int>(members.size()) - 1;
    m_planner.start(
        [members = std::move(members), options = m_options,
         first = m_alone ? m_row : 0](const JobRunner::Context &) {
            Edition edition = editionOf(members, options);
            const QList<Flaw> ofPuzzles = flawsOfPuzzles(edition.entries);
            const Booklet booklet(std::move(edition.entries), options);
            QList<Flaw> flaws = booklet.flaws() + ofPuzzles;
            for (Flaw &flaw : flaws)
                flaw.entry = flaw.entry ? std::optional(first + *flaw.entry) : std::nullopt;
            return std::pair(booklet, flaws);
        },
        [this, last](const std::pair<Booklet, QList<Flaw>> &planned) {
            setBooklet(planned.first, std::min(m_row, last));
            if (m_outdated) // Its rows may be other puzzles by now.
                return;
            emit flawsFound(planned.second);
            announceOrder();
        });
}

} // namespace gridwright
