#include "tests/model/problems/mistaken_program.h"
#include "tests/support/mistakes.h"
#include "tests/support/suite.h"

#include <QTest>

#include <build_paths.h>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_judge {

namespace {

Judgement judged(const QString &mode)
{
    return *judgeProgram(Program{SAMPLE_SOLUTION, {mode}}, {}, patientOptions(70));
}

} // namespace

class TestJudge : public QObject
{
    Q_OBJECT

private slots:
    void passesCorrectPrograms()
    {
        for (const Judgement &judgement : {judged("right"), judged("clues")}) {
            QVERIFY(!judgement.report.failure && !judgement.fault);
            QCOMPARE(judgement.report.inputs, 70);
        }
    }

    void catchesAndNamesEachMistakeAndItsRuleAlone_data()
    {
        QTest::addColumn<QString>("id");
        for (const KnownMistake mistake : KnownMistake::all())
            QTest::newRow(qPrintable(mistake.id())) << mistake.id();
    }

    void catchesAndNamesEachMistakeAndItsRuleAlone()
    {
        QFETCH(QString, id);
        const RuleSet rules = mistakeWithId(id)->madeIn();
        const auto [problem, report, findings, fault, whyNoFault] = judgedInProcess(rules);
        QVERIFY(report.failure);
        const Board board = parseBoard(report.failure->input)->board;
        QVERIFY(board.side() <= 4);
        QCOMPARE(report.failure->expected.toLongLong(), plainScore(board.blocks));
        QVERIFY(plainScore(board.blocks, rules) != plainScore(board.blocks));
        QCOMPARE(findings.suspects.at(0).combination.ids(), QStringList{id});
        QCOMPARE(findings.isConfirmed, id != u"search-from-empty");
        QCOMPARE(findings.brokenRules().size(),
                 findings.isConfirmed && findings.suspects.size() == 1 ? 1 : 0);
        QVERIFY(report.inputs <= 40);
    }

    void namesCombinations()
    {
        const auto shared = mistakeWithId("rainbow-not-shared");
        const Findings classic =
            judgedInProcess(mistakeWithId("rainbow-as-anchor")->madeIn(shared->madeIn())).findings;
        QCOMPARE(classic.suspects.size(), 1U);
        QCOMPARE(classic.suspects.front().combination.ids(),
                 (QStringList{"rainbow-not-shared", "rainbow-as-anchor"}));

        Random random(1);
        for (const Combination &made : allCombinations()) {
            if (random.chance(made.mistakes.size() == 2 ? 0.015 : 0.001))
                QVERIFY2(isNamedExactly(made), qPrintable(made.title()));
        }
    }

    void namesNoMistakeThatAnAnswerContradicts()
    {
        const Findings findings = judged("clockwise-until-six").findings;
        QVERIFY(findings.suspects.empty());
        QCOMPARE(findings.brokenRules(), QStringList());

        const Findings unconfirmed = judged("clockwise-and-fails-from-six").findings;
        QCOMPARE(unconfirmed.suspects.at(0).combination.ids(), QStringList{"clockwise"});
        QVERIFY(!unconfirmed.isConfirmed);
    }

    void aCrashOnSomeBoardsHidesNoMistake()
    {
        const auto judgedCrashingIf = [](bool (*crashes)(const Blocks &)) {
            const auto runner = [crashes](const QByteArray &input, Seconds,
                                          const Stop &) -> Result<ProgramRun> {
                const Blocks blocks = parseBoard(QString::fromLatin1(input))->board.blocks;
                if (crashes(blocks))
                    return ProgramRun{.code = 1};
                return ProgramRun{
                    .output = QByteArray::number(plainScore(blocks, mistakeWithId("clockwise")->madeIn()))};
            };
            SuspectSearch search;
            return JudgeSession<BlockExercise>(runner, patientOptions(200), {}, &search).run({})
                       ? search.findings()
                       : Findings();
        };
        const Findings findings = judgedCrashingIf([](const Blocks &blocks) { return blocks.width() == 5; });
        QCOMPARE(findings.besides.value_or(Combination()).ids(), QStringList{"clockwise"});
        QCOMPARE(findings.brokenRules(), QStringList());
    }

    void aLimitOnTheStepsIsCaught()
    {
        const auto cutsShort = [](const Board &board) {
            RuleSet rules;
            rules.mostSteps = 128;
            return plainScore(board.blocks, rules) != plainScore(board.blocks);
        };
        QVERIFY(std::ranges::any_of(BlockExercise::fixedInputs(), cutsShort));
    }

    void takesTheLastNumbersOfDebugOutput()
    {
        QCOMPARE(lastNumbers("step 1\nscore=-12.\n", 1), QByteArrayList{"-12"});
        QCOMPARE(lastNumbers("7 16.0", 3), (QByteArrayList{"7", "16.0"}));
        QVERIFY(!endsInAnswer("116", "16\n"));
        QCOMPARE(JudgeFailure{.run = {.output = "\xff" + QString("오류").toUtf8()}}.got(), "\ufffd오류");
    }

    void shrinksAnUnknownMistakeAndBlamesNoKnownOne()
    {
        const auto [problem, report, findings, fault, whyNoFault] = judged("byte-overflow");
        const auto &failure = report.failure;
        QVERIFY(failure);
        // No board of fewer than twelve blocks scores 128.
        const Blocks blocks = parseBoard(failure->input)->board.blocks;
        QVERIFY(std::ssize(blocks.values()) - std::ranges::count(blocks.values(), blackBlock) <= 24);
        QVERIFY(failure->expected.toInt() >= 128);
        QVERIFY(findings.suspects.empty());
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
        const auto [problem, report, findings, fault, whyNoFault] = judged("clues-without-last-run");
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
            judgeProgram(Program{SAMPLE_SOLUTION, {"hang"}}, JudgeProblem::BlockGame, patientOptions(50),
                         Stop(source.get_token()), [&](const JudgeReport &) { source.request_stop(); });
        QVERIFY(!judgement);
        QCOMPARE(judgement.error().cause, "the test was cancelled");
    }
};

GRIDWRIGHT_TEST(TestJudge)

} // namespace tst_judge

#include "tst_judge.moc"
