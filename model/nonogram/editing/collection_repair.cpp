#include "model/nonogram/editing/collection_repair.h"

#include "model/base/tr.h"
#include "model/nonogram/hints/assessment.h"

#include <QThread>

namespace gridwright {

namespace {

MemberChange changeByRepair(const Puzzle &puzzle, const PuzzleRepair &result, const QString &failure)
{
    const Repair &found = result.repair;
    if (found.outcome != Repair::Outcome::Repaired)
        return {.remarks = {failure}};
    if (found.changed.empty() && found.givens.empty())
        return {};
    return {found.appliedTo(puzzle), {damageText(found.damage), result.doubt()}};
}

} // namespace

MemberChanges repairMembers(const CollectionMembers &members, RepairGoal goal, const Stop &stop,
                            const Progress &progress)
{
    // A second thread on one puzzle saves a few changes; on another puzzle, it saves half the time.
    const int jobs = std::max(1, QThread::idealThreadCount() / std::max(1, static_cast<int>(members.size())));
    const auto shareThreads = [jobs](RepairRequest &request) { request.jobs = jobs; };
    return changeEach(members, stop, progress, [&](std::size_t place, const Stop &limit) {
        const Puzzle &puzzle = *members[place].puzzle;
        const std::shared_ptr<const Assessment> &known = members[place].assessment;
        const Verdict::Kind kind = known && known->kind != Verdict::Kind::Undecided
                                       ? known->kind
                                       : checkPuzzle(puzzle, limit.within(limit.remaining() / 2)).kind;
        // A repair makes a puzzle line-solvable, which would spoil one that is sound and hard.
        if (kind == Verdict::Kind::Unique)
            return MemberChange();
        return changeByRepair(puzzle, solveAndRepair(puzzle, goal, shareThreads, limit),
                              Tr::tr("No repair was found."));
    });
}

MemberChanges regradeMembers(const CollectionMembers &members, int step, const Stop &stop,
                             const Progress &progress)
{
    return changeEach(members, stop, progress, [&](std::size_t place, const Stop &limit) -> MemberChange {
        const Puzzle &puzzle = *members[place].puzzle;
        const std::optional<Grade> grade = assessmentOf(puzzle, limit).grade;
        if (!grade)
            return {
                .remarks = {Tr::tr("It has no grade, since it is not known to have exactly one solution.")}};
        if (grade == (step < 0 ? Grade::VeryEasy : Grade::VeryHard))
            return {.remarks = {Tr::tr("It is “%1” already.").arg(gradeName(*grade))}};
        const auto target = static_cast<Grade>(numberOf(*grade) + step);
        return changeByRepair(puzzle, solveAndRegrade(puzzle, target, {}, limit),
                              Tr::tr("No small change was found that makes it “%1”.").arg(gradeName(target)));
    });
}

} // namespace gridwright
