#include "model/blocks/diagnosis/narration.h"
#include "model/blocks/diagnosis/trace.h"
#include "tests/model/blocks/boards.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_timeline {

class TestTimeline : public QObject
{
    Q_OBJECT

private slots:
    void reachesEveryStep()
    {
        Blocks blocks = seededBlocks(32);
        const Timeline timeline(blocks);
        QVERIFY(timeline.stepCount() > 128);
        qint64 score = 0;
        for (int index = 0; index < timeline.stepCount(); ++index) {
            const auto step = playStep(blocks);
            QVERIFY(step);
            QCOMPARE(timeline.step(index).boards, step->boards);
            QCOMPARE(timeline.scoreAt(Moment::after(index, Phase::Choose)), score);
            score += step->group.points();
            QCOMPARE(timeline.scoreAt(Moment::after(index, Phase::Remove)), score);
            blocks = step->result();
        }
        QVERIFY(!playStep(blocks));
        QCOMPARE(timeline.boardAfter(timeline.stepCount()), blocks);
        QCOMPARE(timeline.finalScore(), score);
    }

    void branchesAtAPlayersMove()
    {
        const Timeline autoplay(seededBlocks(32));
        const Blocks before = autoplay.boardAfter(70);
        const Group worst = rankedGroups(before).back();
        const Blocks after = playGroup(before, worst.anchor)->result();

        const Timeline played(seededBlocks(32), {{70, worst.anchor}});
        QVERIFY(played.moves()[70].byPlayer && !played.moves()[71].byPlayer);
        QCOMPARE(played.boardAfter(71), after);
        QCOMPARE(played.boardAfter(72), playStep(after)->result());
        QCOMPARE(played.finalScore(), autoplay.moves()[69].score + worst.points() + plainScore(after));
    }

    void stopsOnRequest()
    {
        QCOMPARE(Timeline(seededBlocks(20), {}, Stop().within(Seconds(0))).stepCount(), 0);
    }

    void tracesEveryPhase()
    {
        QString trace;
        writeTrace(Timeline(blocksOf("2 -1 / 1 1")), 2, [&](const QString &text) {
            trace += text;
            return true;
        });
        QCOMPARE(trace,
                 "# Start\n2 2\n2 -1\n1 1\n"
                 "\n# Step 1. Choose the group: colour 1, size 2, 0 rainbow(s), anchor at row 2, column 1\n"
                 "2 2\n2 -1\n1 1\n"
                 "\n# Step 1. Remove it: +4, score 4\n2 2\n2 -1\n-2 -2\n"
                 "\n# Step 1. Blocks fall\n2 2\n-2 -1\n2 -2\n"
                 "\n# Step 1. Turn 90° counter-clockwise\n2 2\n-1 -2\n-2 2\n"
                 "\n# Step 1. Blocks fall again\n2 2\n-1 -2\n-2 2\n"
                 "\n# Final score\n4\n");
    }
};

GRIDWRIGHT_TEST(TestTimeline)

} // namespace tst_timeline

#include "tst_timeline.moc"
