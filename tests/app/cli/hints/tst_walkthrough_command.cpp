#include "tests/app/cli/run_command.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_walkthrough_command {

namespace {

CommandOutcome walk(const QByteArray &input, const QStringList &options = {})
{
    return runCommand(QStringList("walkthrough") + options, input);
}

const QByteArray sample = "3 4\n####\n....\n.###\n";

} // namespace

class TestWalkthroughCommand : public QObject
{
    Q_OBJECT

private slots:
    void printsNumberedSteps()
    {
        const CommandOutcome outcome = walk(sample);
        QCOMPARE(outcome.exitCode, 0);
        const QString text = QString::fromUtf8(outcome.output);
        QVERIFY2(text.startsWith("1. Look at row 2.\n   It has no runs, so all of it stays empty.\n"
                                 "   Cross out cells 1–4.\n2. Look at row 1.\n"),
                 qPrintable(text));
        QVERIFY(text.endsWith("The puzzle is solved.\n"));
    }

    void jsonStepsSetEachCellOnce()
    {
        const QJsonObject record = walk(sample, {"--json"}).records().value(0);
        QCOMPARE(record["file"], "-");
        QCOMPARE(record["puzzle"], 1);
        QCOMPARE(record["solved"], true);
        Picture picture({4, 3});
        int count = 0;
        for (const auto value : record["steps"].toArray()) {
            const QJsonObject step = value.toObject();
            QCOMPARE(step["kind"], "line");
            QVERIFY(!step["reason"].toString().isEmpty());
            QVERIFY(step.contains("row") != step.contains("column"));
            for (const auto entry : step["cells"].toArray()) {
                const QJsonArray cell = entry.toArray();
                QVERIFY(step["row"] == cell[0] || step["column"] == cell[1]);
                picture[{cell[0].toInt(), cell[1].toInt()}] = cell[2].toInt();
                ++count;
            }
        }
        QCOMPARE(drawing(picture), "####/..../.###");
        QCOMPARE(count, 12);
    }

    void exitCodeTellsHowItEnded_data()
    {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("timeout");
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("ending");
        QTest::newRow("ambiguous") << QByteArray("2 2\n#.\n.#\n") << "600" << 1 << "guess";
        QTest::newRow("none") << QByteArray("width 2\nheight 2\nrows\n2\n0\ncolumns\n2\n0\n") << "600" << 1
                              << "none";
        QTest::newRow("timeout") << sample << "0.000000001" << 3 << "timeout";
    }

    void exitCodeTellsHowItEnded()
    {
        QFETCH(QByteArray, input);
        QFETCH(QString, timeout);
        const CommandOutcome outcome = walk(input, {"--json", "--timeout", timeout});
        QTEST(outcome.exitCode, "exitCode");
        QCOMPARE(outcome.records().value(0).value("solved"), false);
        QTEST(outcome.records().value(0).value("ending").toString(), "ending");
    }

    void refusesBadInput()
    {
        const CommandOutcome outcome = walk("3 4\n####\n..\n", {"--json"});
        QCOMPARE(outcome.exitCode, 2);
        QVERIFY(outcome.records().value(0).contains("error"));
        QCOMPARE(walk(sample, {"--timeout", "soon"}).exitCode, 2);
    }
};

GRIDWRIGHT_TEST(TestWalkthroughCommand)

} // namespace tst_walkthrough_command

#include "tst_walkthrough_command.moc"
