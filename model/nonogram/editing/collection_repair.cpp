#include "model/nonogram/editing/collection_repair.h"

#include "model/base/tr.h"
#include "model/nonogram/editing/collection_document.h"

#include <QThread>

namespace gridwright {

namespace {

/// Texts and colours make no difference to a repair.
bool isRepairedAlike(const Puzzle &first, const Puzzle &second)
{
    return first.clues == second.clues && first.picture == second.picture
           && first.lockedCells == second.lockedCells
           && first.palette.inkCount() == second.palette.inkCount();
}

} // namespace

MemberRepairs repairMembers(const CollectionMembers &members, RepairGoal goal, const Stop &stop,
                            const Progress &progress)
{
    MemberRepairs repairs;
    for (double done = 0; const CollectionMember &member : members) {
        if (stop.requested())
            break;
        progress(done++ / static_cast<double>(members.size()));
        PuzzleRepair result = solveAndRepair(
            *member.puzzle, goal, [](RepairRequest &request) { request.jobs = QThread::idealThreadCount(); },
            stop.within(usualTimeLimit));
        if (const Repair &found = result.repair;
            found.outcome != Repair::Outcome::Repaired || !found.changed.empty() || !found.givens.empty())
            repairs.emplace(hashOfRuns(member.puzzle->clues), MemberRepair{member.puzzle, std::move(result)});
    }
    return repairs;
}

RepairReport applyRepairs(CollectionDocument &collection, MemberRepairs repairs)
{
    std::map<int, CollectionMember> repaired;
    QStringList problems;
    for (int row = 0; row < collection.partCount(); ++row) {
        const CollectionMember &member = collection.member(row);
        const auto [first, last] = repairs.equal_range(hashOfRuns(member.puzzle->clues));
        const auto found = std::find_if(first, last, [&](const auto &each) {
            return isRepairedAlike(*each.second.puzzle, *member.puzzle);
        });
        if (found == last)
            continue;
        const PuzzleRepair taken = std::move(repairs.extract(found).mapped().result);
        const Repair &result = taken.repair;
        const bool isRepaired = result.outcome == Repair::Outcome::Repaired;
        if (isRepaired)
            repaired[row] = {std::make_shared<const Puzzle>(result.appliedTo(*member.puzzle)), member.origin,
                             member.notes};
        const QStringList remarks = isRepaired ? QStringList{damageText(result.damage), taken.doubt()}
                                               : QStringList(Tr::tr("No repair was found."));
        for (const QString &remark : remarks) {
            if (!remark.isEmpty())
                problems << Tr::tr("%1: %2").arg(collection.nameOf(row), remark);
        }
    }
    if (!repairs.empty())
        problems << Tr::tr("%n puzzle(s) changed meanwhile, and got no repair.", nullptr,
                           static_cast<int>(repairs.size()));
    collection.replace(Tr::tr("Repair"), repaired);
    return {static_cast<int>(repaired.size()), problems};
}

} // namespace gridwright
