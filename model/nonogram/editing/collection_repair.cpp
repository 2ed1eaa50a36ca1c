#include "model/nonogram/editing/collection_repair.h"

#include "model/base/parallel.h"
#include "model/base/tr.h"
#include "model/nonogram/editing/collection_document.h"
#include "model/nonogram/hints/assessment.h"

#include <QSet>
#include <QThread>

#include <numeric>

namespace gridwright {

namespace {

/// Texts and colours make no difference to a repair.
bool isRepairedAlike(const Puzzle &first, const Puzzle &second)
{
    return first.clues == second.clues && first.picture == second.picture
           && first.lockedCells == second.lockedCells
           && first.palette.inkCount() == second.palette.inkCount();
}

/// `repairOne` need not fill in the puzzle.
MemberRepairs repairEach(const CollectionMembers &members, const Stop &stop, const Progress &progress,
                         const std::function<MemberRepair(const Puzzle &, const Stop &)> &repairOne)
{
    std::vector<MemberRepair> all(members.size());
    forEachInParallel(members.size(), stop, progress, [&](std::size_t place) {
        all[place] = repairOne(*members[place].puzzle, stop.within(usualTimeLimit));
        all[place].puzzle = members[place].puzzle;
    });
    MemberRepairs repairs;
    for (MemberRepair &one : all) {
        if (!one.puzzle)
            continue;
        const size_t hash = hashOfRuns(one.puzzle->clues);
        if (const Repair &found = one.result.repair;
            found.outcome != Repair::Outcome::Repaired || !found.changed.empty() || !found.givens.empty())
            repairs.emplace(hash, std::move(one));
    }
    return repairs;
}

} // namespace

MemberRepairs repairMembers(const CollectionMembers &members, RepairGoal goal, const Stop &stop,
                            const Progress &progress)
{
    // A second thread on one puzzle saves a few changes; on another puzzle, it saves half the time.
    const int jobs = std::max(1, QThread::idealThreadCount() / std::max(1, static_cast<int>(members.size())));
    return repairEach(members, stop, progress, [goal, jobs](const Puzzle &puzzle, const Stop &limit) {
        const auto shareThreads = [jobs](RepairRequest &request) { request.jobs = jobs; };
        return MemberRepair{.result = solveAndRepair(puzzle, goal, shareThreads, limit),
                            .failure = Tr::tr("No repair was found.")};
    });
}

MemberRepairs regradeMembers(const CollectionMembers &members, int step, const Stop &stop,
                             const Progress &progress)
{
    return repairEach(members, stop, progress, [step](const Puzzle &puzzle, const Stop &limit) {
        const std::optional<Grade> grade = assessmentOf(puzzle, limit).grade;
        if (!grade)
            return MemberRepair{
                .failure = Tr::tr("It has no grade, since it is not known to have exactly one solution.")};
        if (grade == (step < 0 ? Grade::VeryEasy : Grade::VeryHard))
            return MemberRepair{.failure = Tr::tr("It is “%1” already.").arg(gradeName(*grade))};
        const auto target = static_cast<Grade>(numberOf(*grade) + step);
        return MemberRepair{
            .result = solveAndRegrade(puzzle, target, {}, limit),
            .failure = Tr::tr("No small change was found that makes it “%1”.").arg(gradeName(target))};
    });
}

RepairReport applyRepairs(CollectionDocument &collection, MemberRepairs repairs, const QString &undoText,
                          const QList<int> &chosenRows)
{
    std::map<int, CollectionMember> repaired;
    QStringList problems;
    std::vector<int> rows(collection.partCount());
    std::iota(rows.begin(), rows.end(), 0);
    const QSet<int> chosen(chosenRows.begin(), chosenRows.end());
    std::ranges::stable_partition(rows, [&](int row) { return chosen.contains(row); });
    for (const int row : rows) {
        const CollectionMember &member = collection.member(row);
        const auto [first, last] = repairs.equal_range(hashOfRuns(member.puzzle->clues));
        const auto found = std::find_if(first, last, [&](const auto &each) {
            return isRepairedAlike(*each.second.puzzle, *member.puzzle);
        });
        if (found == last)
            continue;
        const MemberRepair taken = std::move(repairs.extract(found).mapped());
        const Repair &result = taken.result.repair;
        const bool isRepaired = result.outcome == Repair::Outcome::Repaired;
        if (isRepaired)
            repaired[row] = {std::make_shared<const Puzzle>(result.appliedTo(*member.puzzle)), member.origin,
                             member.notes};
        const QStringList remarks = isRepaired ? QStringList{damageText(result.damage), taken.result.doubt()}
                                               : QStringList(taken.failure);
        for (const QString &remark : remarks) {
            if (!remark.isEmpty())
                problems << Tr::tr("%1: %2").arg(collection.nameOf(row), remark);
        }
    }
    if (!repairs.empty())
        problems << Tr::tr("%n puzzle(s) changed while the repair was running, and got no repair.", nullptr,
                           static_cast<int>(repairs.size()));
    collection.replace(undoText.isEmpty() ? Tr::tr("Repair") : undoText, repaired);
    return {static_cast<int>(repaired.size()), problems};
}

} // namespace gridwright
