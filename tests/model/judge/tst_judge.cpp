#include "model/blocks/rules/board_text.h"
#include "model/judge/block_exercise.h"
#include "model/judge/judge.h"
#include "tests/support/suite.h"

#include <QTest>

#include <build_paths.h>

using namespace gridwright;

namespace tst_judge {

namespace {

JudgeReport judged(const QString &mode, JudgeProblem problem = JudgeProblem::BlockGame)
{
    return *judgeProgram(
        {.program = {SAMPLE_SOLUTION, {mode}}, .problem = problem, .inputs = 50, .timeout = Seconds(60)});
}

} // namespace

class TestJudge : public QObject
{
    Q_OBJECT

private slots:
    void passesCorrectPrograms()
    {
        for (const JudgeReport &report : {judged("right"), judged("clues", JudgeProblem::NonogramClues)}) {
            QVERIFY(!report.failure);
            QCOMPARE(report.inputs, 50);
        }
    }

    void catchesAndNamesEachMistake_data()
    {
        QTest::addColumn<KnownMistake>("mistake");
        for (const KnownMistake mistake : allMistakes())
            QTest::newRow(qPrintable(mistakeId(mistake))) << mistake;
    }

    void catchesAndNamesEachMistake()
    {
        QFETCH(KnownMistake, mistake);
        const auto failure = judged(mistakeId(mistake)).failure;
        QVERIFY(failure);
        QCOMPARE(failure->kind, FailureKind::WrongAnswer);
        const Board board = parseBoard(failure->input)->board;
        QVERIFY(board.side() <= 4);
        QCOMPARE(failure->expected.toLongLong(), plainScore(board.blocks));
        QCOMPARE(failure->got().toLongLong(), plainScore(board.blocks, mistake));
        QCOMPARE(failure->suspects.size(), 1U);
        QCOMPARE(failure->suspects.front().mistake, mistake);
        QCOMPARE(failure->fit, SuspectFit::AllBoards);
    }

    void doubtsAMistakeThatOnlySmallBoardsShow()
    {
        const auto failure = judged("clockwise-until-six").failure;
        QVERIFY(failure);
        QCOMPARE(failure->suspects.at(0).mistake, KnownMistake::Clockwise);
        QVERIFY(failure->isUnexplained());
        QVERIFY(suspectsHeadline(*failure).contains("small boards only"));
        QCOMPARE(judged("clockwise-and-fails-from-six").failure->fit, SuspectFit::AllAnswers);
    }

    void pointsAtOutputLeftIn()
    {
        const auto failure = judged("chatty").failure;
        QVERIFY(failure && !failure->isUnexplained());
        QVERIFY(suspectsHeadline(*failure).startsWith("The last number is right"));
        QVERIFY(!JudgeFailure{.fit = SuspectFit::AllAnswers}.isUnexplained());
    }

    void tellsAnyTwoMistakesApart()
    {
        for (const KnownMistake first : allMistakes()) {
            for (const KnownMistake second : allMistakes())
                QVERIFY(first >= second || boardTellingApart(first, second));
        }
    }

    void shrinksAnUnknownMistakeAndBlamesNoKnownOne()
    {
        const auto failure = judged("byte-overflow").failure;
        QVERIFY(failure);
        // Twelve blocks are the fewest that score 128 or more.
        QVERIFY(failure->input.startsWith("4 1\n"));
        QCOMPARE(failure->expected, "144\n");
        QVERIFY(failure->suspects.empty());
    }

    void shrinksACrash()
    {
        const JudgeReport report = judged("fails-from-six");
        QCOMPARE(report.failure->kind, FailureKind::Crash);
        QVERIFY(parseBoard(report.failure->input)->board.side() < judgeBoardSide);
        QCOMPARE(report.failure->errors(), "running fails-from-six\n");
        QVERIFY(reportHeadline(report).contains("exit code 3"));
    }

    void shrinksAWrongClue()
    {
        const auto failure = judged("clues-without-last-run", JudgeProblem::NonogramClues).failure;
        QVERIFY(failure);
        QCOMPARE(failure->input, "1 5\n....#\n");
    }

    void cutsTextBetweenCharacters()
    {
        const QByteArray korean = QString("오류").repeated(1000).toUtf8();
        const JudgeFailure failure{.kind = FailureKind::OutputLimit,
                                   .run = {.output = korean, .errors = korean.right(7)}};
        QCOMPARE(failure.got(), QString("오류").repeated(333));
        QCOMPARE(failure.errors(), "오류");
    }

    void failsWhenStopped()
    {
        const auto report =
            judgeProgram({.program = {SAMPLE_SOLUTION, {"hang"}}}, Stop().within(Seconds(0.05)));
        QVERIFY(!report);
        QCOMPARE(report.error().cause, "the test was cancelled");
    }
};

GRIDWRIGHT_TEST(TestJudge)

} // namespace tst_judge

#include "tst_judge.moc"
