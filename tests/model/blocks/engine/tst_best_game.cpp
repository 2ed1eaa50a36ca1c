#include "model/blocks/engine/beam.h"
#include "model/blocks/engine/best_game.h"
#include "tests/model/blocks/boards.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace gridwright;
using namespace gridwright::test;
using namespace std::chrono_literals;

namespace tst_best_game {

namespace {

/// Tries every move with the plain rules.
qint64 highestScore(const Blocks &blocks)
{
    qint64 best = 0;
    for (const Group &group : rankedGroups(blocks))
        best = std::max(best, group.points() + highestScore(playGroup(blocks, group.anchor)->result()));
    return best;
}

/// With the plain rules; -1 if a move is not on a group.
qint64 scoreOf(Blocks blocks, std::span<const Cell> moves)
{
    qint64 score = 0;
    for (const Cell move : moves) {
        const auto step = playGroup(blocks, move);
        if (!step)
            return -1;
        score += step->points;
        blocks = step->result();
    }
    return score + plainScore(blocks);
}

} // namespace

class TestBestGame : public QObject
{
    Q_OBJECT

private slots:
    void provesWhatExhaustiveSearchFinds()
    {
        Random random(1);
        int beaten = 0;
        for (int round = 0; round < 120; ++round) {
            const Blocks blocks = generateBoard({random.between(1, 5), random.between(2, 4)}, random).blocks;
            const BestGame best = findBestGame(blocks, 1h);
            QVERIFY(best.isProven);
            QCOMPARE(best.score, highestScore(blocks));
            QCOMPARE(Timeline(blocks, best.moves).finalScore(), best.score);
            beaten += best.score > plainScore(blocks);
        }
        QVERIFY(beaten > 20);
    }

    void aPassScoresWhatItsMovesDo_data()
    {
        QTest::addColumn<int>("side");
        QTest::newRow("the judge's") << judgeBoardSide;
        QTest::newRow("small") << 9;
    }

    void aPassScoresWhatItsMovesDo()
    {
        QFETCH(int, side);
        const Blocks blocks = seededBlocks(side);
        const BeamResult result = searchBeam(blocks, {.savedColor = 2, .width = 4}, {});
        QCOMPARE(scoreOf(blocks, result.moves), result.score);
        QVERIFY(result.score > plainScore(blocks));
        QVERIFY(!result.isProven);
    }

    void anExhaustivePassThatDoesNotFitProvesNothing()
    {
        QVERIFY(!searchBeam(seededBlocks(8), {.width = 3, .isExhaustive = true}, {}).isProven);
    }

    void givesTheAutoplayWhenThereIsNoTime()
    {
        for (const int side : {6, 20, 66}) {
            const Blocks blocks = seededBlocks(side);
            const BestGame best = findBestGame(blocks, 0s);
            QCOMPARE(best.score, Timeline(blocks).finalScore());
            QVERIFY(!best.isProven);
        }
    }
};

GRIDWRIGHT_TEST(TestBestGame)

} // namespace tst_best_game

#include "tst_best_game.moc"
