#include "model/blocks/diagnosis/narration.h"
#include "model/blocks/engine/fast_game.h"
#include "model/blocks/engine/timeline.h"
#include "model/blocks/rules/mistake.h"
#include "tests/model/blocks/boards.h"
#include "tests/support/corpus.h"
#include "tests/support/mistakes.h"
#include "tests/support/suite.h"

#include <QFile>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_engines {

namespace {

/// Any mix of blocks, with holes on every other board.
Blocks variedBlocks(Random &random, int side)
{
    Blocks blocks =
        generateBoard({side, random.between(1, 9), 0.4 * random.unit(), 0.3 * random.unit()}, random).blocks;
    const double holes = random.chance(0.5) ? 0 : random.unit();
    for (Block &block : blocks.values())
        block = random.chance(holes) ? emptyBlock : block;
    return blocks;
}

/// The first step at which some fast path leaves the plain engine; -1 if none does.
int firstDisagreement(Blocks blocks, int mostSteps)
{
    std::vector<std::unique_ptr<FastGame>> games;
    for (const auto instructions : FastGame::supportedInstructions())
        games.push_back(std::make_unique<FastGame>(blocks, instructions));
    for (int index = 0; index < mostSteps; ++index) {
        const auto step = playStep(blocks);
        if (step)
            blocks = step->result();
        for (const auto &game : games) {
            if (game->step() != (step ? std::optional(step->group) : std::nullopt)
                || game->blocks() != blocks)
                return index;
        }
        if (!step)
            break;
    }
    return -1;
}

} // namespace

class TestEngines : public QObject
{
    Q_OBJECT

private slots:
    void playsEveryPhase()
    {
        const auto step = playStep(blocksOf("2 3 4 / 1 -1 0 / 1 1 1"));
        QVERIFY(step);
        QCOMPARE(step->group, (Group{1, 5, 1, {1, 0}}));
        QCOMPARE(rowsOf(step->after(Phase::Remove)), "2 3 4 / -2 -1 -2 / -2 -2 -2");
        QCOMPARE(rowsOf(step->after(Phase::Fall)), "-2 3 -2 / -2 -1 -2 / 2 -2 4");
        QCOMPARE(rowsOf(step->after(Phase::Turn)), "-2 -2 4 / 3 -1 -2 / -2 -2 2");
        QCOMPARE(rowsOf(step->after(Phase::FallAgain)), "-2 -2 -2 / -2 -1 4 / 3 -2 2");
        QVERIFY(!playStep(step->result()));
        QCOMPARE(Gravity().distances(step->after(Phase::Remove)).line({Axis::Row, 0}),
                 (std::vector<std::uint8_t>{2, 0, 2}));
    }

