#include "model/nonogram/editing/collection_document.h"

#include "model/nonogram/editing/collection_commands.h"
#include "model/nonogram/editing/collection_updates.h"
#include "model/nonogram/editing/puzzle_document.h"
#include "model/nonogram/editing/recovery_content.h"
#include "model/nonogram/editing/write_plan.h"
#include "model/nonogram/puzzle/duplicates.h"

namespace gridwright {

namespace {

/// Shared by all puzzles whose check was stopped, which is how they are found again.
const std::shared_ptr<const Assessment> &stoppedAssessment()
{
    static const auto assessment = std::make_shared<const Assessment>(
        Assessment{.verdictText = CollectionDocument::tr("Undecided: stopped")});
    return assessment;
}

} // namespace

struct CollectionDocument::Entry
{
    explicit Entry(CollectionMember content)
        : member(std::move(content)), hash(hashOfRuns(member.puzzle->clues))
    {
        static quint64 lastIdentity = 0;
        member.identity = ++lastIdentity;
    }
    Q_DISABLE_COPY_MOVE(Entry)
    ~Entry()
    {
        if (part)
            part->deleteLater(); // Its editor goes first.
    }

    CollectionMember member;
    size_t hash; ///< Of the clues.
    QPointer<PuzzleDocument> part;
    CollectionMember beforePart; ///< What undoing the part's steps comes back to.
};

CollectionDocument::CollectionDocument(CollectionMembers members, SetInfo info, QObject *parent)
    : NonogramDocument(parent), m_info(std::move(info)), m_check([this] { return this->members(); })
{
    for (CollectionMember &each : members)
        m_entries.push_back(std::make_shared<Entry>(std::move(each)));
    connect(&m_check, &CollectionCheck::assessed, this,
            [this](int row, const std::shared_ptr<const Assessment> &assessment) {
                m_entries[row]->member.assessment = assessment;
                emit partsUpdated(row, row);
            });
    connect(&m_check, &CollectionCheck::finished, this, [this] {
        emit summaryChanged();
        emit allChecked();
    });
    connect(this, &Document::changed, this, [this, last = mode()]() mutable {
        if (std::exchange(last, mode()) == mode())
            return;
        for (const auto &entry : m_entries) {
            if (entry->part)
                entry->part->setMode(mode());
        }
        announcePuzzles(); // Their thumbnails come or go.
    });
    m_check.restart();
}

CollectionDocument::~CollectionDocument() = default;

const CollectionMember &CollectionDocument::member(int row) const
{
    return m_entries[row]->member;
}

CollectionMembers CollectionDocument::members(const QList<int> &rows) const
{
    CollectionMembers chosen;
    for (const int row : rows)
        chosen.push_back(member(row));
    return chosen;
}

CollectionMembers CollectionDocument::members() const
{
    CollectionMembers all;
    all.reserve(m_entries.size());
    for (const auto &entry : m_entries)
        all.push_back(entry->member);
    return all;
}

QString CollectionDocument::nameOf(int row) const
{
    const QString name = member(row).puzzle->metadata.title.simplified();
    return name.isEmpty() ? tr("Puzzle %1").arg(row + 1) : name;
}

std::optional<int> CollectionDocument::twinOf(int row) const
{
    if (!m_twins) {
        std::vector<int> &twins = m_twins.emplace(m_entries.size(), -1);
        DuplicateFinder finder;
        for (int each = 0; each < partCount(); ++each) {
            if (const std::optional<int> first =
                    finder.add(member(each).puzzle->clues, m_entries[each]->hash)) {
                twins[each] = *first;
                if (twins[*first] < 0)
                    twins[*first] = each;
            }
        }
    }
    const int twin = (*m_twins)[row];
    return twin < 0 ? std::nullopt : std::optional(twin);
}

void CollectionDocument::setInfo(const QString &undoText, const SetInfo &info, int mergeId)
{
    if (info != m_info)
        undoStack().push(new ChangeSetInfo(*this, undoText, info, mergeId));
}

void CollectionDocument::insert(const QString &undoText, int row, CollectionMembers members)
{
    Entries entries(m_entries.begin(), m_entries.begin() + row);
    for (CollectionMember &each : members)
        entries.push_back(std::make_shared<Entry>(std::move(each)));
    entries.insert(entries.end(), m_entries.begin() + row, m_entries.end());
    changeEntries(undoText, std::move(entries));
}

void CollectionDocument::replace(const QString &undoText, const std::map<int, CollectionMember> &members,
                                 const std::vector<int> &firstRows)
{
    Entries rest = m_entries;
    for (const auto &[row, each] : members) {
        rest[row] = std::make_shared<Entry>(each);
        rest[row]->member.identity = member(row).identity;
    }
    Entries entries;
    for (const int row : firstRows)
        entries.push_back(std::exchange(rest[row], nullptr));
    std::erase(rest, nullptr);
    entries.insert(entries.end(), rest.begin(), rest.end());
    changeEntries(undoText, std::move(entries));
}

void CollectionDocument::duplicate(const QList<int> &rows)
{
    Entries entries;
    for (int row = 0; row < partCount(); ++row) {
        entries.push_back(m_entries[row]);
        if (std::ranges::binary_search(rows, row)) {
            const CollectionMember &original = member(row);
            entries.push_back(std::make_shared<Entry>(CollectionMember{
                original.puzzle,
                std::nullopt,
                {original.notes.tracing, {}, original.notes.imagePath, original.notes.imageStyle},
                original.assessment}));
        }
    }
    changeEntries(tr("Duplicate"), std::move(entries));
}

void CollectionDocument::remove(const QList<int> &rows)
{
    Entries entries = m_entries;
    for (const int row : rows)
        entries[row] = nullptr;
    std::erase(entries, nullptr);
    changeEntries(tr("Remove"), std::move(entries));
}

void CollectionDocument::moveParts(const QList<int> &rows, int before)
{
    Entries entries = m_entries;
    Entries moved;
    for (const int row : rows)
        moved.push_back(std::exchange(entries[row], nullptr));
    entries.insert(entries.begin() + before, moved.begin(), moved.end());
    std::erase(entries, nullptr);
    changeEntries(tr("Move"), std::move(entries));
}

void CollectionDocument::sort(SortKey key, Qt::SortOrder order)
{
    QStringList names;
    for (int row = 0; row < partCount(); ++row)
        names.append(nameOf(row));
    Entries entries;
    for (const int row : sortedRows(members(), names, key, order))
        entries.push_back(m_entries[row]);
    changeEntries(tr("Sort"), std::move(entries));
}

void CollectionDocument::transpose()
{
    std::map<int, CollectionMember> swapped;
    for (int row = 0; row < partCount(); ++row) {
        swapped[row] = {std::make_shared<const Puzzle>(transposed(*member(row).puzzle)), member(row).origin,
                        member(row).notes};
        swapped[row].notes.imageStyle.clear();
        swapped[row].notes.tracing.place *= QTransform(0, 1, 1, 0, 0, 0);
    }
    replace(tr("Swap Rows and Columns"), swapped);
}

void CollectionDocument::setTexts(const QString &undoText, const QList<int> &rows, const Texts &texts)
{
    std::vector<ChangeMemberTexts::Change> changes;
    for (const int row : rows) {
        for (const auto &[field, text] : texts.asKeyValueRange()) {
            if (textOf(member(row).puzzle->metadata, field) != text)
                changes.push_back({row, field, text});
        }
    }
    if (!changes.empty())
        undoStack().push(new ChangeMemberTexts(*this, undoText, std::move(changes)));
}

void CollectionDocument::updateFromFiles(const QList<int> &rows)
{
    std::map<int, CollectionMember> updated;
    for (const int row : rows) {
        if (member(row).newVersion)
            updated[row] = updatedMember(member(row));
    }
    replace(tr("Update from File"), updated);
}

void CollectionDocument::lookAtFiles(const SourceFiles &files, PuzzleReader read)
{
    m_fileReader.start(
        [all = members(), files, read](const JobRunner::Context &job) {
            return withNewVersions(all, files, read, job.stop);
        },
        [this](const CollectionMembers &all) {
            for (int row = 0; row < partCount(); ++row)
                m_entries[row]->member.newVersion = all[row].newVersion;
            announcePuzzles();
            emit filesLookedAt();
        });
}

void CollectionDocument::changeEntries(const QString &undoText, Entries entries)
{
    if (entries != m_entries)
        undoStack().push(new ChangeMembers(*this, undoText, std::move(entries)));
}

void CollectionDocument::swapEntries(Entries &entries)
{
    // The editor of a part that leaves would finish its stroke, and so push a step in the middle of this one.
    for (const auto &entry : m_entries) {
        if (entry->part && std::ranges::find(entries, entry) == entries.end()) {
            entry->part->picture().cancelStroke();
            entry->part->locks().cancelStroke();
        }
    }
    emit partsAboutToChange();
    std::swap(m_entries, entries);
    m_fileReader.cancel();
    m_twins.reset();
    m_check.restart();
    emit partsChanged();
}

void CollectionDocument::swapText(int row, MetadataField field, QString &text)
{
    Entry &entry = *m_entries[row];
    if (entry.part)
        entry.part->showText(field, text);
    Puzzle puzzle = *entry.member.puzzle;
    std::swap(textOf(puzzle.metadata, field), text);
    entry.member.puzzle = std::make_shared<const Puzzle>(std::move(puzzle));
}

void CollectionDocument::announcePuzzles()
{
    if (!m_entries.empty())
        emit partsUpdated(0, partCount() - 1);
}

Document *CollectionDocument::part(int row)
{
    Entry &entry = *m_entries[row];
    if (!entry.part) {
        entry.part = new PuzzleDocument(*entry.member.puzzle, entry.member.notes.tracing, this);
        entry.beforePart = entry.member;
        entry.part->setMode(mode());
        const auto follow = [this, weak = std::weak_ptr(m_entries[row])] {
            if (const auto alive = weak.lock(); alive && alive->part->revision() > 0)
                takeFromPart(*alive);
        };
        connect(entry.part, &Document::edited, this, follow);
        // Retyped clues carry the drawing on, which is known only after their step.
        connect(entry.part, &PuzzleDocument::solutionShown, this, follow);
    }
    return entry.part;
}

void CollectionDocument::takeFromPart(Entry &entry)
{
    const auto puzzle = std::make_shared<Puzzle>(entry.part->puzzle());
    const Puzzle &first = *entry.beforePart.puzzle;
    // A picture that was only found is no change.
    if (!first.picture && entry.part->cluesAlone() && puzzle->clues == first.clues) {
        puzzle->picture.reset();
        puzzle->disputedPicture = entry.part->disputedCells();
    }
    const bool isAsFirst = puzzle->clues == first.clues && puzzle->picture == first.picture
                           && puzzle->palette == first.palette && puzzle->lockedCells == first.lockedCells;
    entry.member.notes.imageStyle = isAsFirst ? entry.beforePart.notes.imageStyle : QString();
    if (puzzle->clues != entry.member.puzzle->clues || puzzle->picture != entry.member.puzzle->picture) {
        entry.member.assessment.reset();
        entry.hash = hashOfRuns(puzzle->clues);
        m_twins.reset();
        m_check.restart();
    }
    entry.member.puzzle = puzzle;
    entry.member.notes.tracing = entry.part->tracing();
    announcePuzzles(); // Others may have become its twins.
    emit changed();
}

int CollectionDocument::indexOfPart(const Document &part) const
{
    const auto found =
        std::ranges::find_if(m_entries, [&](const auto &entry) { return entry->part == &part; });
    return found == m_entries.end() ? -1 : static_cast<int>(found - m_entries.begin());
}

void CollectionDocument::stopChecking()
{
    m_check.cancel();
    for (const auto &entry : m_entries) {
        if (!entry->member.assessment)
            entry->member.assessment = stoppedAssessment();
    }
    announcePuzzles();
    emit summaryChanged();
}

void CollectionDocument::resumeChecking()
{
    for (const auto &entry : m_entries) {
        if (entry->member.assessment == stoppedAssessment()) {
            entry->member.assessment.reset();
            m_check.restart();
        }
    }
}

Summary CollectionDocument::summary()
{
    Summary all{.name = displayName(),
                .size = tr("%n puzzle(s)", nullptr, partCount()),
                .icon = "collection",
                .modified = isModified()};
    const auto unfit = std::ranges::count_if(m_entries, [](const auto &entry) {
        return entry->member.assessment && entry->member.assessment->kind != Verdict::Kind::Unique;
    });
    if (unfit > 0) {
        all.verdict = tr("%n to check", nullptr, static_cast<int>(unfit));
        all.tone = Tone::Warning;
    }
    return all;
}

Summary CollectionDocument::partSummary(int row) const
{
    const Entry &entry = *m_entries[row];
    const CollectionMember &each = entry.member;
    const bool shows = each.picture() && !(entry.part ? entry.part->isBeingSolved() : isBeingSolved());
    Summary one = puzzleSummary(each.puzzle->size(), shows ? &*each.picture() : nullptr, each.puzzle->palette,
                                each.assessment.get());
    one.name = nameOf(row);
    return one;
}

SavePlanner CollectionDocument::planIn(Format format, bool)
{
    PuzzlesToWrite puzzles{.set = m_info, .original = storage().file.get()};
    QStringList ofParts;
    for (const auto &entry : m_entries) {
        puzzles.members.push_back({entry->member.puzzle, entry->member.origin});
        ofParts += entry->part ? entry->part->unsavable() : QStringList();
    }
    return [format, puzzles, ofParts, keptAlive = storage().file] {
        Result<SavePlan> plan = planWriting(format, puzzles);
        if (plan)
            plan->losses << ofParts;
        return plan;
    };
}

Encoder CollectionDocument::recoveryContent() const
{
    return [all = members(), info = m_info, stored = storage()] {
        return collectionRecovery(all, info, stored);
    };
}

Encoder CollectionDocument::privateNotes() const
{
    return [all = members()] {
        QList<IndexedNotes> notes;
        for (int row = 0; const CollectionMember &each : all)
            notes.append({row++, each.puzzle->metadata.title, each.notes});
        return writeNotes(notes);
    };
}

} // namespace gridwright
