#include "model/grid/transforms.h"
#include "model/nonogram/hints/assessment.h"
#include "model/nonogram/hints/difficulty.h"
#include "model/nonogram/hints/difficulty_map.h"
#include "model/nonogram/solver/logic.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_difficulty {

class TestDifficulty : public QObject
{
    Q_OBJECT

private slots:
    void theGradeIgnoresHowThePictureIsTurned()
    {
        Random random(11);
        for (int round = 0; round < 400; ++round) {
            const Picture picture = randomPicture(random, {8, 8}, 1, 0.6);
            const Verdict::Logic logic = checkPicture(picture).logic;
            for (const Picture &turned : {transposed(picture), flipped(picture, Qt::Vertical)})
                QCOMPARE(gradeOf(cluesOf(turned), logic), gradeOf(cluesOf(picture), logic));
        }
    }

    void effortTellsALongEasyPuzzleFromAShortOne()
    {
        Random random(12);
        QCOMPARE(effortOf(cluesOf(Picture({4, 3}, 1))), 3);
        QCOMPARE(lengthName(*effortOf(cluesOf(randomPicture(random, {8, 8}, 1, 0.8)))), "Quick");
        QCOMPARE(lengthName(*effortOf(cluesOf(randomPicture(random, {60, 45}, 1, 0.8)))), "Very long");
    }

    void gradesByTheLogicNeeded()
    {
        const Clues clues = cluesOf(drawn("###/#.#/###"));
        QCOMPARE(gradeOf(clues, Verdict::Logic::Line), Grade::VeryEasy);
        QCOMPARE(gradeOf(clues, Verdict::Logic::Lookahead), Grade::Hard);
        QCOMPARE(gradeOf(clues, Verdict::Logic::Search), Grade::VeryHard);
        QCOMPARE(gradeText(Grade::Medium), "Medium (3 of 5)");
        QVERIFY(!gradeOf(clues, Verdict::Logic::Line, Stop().within(Seconds(0))));
    }

    void aGradeDoesNotDependOnWhichWayIsUp()
    {
        Random random(1);
        std::set<Grade> seen;
        for (int round = 0; round < 300; ++round) {
            const Clues clues =
                cluesOf(randomPicture(random, {14, 12}, 1 + round % 2, 0.5 + 0.4 * random.unit()));
            if (Position position = blankPosition(clues);
                applyLineLogic(clues, position) != LogicOutcome::Solved)
                continue;
            Clues turned{clues.columns, clues.rows};
            std::ranges::reverse(turned.rows);
            for (Clue &clue : turned.columns)
                std::ranges::reverse(clue);
            const auto grade = gradeOf(clues, Verdict::Logic::Line);
            QCOMPARE(gradeOf(turned, Verdict::Logic::Line), grade);
            seen.insert(*grade);
        }
        QVERIFY(seen == (std::set{Grade::VeryEasy, Grade::Easy, Grade::Medium}));
    }

    void mapsWhenAndHowCellsAreFound()
    {
        const DifficultyMap map = difficultyMapOf(cluesOf(drawn("#####/#..../#.#../#...#")));
        QCOMPARE(map.ending, Ending::Stuck);
        const auto top = map.cells[{0, 3}];
        QCOMPARE(top->lateness, 0.0F);
        QCOMPARE(top->reasoning, Reasoning::WholeLine);
        QVERIFY((map.cells[{1, 2}]->lateness) > 0);
        // The two lone cells can swap rows.
        QCOMPARE(std::ranges::count(map.cells.values(), false,
                                    [](const auto &entry) { return entry.has_value(); }),
                 4);
        QVERIFY(!(map.cells[{2, 4}]));
    }

    void marksWhereLineLogicIsStuck()
    {
        Random random(2);
        int lookaheads = 0;
        for (int round = 0; round < 30; ++round) {
            const Clues clues = cluesOf(randomPicture(random, {10, 10}, 1, 0.42));
            const DifficultyMap map = difficultyMapOf(clues);
            Position byLines = blankPosition(clues);
            applyLineLogic(clues, byLines);
            bool needsLookahead = false;
            forEachCell(byLines.area(),
                        [&](Cell cell) { needsLookahead |= map.cells[cell] && !byLines[cell].isSettled(); });
            lookaheads += needsLookahead;

            QVERIFY(map.bottlenecks.size() <= 10);
            QVERIFY(std::ranges::is_sorted(map.bottlenecks, {},
                                           [&](Cell cell) { return map.cells[cell]->lateness; }));
            QCOMPARE(std::ranges::any_of(
                         map.bottlenecks,
                         [&](Cell cell) { return map.cells[cell]->reasoning == Reasoning::Lookahead; }),
                     needsLookahead);
        }
        QVERIFY(lookaheads > 3);
    }

    void theGradeAndTheLengthStopWithTheVerdictsTime()
    {
        const Puzzle puzzle = Puzzle::fromPicture(Picture({4, 3}, 1));
        const Assessment whole = assessmentOf(puzzle, {});
        QVERIFY(whole.kind == Verdict::Kind::Unique && whole.grade == Grade::VeryEasy && whole.effort == 3);
        std::stop_source source;
        const Assessment cut =
            assessmentOf(puzzle, Stop(source.get_token()), [&](const Verdict &) { source.request_stop(); });
        QVERIFY(cut.kind == Verdict::Kind::Unique && !cut.grade && !cut.effort);
    }
};

GRIDWRIGHT_TEST(TestDifficulty)

} // namespace tst_difficulty

#include "tst_difficulty.moc"
