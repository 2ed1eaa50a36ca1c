#include "model/blocks/diagnosis/narration.h"
#include "model/blocks/diagnosis/printed_boards.h"
#include "model/blocks/diagnosis/trace.h"
#include "tests/model/blocks/boards.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_diagnosis {

namespace {

/// What a program with this variation prints after these phases.
QString printout(const Blocks &start, Variation variation, const std::vector<Phase> &printed)
{
    QString text;
    for (auto step = playStep(start, variation); step; step = playStep(step->result(), variation)) {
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
        QTest::addColumn<KnownMistake>("mistake");
        QTest::addColumn<QString>("rows");
        QTest::addColumn<Phase>("phase");
        QTest::addColumn<QString>("result");
        const auto add = [](KnownMistake mistake, const char *rows, Phase phase, const char *result) {
            QTest::newRow(qPrintable(mistakeId(mistake))) << mistake << rows << phase << result;
        };
        // For a wrong choice, the result is the board after the removal.
        using enum KnownMistake;
        add(RainbowNotShared, "1 0 / -1 2", Phase::Choose, "-2 -2 / -1 2");
        add(RainbowAsAnchor, "0 -1 2 / 1 -1 0 / -1 -1 -1", Phase::Choose, "0 -1 -2 / 1 -1 -2 / -1 -1 -1");
        add(AnchorIsSearchStart, "-1 -1 1 / 2 2 1 / 2 -1 1", Phase::Choose, "-1 -1 -2 / 2 2 -2 / 2 -1 -2");
        add(RainbowOnlyGroup, "0 0 / -1 -1", Phase::Choose, "-2 -2 / -1 -1");
        add(SingleBlockGroup, "1 2 / -1 -1", Phase::Choose, "1 -2 / -1 -1");
        add(NoRainbowTiebreak, "1 0 -1 / -1 -1 -1 / 2 2 -1", Phase::Choose, "1 0 -1 / -1 -1 -1 / -2 -2 -1");
        add(SmallestAnchorWins, "1 1 / 2 2", Phase::Choose, "-2 -2 / 2 2");
        add(ColumnBeforeRow, "-1 1 1 / 2 2 -1 / -1 -1 -1", Phase::Choose, "-1 -2 -2 / 2 2 -1 / -1 -1 -1");
        add(BlackFalls, "-1 2 / 1 1", Phase::Fall, "-2 -2 / -1 2");
        add(FallsThroughBlack, "2 -1 -1 / -1 -1 -1 / 1 1 -1", Phase::Fall, "-2 -1 -1 / -1 -1 -1 / 2 -2 -1");
        add(FallsOneCell, "2 -1 -1 / 1 -1 -1 / 1 -1 -1", Phase::Fall, "-2 -1 -1 / 2 -1 -1 / -2 -1 -1");
        add(RainbowStays, "0 -1 -1 / 2 -1 -1 / 1 1 1", Phase::Fall, "0 -1 -1 / -2 -1 -1 / 2 -2 -2");
        add(Clockwise, "-1 -1 / 1 1", Phase::Turn, "-2 -1 / -2 -1");
        add(NoFirstGravity, "2 -1 / 1 1", Phase::Fall, "2 -1 / -2 -2");
        add(NoSecondGravity, "1 1 / -2 2", Phase::FallAgain, "-2 2 / -2 -2");
    }

    void mistakesPartWhereTheyShould()
    {
        QFETCH(KnownMistake, mistake);
        QFETCH(QString, rows);
        QFETCH(Phase, phase);
        const auto divergence = findDivergence(blocksOf(rows), mistake);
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
        for (const KnownMistake made : allMistakes()) {
            const qint64 score = plainScore(blocks, made);
            const Diagnosis diagnosis = diagnose(blocks, score);
            QCOMPARE(diagnosis.rightScore, right);
            for (const KnownMistake mistake : allMistakes()) {
                QCOMPARE(std::ranges::count(diagnosis.suspects, mistake, &Suspect::mistake),
                         score != right && plainScore(blocks, mistake) == score ? 1 : 0);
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
        for (const KnownMistake mistake :
             {KnownMistake::BlackFalls, KnownMistake::FallsOneCell, KnownMistake::RainbowStays}) {
            const auto divergence = findDivergence(start, mistake);
            const PrintComparison result = compared(
                start, printout(start, mistake, {Phase::Remove, Phase::Fall, Phase::Turn, Phase::FallAgain}));
            QCOMPARE(result.moment, Moment::after(divergence->step, divergence->phase()));
            QCOMPARE(result.expected, divergence->right->after(divergence->phase()));
        }
    }

    void noticesAGameThatGoesOnTooLong()
    {
        const Blocks start = blocksOf("1 2 3 / -1 -1 -1 / -1 -1 -1");
        QString text = rowsOf(start).replace(" / ", "\n") + u'\n';
        text += text + text;
        const PrintComparison result = compared(start, text);
        QCOMPARE(result.matching, 2);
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
