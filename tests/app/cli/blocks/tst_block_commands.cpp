#include "model/base/files.h"
#include "model/blocks/rules/board_text.h"
#include "model/blocks/rules/mistake.h"
#include "model/blocks/rules/rules.h"
#include "tests/app/cli/run_command.h"
#include "tests/support/corpus.h"
#include "tests/support/suite.h"
#include "tests/support/tools.h"

#include <QDir>
#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

#include <build_paths.h>

using namespace gridwright;

namespace tst_block_commands {

namespace {

/// The two groups share the rainbow, and the lower one wins.
const QByteArray sharedRainbow = "2 2\n1 0\n2 2\n";

test::CommandOutcome run(const QStringList &arguments, const QByteArray &input = {})
{
    return test::runCommand(arguments, input);
}

} // namespace

class TestBlockCommands : public QObject
{
    Q_OBJECT

private slots:
    void scores()
    {
        QCOMPARE(run({"score"}, sharedRainbow).output, "9\n");
        QCOMPARE(
            run({"score", "-", "--json"}, sharedRainbow).output,
            R"({"file":"-","puzzle":1,"score":9,"steps":[{"anchor":[1,0],"color":2,"points":9,"rainbows":1,"size":3}]})"
            "\n");
        const QByteArray trace = run({"score", "--trace"}, sharedRainbow).output;
        QVERIFY(trace.contains("# Step 1. Blocks fall\n2 2\n-2 -2\n1 -2\n"));
        QVERIFY(trace.endsWith("\n9\n"));
    }

    void findsTheBestGame()
    {
        const QByteArray board = "4 3\n1 1 -1 -1\n3 3 -1 -1\n1 1 -1 -1\n2 2 2 -1\n";
        const auto plain = run({"score", "--best", "--timeout", "600"}, board);
        QCOMPARE(plain.output, "29\n");
        QVERIFY(plain.errors.startsWith("No game scores more."));

        const QJsonObject record =
            run({"score", "--best", "--timeout", "600", "--json"}, board).records().first();
        QCOMPARE(record["score"].toInteger(), run({"score"}, board).output.trimmed().toLongLong());
        QCOMPARE(record["best"]["score"], 29);
        QCOMPARE(record["best"]["proven"], true);
        Blocks blocks = readBoard(board)->board.blocks;
        qint64 replayed = 0;
        for (const QJsonValue move : record["best"]["moves"].toArray()) {
            const auto step = playGroup(blocks, {move[0].toInt(), move[1].toInt()});
            QVERIFY(step);
            replayed += step->points;
            blocks = step->result();
        }
        QCOMPARE(replayed, 29);
        QCOMPARE(run({"score", "--timeout", "1"}, board).exitCode, 2);
    }

    void keepsWarningsAndErrorsOffTheOutput()
    {
        const auto warned = run({"score"}, "2 1\n3 3\n3 3\n");
        QCOMPARE(warned.exitCode, 0);
        QCOMPARE(warned.output, "16\n");
        QVERIFY(warned.errors.startsWith("-:2: warning: colour 3"));

        const auto refused = run({"score"}, "2 1\n1 1\n1\n");
        QCOMPARE(refused.exitCode, 2);
        QVERIFY(refused.output.isEmpty());
        QVERIFY(refused.errors.startsWith("-:3: the row has 1"));
        QCOMPARE(run({"score", "--json"}, "2 1\n1 1\n1\n").records().first()["line"], 3);
    }

    void generates()
    {
        const QByteArray board = run({"generate", "--size", "9", "--seed", "7"}).output;
        QVERIFY(board.startsWith("9 5\n"));
        QCOMPARE(run({"generate", "--size", "9", "--seed", "7"}).output, board);
        QVERIFY(run({"generate", "--size", "9", "--seed", "8"}).output != board);
        QCOMPARE(run({"generate", "--size", "2", "--colors", "3", "--black", "1"}).output,
                 "2 3\n-1 -1\n-1 -1\n");
        QCOMPARE(run({"generate", "--size", "2", "--rainbow", "1"}).output, "2 5\n0 0\n0 0\n");
    }

    void explains()
    {
        const auto explained = run({"explain", "--got", "8", "--json"}, sharedRainbow);
        QCOMPARE(explained.exitCode, 0);
        QCOMPARE(explained.records().first()["score"], 9);
        QCOMPARE(explained.records().first()["mistakes"].toArray(),
                 (QJsonArray{QJsonObject{{"id", "rainbow-not-shared"}, {"firstDifferentStep", 1}}}));
        QVERIFY(run({"explain", "--got", "8"}, sharedRainbow).output.contains("Rainbows are not shared"));
        QCOMPARE(run({"explain", "--got", "9"}, sharedRainbow).exitCode, 0);
        QCOMPARE(run({"explain", "--got", "7"}, sharedRainbow).exitCode, 1);
    }

