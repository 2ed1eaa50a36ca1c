#pragma once

#include "model/nonogram/editing/collection_member.h"

/// Long changes to many puzzles of a collection. They are worked out on a snapshot, on any thread, and then
/// applied to the collection as it has become meanwhile.

namespace gridwright {

class CollectionDocument;

struct MemberChange
{
    std::optional<Puzzle> puzzle;                 ///< Nothing if it stays as it is. Its texts do not count.
    QStringList remarks;                          ///< Translated, such as why it stays.
    QString imageStyle;                           ///< See PuzzleNotes. Empty unless it was drawn anew.
    std::shared_ptr<const Assessment> assessment; ///< Of the outcome, if that is known already.
    CollectionMember before;                      ///< Filled in by changeEach().
};

using MemberChanges = std::vector<MemberChange>;

/// `change` gets each member's place and a time limit, on several threads.
MemberChanges changeEach(const CollectionMembers &members, const Stop &stop, const Progress &progress,
                         const std::function<MemberChange(std::size_t place, const Stop &limit)> &change);

struct ChangeReport
{
    QStringList changed; ///< Their names.
    QStringList problems;
};

/// One undo step. A puzzle that was drawn on since is left alone, and one that got new texts keeps them.
/// With `sorts`, the puzzles then stand in the order of `changes`.
ChangeReport applyChanges(CollectionDocument &collection, const QString &undoText,
                          const MemberChanges &changes, bool sorts = false);

} // namespace gridwright