    void ranksAndExplains_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<int>("color");
        QTest::addColumn<QString>("reason");
        QTest::newRow("alone") << "1 1 / 2 3" << 1 << "the only group";
        QTest::newRow("size") << "1 1 1 / -1 -1 -1 / 2 0 -1" << 1 << "more blocks than B (3 against 2)";
        QTest::newRow("rainbows") << "1 0 -1 / -1 -1 -1 / 2 2 -1" << 1 << "more rainbows (1 against 0)";
        QTest::newRow("row") << "-1 1 1 / -1 -1 -1 / 2 2 -1" << 2 << "lower (row 3 against 1)";
        QTest::newRow("column") << "1 2 / 1 2" << 2 << "further right (column 2 against 1)";
        QTest::newRow("a rainbow is no anchor") << "0 -1 -1 / 1 -1 2 / -1 -1 0" << 2 << "further right";
    }

    void ranksAndExplains()
    {
        QFETCH(QString, rows);
        QFETCH(int, color);
        QFETCH(QString, reason);
        const auto groups = rankedGroups(blocksOf(rows));
        QCOMPARE(int{groups.front().color}, color);
        QCOMPARE(playStep(blocksOf(rows))->group, groups.front());
        QVERIFY2(choiceReason(groups).contains(reason), qPrintable(choiceReason(groups)));
    }

    void sharesRainbows()
    {
        const Blocks blocks = blocksOf("1 0 / -1 2");
        QCOMPARE(groupCells(blocks, {0, 0}), (std::vector<Cell>{{0, 0}, {0, 1}}));
        QCOMPARE(groupCells(blocks, {1, 1}), (std::vector<Cell>{{1, 1}, {0, 1}}));
        QVERIFY(groupCells(blocks, {0, 1}).empty());
        QVERIFY(groupCells(blocks, {2, 0}).empty());
        QCOMPARE(groupsThrough(blocks, {0, 1}), (std::vector<Cell>{{0, 0}, {1, 1}}));
        QCOMPARE(groupsThrough(blocks, {1, 1}), (std::vector<Cell>{{1, 1}}));
        QVERIFY(groupsThrough(blocks, {1, 0}).empty());
    }

    void doesNotSettleALoadedBoard()
    {
        const Blocks apart = blocksOf("1 -2 / -2 1");
        QCOMPARE(plainScore(apart), 0);
        QCOMPARE(FastGame(apart).finish(), 0);
    }

    void fastEqualsPlainOnSmallBoards()
    {
        Random random(1);
        for (int round = 0; round < 3000; ++round) {
            const Blocks blocks = variedBlocks(random, random.between(1, round % 20 == 0 ? 20 : 9));
            QVERIFY2(firstDisagreement(blocks, 1000) == -1, qPrintable(rowsOf(blocks)));
        }
    }

    void fastEqualsPlainAroundWordSizes()
    {
        Random random(2);
        for (const int side : {31, 32, 33, 63, 64, 65, 127, 128, 129, 191, 192, 193, 200}) {
            for (int round = 0; round < (side < 100 ? 6 : 2); ++round)
                QCOMPARE(firstDisagreement(variedBlocks(random, side), side < 40 ? 1000 : 8), -1);
            // A board that is nearly played out has long falls and only small groups.
            FastGame game(seededBlocks(side));
            for (int steps = 0; side < 130 && steps < side * side / 10 - 10; ++steps)
                game.step();
            QCOMPARE(firstDisagreement(game.blocks(), 10), -1);
        }
    }

    void scoresOneHugeGroup()
    {
        for (const auto instructions : FastGame::supportedInstructions())
            QCOMPARE(FastGame(Blocks({200, 200}, 9), instructions).finish(), 1'600'000'000);
    }

    void seedsGiveFixedBoards()
    {
        QCOMPARE(rowsOf(seededBlocks(4, 7)), "1 3 2 2 / 0 1 5 5 / 5 4 4 0 / 3 5 -1 5");
    }

    void scoresTheCorpus()
    {
        SKIP_WITHOUT_CORPUS();
        const auto rows = corpusTable("blocks/expected.tsv");
        QVERIFY(!rows.isEmpty());
        for (const auto &row : rows) {
            QFile file(corpusPath("blocks/" + row["file"]));
            QVERIFY(file.open(QIODevice::ReadOnly));
            const Timeline timeline(readBoard(file.readAll())->board.blocks);
            QCOMPARE(timeline.finalScore(), row["score"].toLongLong());
            if (!row["steps"].isEmpty())
                QCOMPARE(timeline.stepCount(), row["steps"].toInt());
        }
    }

    void makesTheCorpusMistakes()
    {
        SKIP_WITHOUT_CORPUS();
        const auto rows = corpusTable("blocks/mistakes.tsv");
        QVERIFY(!rows.isEmpty());
        for (const auto &row : rows) {
            const auto mistake = mistakeWithId(row["mistake"]);
            QVERIFY2(mistake, qPrintable(row["mistake"]));
            const Blocks blocks = blocksOf(row["board"].section(u'/', 1));
            QCOMPARE(FastGame(blocks).finish(), row["right_score"].toLongLong());
            QCOMPARE(plainScore(blocks), row["right_score"].toLongLong());
            QCOMPARE(plainScore(blocks, mistake->madeIn()), row["mistaken_score"].toLongLong());
        }
    }
};

GRIDWRIGHT_TEST(TestEngines)

} // namespace tst_engines

#include "tst_engines.moc"
