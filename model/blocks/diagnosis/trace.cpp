#include "model/blocks/diagnosis/trace.h"

#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/blocks/diagnosis/narration.h"
#include "model/blocks/rules/board_text.h"

namespace gridwright {

namespace {

QString phaseHeading(int index, const GameStep &step, Phase phase, qint64 score)
{
    QString what = phaseDescription(phase);
    if (phase == Phase::Choose)
        what = Tr::tr("Choose the group: %1").arg(groupText(step.group));
    else if (phase == Phase::Remove)
        what = Tr::tr("Remove it: +%1, score %2").arg(step.group.points()).arg(score);
    return "\n# " + Tr::tr("Step %1. %2").arg(QString::number(index + 1), what) + u'\n';
}

} // namespace

void writeTrace(const Timeline &timeline, int colors, const std::function<bool(const QString &)> &write)
{
    Blocks blocks = timeline.boardAfter(0);
    bool wanted = write("# " + Tr::tr("Start") + u'\n' + boardText({blocks, colors}));
    for (int index = 0; wanted && index < timeline.stepCount(); ++index) {
        const Timeline::Move &move = timeline.moves()[index];
        const GameStep step = playGroup(blocks, move.group.anchor).value();
        QString text;
        if (move.byPlayer && rankedGroups(blocks).front().anchor != move.group.anchor)
            text = "\n# "
                   + Tr::tr("This game leaves the judge’s rules here: the autoplay removes another group.")
                   + u'\n';
        for (const Phase phase : phases)
            text += phaseHeading(index, step, phase, move.score) + boardText({step.after(phase), colors});
        wanted = write(text);
        blocks = step.result();
    }
    if (wanted)
        write("\n# " + Tr::tr("Final score") + u'\n' + QString::number(timeline.finalScore()) + u'\n');
}

Result<> saveTrace(const QString &path, const Timeline &timeline, int colors, const Stop &stop,
                   const Progress &progress)
{
    return writeFileInParts(path, [&](const WritePart &write) -> Result<> {
        double parts = 0;
        writeTrace(timeline, colors, [&](const QString &text) {
            if (progress)
                progress(parts++ / (timeline.stepCount() + 1));
            return !stop.requested() && write(text.toUtf8());
        });
        if (stop.requested())
            return Problem{Tr::tr("the export was cancelled")};
        return {};
    });
}

} // namespace gridwright
