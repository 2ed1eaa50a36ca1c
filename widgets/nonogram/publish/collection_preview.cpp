#include "widgets/nonogram/publish/collection_preview.h"

#include "widgets/controls/preferences.h"

namespace gridwright {

namespace {

// What depends on the user's printer and eyes.
const Preference<QString> paperKey{"print/paper"};
constexpr Preference<double> smallestCell{"print/smallestCellMillimetres", usualMinimumCellMillimetres};
constexpr Preference<bool> blackAndWhite{"print/blackAndWhite", false};

} // namespace

SheetOptions printSettingsOf(const CollectionDocument &collection)
{
    const SetInfo &info = collection.info();
    const QJsonObject last{{"paper", paperKey.value()},
                           {"smallestCell", smallestCell.value()},
                           {"blackAndWhite", blackAndWhite.value()}};
    return overlaid(overlaid({.title = info.title, .author = info.author, .copyright = info.copyright}, last),
                    info.print);
}

void rememberPrintSettings(const SheetOptions &settings)
{
    // A book's trim is not what is in the printer.
    if (settings.book)
        return;
    paperKey.set(nameOfPaper(settings.pageSize));
    smallestCell.set(settings.minimumCellMillimetres);
    blackAndWhite.set(settings.blackAndWhite);
}

Edition editionOf(const CollectionMembers &members, const SheetOptions &options)
{
    Edition edition{.options = options};
    edition.entries.reserve(std::ssize(members));
    for (const CollectionMember &member : members)
        edition.entries.append(
            {*member.puzzle, member.assessment ? std::optional(*member.assessment) : std::nullopt});
    return edition;
}

CollectionPreview::CollectionPreview(CollectionDocument &collection, QWidget *parent)
    : PagePreview(parent), m_collection(collection)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(40);
    connect(&m_delay, &QTimer::timeout, this, &CollectionPreview::refresh);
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

void CollectionPreview::showEvent(QShowEvent *)
{
    if (m_outdated)
        refreshSoon();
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
        return;
    }
    CollectionMembers members =
        m_alone ? CollectionMembers{m_collection.member(std::min(m_row, count - 1))} : m_collection.members();
    const int last = static_cast<int>(members.size()) - 1;
    m_planner.start(
        [members = std::move(members), settings = printSettingsOf(m_collection),
         first = m_alone ? m_row : 0](const JobRunner::Context &) {
            Edition edition = editionOf(members, settings);
            const QList<Flaw> ofPuzzles = flawsOfPuzzles(edition.entries);
            const Booklet booklet(std::move(edition.entries), settings);
            QList<Flaw> flaws = booklet.flaws() + ofPuzzles;
            for (Flaw &flaw : flaws)
                flaw.entry = flaw.entry ? std::optional(first + *flaw.entry) : std::nullopt;
            return std::pair(booklet, flaws);
        },
        [this, last](const std::pair<Booklet, QList<Flaw>> &planned) {
            setBooklet(planned.first, std::min(m_row, last));
            emit flawsFound(planned.second);
        });
}

} // namespace gridwright
