#include "model/blocks/diagnosis/narration.h"

#include "model/base/tr.h"

namespace gridwright {

QString phaseName(Phase phase)
{
    switch (phase) {
    case Phase::Choose:
        return Tr::tr("Choose", "phase");
    case Phase::Remove:
        return Tr::tr("Remove", "phase");
    case Phase::Fall:
        return Tr::tr("Fall", "phase");
    case Phase::Turn:
        return Tr::tr("Turn", "phase");
    case Phase::FallAgain:
        return Tr::tr("Fall again", "phase");
    }
    Q_UNREACHABLE();
}

QString phaseDescription(Phase phase)
{
    switch (phase) {
    case Phase::Choose:
        return Tr::tr("Choose the group");
    case Phase::Remove:
        return Tr::tr("Remove the group");
    case Phase::Fall:
        return Tr::tr("Blocks fall");
    case Phase::Turn:
        return Tr::tr("Turn 90° counter-clockwise");
    case Phase::FallAgain:
        return Tr::tr("Blocks fall again");
    }
    Q_UNREACHABLE();
}

QString cellText(Cell cell)
{
    return Tr::tr("row %1, column %2").arg(cell.row + 1).arg(cell.column + 1);
}

QString groupText(const Group &group)
{
    const QString anchor = cellText(group.anchor);
    if (group.color == emptyBlock)
        return Tr::tr("empty cells, size %1, anchor at %2").arg(group.size).arg(anchor);
    if (group.color == rainbowBlock)
        return Tr::tr("rainbows alone, size %1, anchor at %2").arg(group.size).arg(anchor);
    return Tr::tr("colour %1, size %2, %n rainbow(s), anchor at %3", nullptr, group.rainbows)
        .arg(blockNumber(group.color))
        .arg(group.size)
        .arg(anchor);
}

QString choiceReason(std::span<const Group> ranked, int origin)
{
    if (ranked.empty())
        return Tr::tr("No group is left.");
    if (ranked.size() == 1)
        return Tr::tr("Group 1 wins: it is the only group.");
    const Group &winner = ranked[0];
    const Group &second = ranked[1];
    if (winner.size != second.size)
        return Tr::tr("Group 1 wins: it has more blocks than group 2 (%1 against %2).")
            .arg(winner.size)
            .arg(second.size);
    if (winner.rainbows != second.rainbows) {
        return Tr::tr("Group 1 wins: it is as large as group 2, but has more rainbows (%1 against %2).")
            .arg(winner.rainbows)
            .arg(second.rainbows);
    }
    if (winner.anchor.row != second.anchor.row) {
        return Tr::tr(
                   "Group 1 wins: it ties with group 2 in size and rainbows, but its anchor has the larger "
                   "row (%1 against %2).")
            .arg(winner.anchor.row + origin)
            .arg(second.anchor.row + origin);
    }
    return Tr::tr(
               "Group 1 wins: it ties with group 2 in size, rainbows and anchor row, but its anchor has the "
               "larger column (%1 against %2).")
        .arg(winner.anchor.column + origin)
        .arg(second.anchor.column + origin);
}

QString diagnosisText(const Diagnosis &diagnosis, qint64 score)
{
    if (score == diagnosis.rightScore)
        return Tr::tr("%1 is the right score.").arg(score);
    const int count = static_cast<int>(diagnosis.suspects.size());
    if (count > 0 && diagnosis.suspects.front().combination.mistakes.size() > 1) {
        return Tr::tr("The right score is %1. No known mistake gives %2 alone, but several together do.")
            .arg(diagnosis.rightScore)
            .arg(score);
    }
    const QString text =
        count == 0 ? Tr::tr("The right score is %1. None of the known mistakes gives %2.")
                   : Tr::tr("The right score is %1. Found %n known mistake(s) giving %2.", nullptr, count);
    return text.arg(diagnosis.rightScore).arg(score);
}

QString divergenceText(const Divergence &divergence)
{
    const QString step = QString::number(divergence.step + 1);
    const auto &right = divergence.right;
    const auto &mistaken = divergence.mistaken;
    if (!right) {
        return Tr::tr("In step %1 the game is over, but the mistaken one removes a group (%2).")
            .arg(step, groupText(mistaken->group));
    }
    if (!mistaken) {
        return Tr::tr("In step %1 the mistaken game is over, but a group is left (%2).")
            .arg(step, groupText(right->group));
    }
    const Phase phase = divergence.phase();
    if (phase == Phase::Choose) {
        return Tr::tr("In step %1 the right game removes one group (%2) and the mistaken game another (%3).")
            .arg(step, groupText(right->group), groupText(mistaken->group));
    }
    if (phase == Phase::Remove) {
        return Tr::tr("In step %1 the group scores %2, but the mistaken game adds %3.")
            .arg(step)
            .arg(right->points)
            .arg(mistaken->points);
    }
    return Tr::tr("In step %1 the boards diverge in the phase “%2”, first at %3.")
        .arg(step, phaseName(phase),
             cellText(differingCells(right->after(phase), mistaken->after(phase)).front()));
}

} // namespace gridwright
