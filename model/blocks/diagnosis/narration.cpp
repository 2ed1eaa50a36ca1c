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

QString phaseCaption(const Group &group, Phase phase)
{
    switch (phase) {
    case Phase::Choose:
        return groupText(group);
    case Phase::Remove:
        return Tr::tr("Its %1 blocks score %1 × %1 = %2.").arg(group.size).arg(group.points());
    case Phase::Fall:
        return Tr::tr("Each block drops until something holds it. Black blocks stay where they are.");
    case Phase::Turn:
        return Tr::tr("The whole board turns, black blocks too. The top row becomes the left column.");
    case Phase::FallAgain:
        return Tr::tr("Blocks drop towards the new bottom, and that ends the step.");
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

QString groupLetter(int rank)
{
    constexpr int letters = 26;
    const QChar last(u'A' + rank % letters);
    return rank < letters ? QString(last) : groupLetter(rank / letters - 1) + last;
}

Criterion decidingCriterion(const Group &first, const Group &second)
{
    const auto ranks = Ranking().rank(first);
    const auto otherRanks = Ranking().rank(second);
    return static_cast<Criterion>(std::ranges::mismatch(ranks, otherRanks).in1 - ranks.begin());
}

int criterionValue(const Group &group, Criterion criterion, int origin)
{
    return Ranking().rank(group).at(static_cast<std::size_t>(criterion))
           + (criterion >= Criterion::AnchorRow ? origin : 0);
}

QString choiceReason(std::span<const Group> ranked, int origin)
{
    if (ranked.empty())
        return Tr::tr("No group is left.");
    if (ranked.size() == 1)
        return Tr::tr("A is the only group.");
    const Criterion criterion = decidingCriterion(ranked[0], ranked[1]);
    const std::array reasons{Tr::tr("A wins: it has more blocks than B (%1 against %2)."),
                             Tr::tr("A wins: it is as large as B, and has more rainbows (%1 against %2)."),
                             Tr::tr("A wins: size and rainbows are equal, but its first coloured block is "
                                    "lower (row %1 against %2)."),
                             Tr::tr("A wins: all else is equal, but its first coloured block is further "
                                    "right (column %1 against %2).")};
    return reasons.at(static_cast<std::size_t>(criterion))
        .arg(criterionValue(ranked[0], criterion, origin))
        .arg(criterionValue(ranked[1], criterion, origin));
}

QString diagnosisText(const Diagnosis &diagnosis, qint64 score)
{
    if (score == diagnosis.rightScore)
        return Tr::tr("%1 is the right score.").arg(score);
    const int count = static_cast<int>(diagnosis.suspects.size());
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
        return Tr::tr("In step %1 the correct game is over, but the game with this mistake removes another "
                      "group (%2).")
            .arg(step, groupText(mistaken->group));
    }
    if (!mistaken) {
        return Tr::tr("In step %1 the game with this mistake is over, although a group is left (%2).")
            .arg(step, groupText(right->group));
    }
    const Phase phase = divergence.phase();
    if (phase == Phase::Choose) {
        return Tr::tr("In step %1 the correct game removes one group (%2), and the game with this mistake "
                      "removes another (%3).")
            .arg(step, groupText(right->group), groupText(mistaken->group));
    }
    if (phase == Phase::Remove) {
        return Tr::tr("In step %1 the group scores %2, but the game with this mistake adds %3.")
            .arg(step)
            .arg(right->points)
            .arg(mistaken->points);
    }
    return Tr::tr("In step %1 the boards diverge in the phase “%2”, first at %3.")
        .arg(step, phaseName(phase),
             cellText(differingCells(right->after(phase), mistaken->after(phase)).front()));
}

} // namespace gridwright
