#include "widgets/nonogram/publish/collection_preview.h"

#include "widgets/controls/preferences.h"

namespace gridwright {

namespace {

// What depends on the user's printer and eyes.
const Preference<QString> paperKey{"print/paper"};
constexpr Preference<double> smallestCell{"print/smallestCellMillimetres", usualMinimumCellMillimetres};
constexpr Preference<bool> blackAndWhite{"print/blackAndWhite", false};

} // namespace

PrintSettings printSettingsOf(const CollectionDocument &collection)
{
    PrintSettings settings = PrintSettings()
                                 .overlaidWith({{"paper", paperKey.value()},
                                                {"smallestCell", smallestCell.value()},
                                                {"blackAndWhite", blackAndWhite.value()}})
                                 .overlaidWith(collection.info().print);
    settings.sheets.title = collection.info().title;
    settings.author = collection.info().author;
    settings.copyright = collection.info().copyright;
    return settings;
}

void rememberPrintSettings(const PrintSettings &settings)
{
    paperKey.set(settings.sheets.pageSize.key());
    smallestCell.set(settings.sheets.minimumCellMillimetres);
    blackAndWhite.set(settings.sheets.blackAndWhite);
}

Booklet bookletOf(const CollectionMembers &members, const PrintSettings &settings)
{
    QList<SheetEntry> entries;
    entries.reserve(std::ssize(members));
    for (const CollectionMember &member : members) {
        const bool graded = settings.difficulty && member.assessment && member.assessment->grade;
        entries << SheetEntry{*member.puzzle, member.puzzle->picture ? std::nullopt : member.picture(),
                              graded ? gradeName(*member.assessment->grade) : QString()};
        Metadata &credits = entries.last().puzzle.metadata;
        credits.author = credits.author.isEmpty() ? settings.author : credits.author;
        credits.copyright = credits.copyright.isEmpty() ? settings.copyright : credits.copyright;
    }
    return {std::move(entries), settings.sheets};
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
    m_planner.start([members = std::move(members), settings = printSettingsOf(m_collection)](
                        const JobRunner::Context &) { return bookletOf(members, settings); },
                    [this, last](const Booklet &booklet) { setBooklet(booklet, std::min(m_row, last)); });
}

} // namespace gridwright
