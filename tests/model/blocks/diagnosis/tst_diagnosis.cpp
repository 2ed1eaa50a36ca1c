#include "model/blocks/diagnosis/narration.h"
#include "model/blocks/diagnosis/printed_boards.h"
#include "model/blocks/diagnosis/printout.h"
#include "model/blocks/diagnosis/trace.h"
#include "tests/model/blocks/boards.h"
#include "tests/support/mistakes.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_diagnosis {

namespace {

/// What a program with these rules prints after these phases.
QString printout(const Blocks &start, const RuleSet &rules, const std::vector<Phase> &printed)
{
    QString text;
    for (auto step = playStep(start, rules); step; step = playStep(step->result(), rules)) {
        for (const Phase phase : printed)
            text += "after a phase:\n" + rowsOf(step->after(phase)).replace(" / ", "\n") + "\n\n";
    }
    return text;
}

PrintComparison compared(const Blocks &start, const QString &text)
{
    return comparePrintedBoards(start, *parsePrintedBoards(text, start.width(), "-2"));
}

} // namespace

class TestDiagnosis : public QObject
{
    Q_OBJECT

private slots:
    void aPrintoutEndsWhenItsStepsDo()
    {
        Random random(3);
        for (int round = 0; round < 40; ++round) {
            const Timeline game(generateBoard({4, 3, 0.1, 0.1}, random).blocks);
            std::vector<PrintedBoard> printed;
            for (int step = 0; step < game.stepCount(); ++step) {
                printed.push_back({game.step(step).after(Phase::Choose)});
                QVERIFY(examinePrintout(game.boardAfter(0), printed)
                            .text.contains(QString("step %1 is missing").arg(step + 1)));
                printed.push_back({game.step(step).after(Phase::Turn)});
                const QString text = examinePrintout(game.boardAfter(0), printed).text;
                QVERIFY2(text.contains(step + 1 < game.stepCount()
                                           ? QString("step %1 is missing").arg(step + 2)
                                           : "up to the end"),
                         qPrintable(text));
            }
        }
    }

    void oneBoardAStepIsTakenForItsEnd()
    {
        // Nothing falls or turns here, so the boards look more like those after the removal.
        const Blocks start = blocksOf("1 1 1 / -1 -1 3 / 2 2 -1");
        const PrintComparison result =
            compared(start, "-2 -2 -2\n-1 -1 3\n2 2 -2\n\n-2 -2 -2\n-1 -1 3\n-2 -2 -2\n");
        QCOMPARE(result.matching, 0);
        QCOMPARE(result.moment, Moment::afterSteps(1));
        QCOMPARE(result.lastRight, Moment{});
    }

