#include "model/blocks/diagnosis/block_exercise.h"
#include "model/blocks/diagnosis/suspect_search.h"
#include "model/blocks/rules/board_text.h"
#include "model/judge/session.h"
#include "model/problems/problems.h"
#include "tests/support/suite.h"

#include <QTest>

#include <build_paths.h>

using namespace gridwright;

namespace tst_judge {

namespace {

/// No limit is ever reached, so that the outcome does not depend on the machine's speed.
JudgeOptions optionsFor(const QString &mode)
{
    constexpr Seconds plenty{600};
    return {.program = {SAMPLE_SOLUTION, {mode}},
            .inputs = 50,
            .timeout = plenty,
            .crashShrinkTime = plenty,
            .answerShrinkTime = plenty};
}

Judgement judged(const QString &mode, JudgeProblem problem = JudgeProblem::BlockGame)
{
    return *judgeProgram(problem, optionsFor(mode));
}

/// Starting a process for each input would take nearly all of the time.
Judgement judgedInProcess(KnownMistake mistake)
{
    const auto runner = [mistake](const QByteArray &input) -> Result<ProgramRun> {
        const auto parsed = parseBoard(QString::fromLatin1(input));
        if (!parsed)
            return parsed.error();
        return ProgramRun{.output = QByteArray::number(plainScore(parsed->board.blocks, mistake))};
    };
    SuspectSearch search;
    const auto report = JudgeSession<BlockExercise>(runner, optionsFor({}), {}, &search).run({});
    return {*report, search.suspicion()};
}

} // namespace

class TestJudge : public QObject
{
    Q_OBJECT

private slots:
    void passesCorrectPrograms()
    {
        for (const auto &[report, suspicion] :
             {judged("right"), judged("clues", JudgeProblem::NonogramClues)}) {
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
        const auto [report, suspicion] = judgedInProcess(mistake);
        const auto &failure = report.failure;
        QVERIFY(failure);
        QCOMPARE(failure->kind, FailureKind::WrongAnswer);
        const Board board = parseBoard(failure->input)->board;
        QVERIFY(board.side() <= 4);
        QCOMPARE(failure->expected.toLongLong(), plainScore(board.blocks));
        QCOMPARE(failure->got().toLongLong(), plainScore(board.blocks, mistake));
        QCOMPARE(suspicion.suspects.size(), 1U);
        QCOMPARE(suspicion.suspects.front().mistake, mistake);
        QCOMPARE(suspicion.fit, SuspectFit::AllBoards);
    }

    void doubtsAMistakeThatOnlySmallBoardsShow()
    {
        const auto [report, suspicion] = judged("clockwise-until-six");
        const auto &failure = report.failure;
        QVERIFY(failure);
        QCOMPARE(suspicion.suspects.at(0).mistake, KnownMistake::Clockwise);
        QVERIFY(isUnexplained(*failure, suspicion));
        QVERIFY(suspectsHeadline(*failure, suspicion).contains("small boards only"));
        QCOMPARE(judged("clockwise-and-fails-from-six").suspicion.fit, SuspectFit::AllAnswers);
    }

    void pointsAtOutputLeftIn()
    {
        const auto [report, suspicion] = judged("chatty");
        const auto &failure = report.failure;
        QVERIFY(failure && !isUnexplained(*failure, suspicion));
        QVERIFY(suspectsHeadline(*failure, suspicion).startsWith("The last number is right"));
        QVERIFY(!isUnexplained({}, {.fit = SuspectFit::AllAnswers}));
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
        const auto [report, suspicion] = judged("byte-overflow");
        const auto &failure = report.failure;
        QVERIFY(failure);
        // Twelve blocks are the fewest that score 128 or more.
        QVERIFY(failure->input.startsWith("4 1\n"));
        QCOMPARE(failure->expected, "144\n");
        QVERIFY(suspicion.suspects.empty());
    }

    void shrinksACrash()
    {
        const JudgeReport report = judged("fails-from-six").report;
        QCOMPARE(report.failure->kind, FailureKind::Crash);
        QCOMPARE(parseBoard(report.failure->input)->board.side(), 6);
        QCOMPARE(report.failure->errors(), "running fails-from-six\n");
        QVERIFY(reportHeadline(report).contains("exit code 3"));
    }

    void shrinksAWrongClue()
    {
        const auto [report, suspicion] = judged("clues-without-last-run", JudgeProblem::NonogramClues);
        const auto &failure = report.failure;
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
        std::stop_source source;
        const auto judgement =
            judgeProgram(JudgeProblem::BlockGame, optionsFor("hang"), Stop(source.get_token()),
                         [&](const JudgeReport &) { source.request_stop(); });
        QVERIFY(!judgement);
        QCOMPARE(judgement.error().cause, "the test was cancelled");
    }
};

GRIDWRIGHT_TEST(TestJudge)

} // namespace tst_judge

#include "tst_judge.moc"