    void judges()
    {
        const auto passed =
            run({"judge", "--boards", "3", "--timeout", "600", "--json", "--", SAMPLE_SOLUTION, "right"});
        QCOMPARE(passed.exitCode, 0);
        QCOMPARE(passed.output, R"({"boards":3,"notes":[],"passed":true,"problem":"blocks"})"
                                "\n");

        const auto wrong =
            run({"judge", "--timeout", "600", "--json", "--", SAMPLE_SOLUTION, "single-block-group"});
        QCOMPARE(wrong.exitCode, 1);
        const QJsonObject record = wrong.records().first();
        QCOMPARE(record["reason"], "wrong-answer");
        QCOMPARE(record["input"], "1 1\n1\n");
        QCOMPARE(record["expected"], "0\n");
        QCOMPARE(record["got"], "1\n");
        QCOMPARE(record["stderr"], "running single-block-group\n");
        QCOMPARE(record["mistakes"][0]["id"], "single-block-group");
        QCOMPARE(record["diagnoses"][0], QJsonArray{"single-block-group"});
        QCOMPARE(record["rules"][4]["id"], "two-blocks");
        QCOMPARE(record["rules"][4]["holds"], false);
        QVERIFY(record["rules"][0]["holds"].isNull());
    }

    void judgesSeveralFilesInALineEach()
    {
        SKIP_WITHOUT_TOOL("gcc");
        const QTemporaryDir folder;
        const QString right = test::sourcePath("tests/samples/solutions/blocks.c");
        const QString wrong = folder.filePath("wrong.c");
        QVERIFY(writeFile(wrong, readFile(right)->replace("size >= 2", "size >= 1")));
        const auto outcome = run({"judge", "--timeout", "600", right, wrong});
        QCOMPARE(outcome.exitCode, 1);
        QCOMPARE(outcome.output,
                 right + ": passed\n" + wrong + ": wrong-answer (single-block-group, lines 64 to 68)\n");
        const QJsonValue fault =
            run({"judge", "--timeout", "600", "--json", wrong}).records().first()["fault"];
        QCOMPARE(fault["lines"], (QJsonArray{64, 68}));
        QCOMPARE(fault["step"], 1);
        QCOMPARE(fault["phase"], "choose");
    }

    void writesTestsThatCatchEveryMistake()
    {
        const QTemporaryDir folder;
        QCOMPARE(run({"generate", "--tests", folder.filePath("new")}).exitCode, 0);
        std::vector<KnownMistake> uncaught = KnownMistake::all();
        for (const QFileInfo &file : QDir(folder.filePath("new")).entryInfoList({"*.in"})) {
            const Blocks blocks = readBoard(*readFile(file.filePath()))->board.blocks;
            const qint64 score = readFile(file.filePath().chopped(2) + "out")->trimmed().toLongLong();
            QCOMPARE(score, plainScore(blocks));
            std::erase_if(uncaught, [&](KnownMistake mistake) {
                return plainScore(blocks, mistake.madeIn()) != score;
            });
        }
        QVERIFY(uncaught.empty());

        QVERIFY(writeFile(folder.filePath("02.in"), "mine"));
        QCOMPARE(run({"generate", "--tests", folder.path()}).exitCode, 2);
        QCOMPARE(*readFile(folder.filePath("02.in")), "mine");
        QVERIFY(QFile::resize(folder.filePath("02.in"), limits::fileBytes + 1));
        QCOMPARE(run({"generate", "--tests", folder.path()}).exitCode, 2);
    }

    void checksTheExpectedOutputOfASample()
    {
        QCOMPARE(run({"score"}, sharedRainbow + "Sample Output 1\n9\n").errors, "");
        QCOMPARE(run({"score"}, sharedRainbow + "\n8\n").errors,
                 "-:5: warning: the expected output is 8, but this board scores 9\n");
    }

    void namesEachWayToFail_data()
    {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<QString>("timeout");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<QByteArray>("words");
        QTest::newRow("crash") << "abort" << "600" << "crash" << QByteArray("Standard error:\nrunning abort");
        QTest::newRow("hang") << "spin" << "0.1" << "timeout" << QByteArray("time limit");
        QTest::newRow("flood") << "flood" << "600" << "output-limit" << QByteArray("more than 8 MiB");
    }

    void namesEachWayToFail()
    {
        QFETCH(QString, mode);
        QFETCH(QString, timeout);
        QFETCH(QByteArray, words);
        const auto told = run({"judge", "--timeout", timeout, "--", SAMPLE_SOLUTION, mode});
        QCOMPARE(told.exitCode, 1);
        QVERIFY2(told.output.contains(words), told.output.constData());
        const auto json = run({"judge", "--json", "--timeout", timeout, "--", SAMPLE_SOLUTION, mode});
        QTEST(json.records().first()["reason"].toString(), "reason");
    }

    void refusesBadUsage_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        for (const auto &[line, cause] : QList<std::pair<const char *, const char *>>{
                 {"score a b", "expected one file"},
                 {"generate", "--size is missing"},
                 {"generate --size 201", "from 1 to 200"},
                 {"generate --size 5 --black 0.6 --rainbow 0.6", "more than 1"},
                 {"generate --size 5 --seed x", "--seed"},
                 {"explain", "--got is missing"},
                 {"judge", "expected a source file"},
                 {"judge --problem chess -- x", "--problem"},
                 {"judge -- ./no-such-program", "was not found"}})
            QTest::newRow(line) << line << cause;
    }

    void refusesBadUsage()
    {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        const auto outcome = run(line.split(u' '));
        QCOMPARE(outcome.exitCode, 2);
        QVERIFY2(outcome.errors.contains(cause), qPrintable(outcome.errors));
    }
};

GRIDWRIGHT_TEST(TestBlockCommands)

} // namespace tst_block_commands

#include "tst_block_commands.moc"