    void mistakesPartWhereTheyShould_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<Phase>("phase");
        QTest::addColumn<QString>("result");
        const auto add = [](const char *id, const char *rows, Phase phase, const char *result) {
            QTest::newRow(id) << rows << phase << result;
        };
        // For a wrong choice, the result is the board after the removal.
        add("rainbow-not-shared", "1 0 / -1 2", Phase::Choose, "-2 -2 / -1 2");
        add("rainbow-as-anchor", "0 -1 2 / 1 -1 0 / -1 -1 -1", Phase::Choose, "0 -1 -2 / 1 -1 -2 / -1 -1 -1");
        add("anchor-is-search-start", "-1 -1 1 / 2 2 1 / 2 -1 1", Phase::Choose,
            "-1 -1 -2 / 2 2 -2 / 2 -1 -2");
        add("rainbow-only-group", "0 0 / -1 -1", Phase::Choose, "-2 -2 / -1 -1");
        add("single-block-group", "1 2 / -1 -1", Phase::Choose, "1 -2 / -1 -1");
        add("no-rainbow-tiebreak", "1 0 -1 / -1 -1 -1 / 2 2 -1", Phase::Choose,
            "1 0 -1 / -1 -1 -1 / -2 -2 -1");
        add("smallest-anchor-wins", "1 1 / 2 2", Phase::Choose, "-2 -2 / 2 2");
        add("column-before-row", "-1 1 1 / 2 2 -1 / -1 -1 -1", Phase::Choose, "-1 -2 -2 / 2 2 -1 / -1 -1 -1");
        add("black-falls", "-1 2 / 1 1", Phase::Fall, "-2 -2 / -1 2");
        add("falls-through-black", "2 -1 -1 / -1 -1 -1 / 1 1 -1", Phase::Fall,
            "-2 -1 -1 / -1 -1 -1 / 2 -2 -1");
        add("falls-one-cell", "2 -1 -1 / 1 -1 -1 / 1 -1 -1", Phase::Fall, "-2 -1 -1 / 2 -1 -1 / -2 -1 -1");
        add("rainbow-stays", "0 -1 -1 / 2 -1 -1 / 1 1 1", Phase::Fall, "0 -1 -1 / -2 -1 -1 / 2 -2 -2");
        add("clockwise", "-1 -1 / 1 1", Phase::Turn, "-2 -1 / -2 -1");
        add("no-first-gravity", "2 -1 / 1 1", Phase::Fall, "2 -1 / -2 -2");
        add("no-second-gravity", "1 1 / -2 2", Phase::FallAgain, "-2 2 / -2 -2");
        add("no-tiebreak", "1 1 -1 / -1 -1 -1 / 2 0 -1", Phase::Choose, "-2 -2 -1 / -1 -1 -1 / 2 0 -1");
        add("size-ignored", "1 1 1 / -1 -1 -1 / 2 2 -1", Phase::Choose, "1 1 1 / -1 -1 -1 / -2 -2 -1");
        add("gravity-erases", "1 1 / 2 -1", Phase::Fall, "-2 -2 / -2 -1");
        add("gravity-skips-last-column", "2 3 / 1 1", Phase::Fall, "-2 3 / 2 -2");
        add("gravity-skips-top-row", "2 3 / 1 1", Phase::Fall, "2 3 / -2 -2");
        add("transposed", "1 1 / 2 3", Phase::Turn, "-2 2 / -2 3");
        add("size-times-two", "1 1 / 1 -1", Phase::Remove, "-2 -2 / -2 -1");
    }

    void mistakesPartWhereTheyShould()
    {
        QFETCH(QString, rows);
        QFETCH(Phase, phase);
        const auto divergence =
            findDivergence(blocksOf(rows), mistakeWithId(QTest::currentDataTag())->madeIn());
        QVERIFY(divergence && divergence->mistaken);
        QCOMPARE(divergence->step, 0);
        QCOMPARE(divergence->phase(), phase);
        QTEST(rowsOf(divergence->mistaken->after(std::max(phase, Phase::Remove))), "result");
        QVERIFY(divergenceText(*divergence).startsWith("In step 1 "));
    }

    void namesExactlyTheMistakesThatGiveTheScore()
    {
        const Blocks blocks = seededBlocks(6);
        const qint64 right = plainScore(blocks);
        for (const KnownMistake made : KnownMistake::all()) {
            const qint64 score = plainScore(blocks, made.madeIn());
            const Diagnosis diagnosis = diagnose(blocks, score);
            QCOMPARE(diagnosis.rightScore, right);
            for (const KnownMistake mistake : KnownMistake::all()) {
                QCOMPARE(
                    std::ranges::count(diagnosis.suspects, std::vector{mistake},
                                       [](const Suspect &suspect) { return suspect.combination.mistakes; }),
                    score != right && plainScore(blocks, mistake.madeIn()) == score ? 1 : 0);
            }
        }
        QVERIFY(diagnose(blocks, -5).suspects.empty());
    }

    void acceptsRightPrintoutsOfAnyHabit()
    {
        const Blocks start = seededBlocks(6);
        const Timeline timeline(start);
        for (const std::vector<Phase> &habit :
             {std::vector{Phase::FallAgain}, std::vector{Phase::Fall, Phase::Turn},
              std::vector(phases.begin(), phases.end())})
            QCOMPARE(compared(start, printout(start, {}, habit)).matching,
                     timeline.stepCount() * std::ssize(habit));

        for (const Blocks &blocks : {start, blocksOf("2 -1 / 1 1")}) {
            QString trace;
            const Timeline game(blocks);
            writeTrace(game, 5, [&](const QString &text) { return !(trace += text).isEmpty(); });
            QCOMPARE(compared(blocks, trace).matching, game.end().frame + 1);
        }
    }

    void findsTheFirstWrongPhase()
    {
        const Blocks start = seededBlocks(7);
        for (const char *id : {"black-falls", "falls-one-cell", "rainbow-stays"}) {
            const RuleSet mistake = mistakeWithId(id)->madeIn();
            const auto divergence = findDivergence(start, mistake);
            const PrintComparison result = compared(
                start, printout(start, mistake, {Phase::Remove, Phase::Fall, Phase::Turn, Phase::FallAgain}));
            QCOMPARE(result.moment, Moment::after(divergence->step, divergence->phase()));
            QCOMPARE(result.expected, divergence->right->after(divergence->phase()));
        }
    }

    void aFirstBoardWithAHoleIsNoBoardBeforeTheRemoval()
    {
        const PrintComparison result = compared(blocksOf("-1 -1 -1 / -1 -1 0 / 2 2 1"),
                                                "-1 -1 -1\n-1 -1 0\n-2 -2 1\n-1 0 -2\n-1 -1 -2\n-1 -1 1\n");
        QCOMPARE(result.moment, Moment::after(0, Phase::Remove));
    }

    void noticesAGameThatGoesOnTooLong()
    {
        const Blocks start = blocksOf("1 2 3 / -1 -1 -1 / -1 -1 -1");
        QString text = rowsOf(start).replace(" / ", "\n") + u'\n';
        text += text + text;
        QCOMPARE(compared(start, text).matching, 3); // Printing the last board again is no fault.
        const PrintComparison result = compared(start, text + "1 2 -2\n-1 -1 -1\n-1 -1 -1\n");
        QCOMPARE(result.matching, 3);
        QVERIFY(!result.moment);
    }

    void readsOtherMarksForEmpty()
    {
        const QString expected = "1 -2 0 / -1 -2 2 / 3 3 -2";
        for (const QString mark : {"9", "None", ".", "-7"}) {
            const QString lists = QString("[[1, X, 0], [-1, X, 2], [3, 3, X]]").replace("X", mark);
            QCOMPARE(rowsOf(parsePrintedBoards(lists, 3, mark)->front().blocks), expected);
        }
        const auto unnamed = parsePrintedBoards(u"go\n1 -7 0\n", 3, "-2");
        QCOMPARE(unnamed.error().line, 2);
        QVERIFY(unnamed.error().cause.contains("“-7”"));
        QCOMPARE(parsePrintedBoards(u"1 1 1\n1 1\n1 1 1\n", 3, "-2").error().line, 2);
        QVERIFY(!parsePrintedBoards(u"nothing", 3, "-2"));
    }
};

GRIDWRIGHT_TEST(TestDiagnosis)

} // namespace tst_diagnosis

#include "tst_diagnosis.moc"
