#include "model/nonogram/editing/collection_changes.h"

#include "model/base/parallel.h"
#include "model/base/tr.h"
#include "model/nonogram/editing/collection_document.h"

#include <QHash>

namespace gridwright {

namespace {

/// Texts and colours make no difference.
bool hasSameCells(const Puzzle &first, const Puzzle &second)
{
    return first.clues == second.clues && first.picture == second.picture
           && first.lockedCells == second.lockedCells
           && first.palette.inkCount() == second.palette.inkCount();
}

/// Whether the user has edited what the change would replace.
bool isOvertaken(const MemberChange &change, const Puzzle &now)
{
    const Puzzle &before = *change.before.puzzle;
    return !hasSameCells(now, before)
           || (change.puzzle && change.puzzle->palette != before.palette && now.palette != before.palette);
}

CollectionMember withChange(const CollectionMember &member, const MemberChange &change)
{
    Puzzle puzzle = *change.puzzle;
    puzzle.metadata = member.puzzle->metadata;
    if (puzzle.palette == change.before.puzzle->palette)
        puzzle.palette = member.puzzle->palette;
    PuzzleNotes notes = member.notes;
    const QSizeF before = member.puzzle->size();
    const QSizeF after = puzzle.size();
    notes.tracing.place *=
        QTransform::fromScale(after.width() / before.width(), after.height() / before.height());
    if (!change.imageStyle.isEmpty())
        notes.imageStyle = change.imageStyle;
    return {std::make_shared<const Puzzle>(std::move(puzzle)), member.origin, notes, change.assessment};
}

} // namespace

MemberChanges changeEach(const CollectionMembers &members, const Stop &stop, const Progress &progress,
                         const std::function<MemberChange(std::size_t, const Stop &)> &change)
{
    MemberChanges changes(members.size());
    forEachInParallel(members.size(), stop, progress, [&](std::size_t place) {
        changes[place] = change(place, stop.within(usualTimeLimit));
        changes[place].before = members[place];
    });
    return changes;
}

ChangeReport applyChanges(CollectionDocument &collection, const QString &undoText,
                          const MemberChanges &changes, bool sorts)
{
    QHash<quint64, int> rows;
    for (int row = 0; row < collection.partCount(); ++row)
        rows.insert(collection.member(row).identity, row);
    std::map<int, CollectionMember> changed;
    std::vector<int> order;
    QStringList names;
    QStringList problems;
    int missed = 0;
    for (const MemberChange &change : changes) {
        const int row = rows.value(change.before.identity, -1);
        if (row < 0 || isOvertaken(change, *collection.member(row).puzzle)) {
            missed += change.puzzle || sorts ? 1 : 0;
            continue;
        }
        order.push_back(row);
        if (change.puzzle) {
            changed[row] = withChange(collection.member(row), change);
            names << collection.nameOf(row);
        }
        for (const QString &remark : change.remarks) {
            if (!remark.isEmpty())
                problems << Tr::tr("%1: %2").arg(collection.nameOf(row), remark);
        }
    }
    if (missed > 0)
        problems << Tr::tr("%n puzzle(s) changed meanwhile, and were left alone.", nullptr, missed);
    collection.replace(undoText, changed, sorts ? order : std::vector<int>());
    return {names, problems};
}

} // namespace gridwright
