#include "model/nonogram/play/typed_clues.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_typed_clues {

namespace {

Result<TypedClues> typed(const QString &rows, const QString &columns)
{
    return combineClueLists({*parseClueList(rows), *parseClueList(columns)});
}

} // namespace

class TestTypedClues : public QObject
{
    Q_OBJECT

private slots:
    void readsCluesAsPeopleTypeThem_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::newRow("spaces") << "2 1\n0\n3";
        QTest::newRow("commas and CRLF") << "\r\n2, 1\r\n-\r\n3\r\n\r\n";
        QTest::newRow("a blank line") << "2\t1\n\n3\n";
        QTest::newRow("one line") << "2.1//3";
        QTest::newRow("semicolons") << "2 1;\n0; 3;";
    }

    void readsCluesAsPeopleTypeThem()
    {
        QFETCH(QString, rows);
        const auto result = typed(rows, "1/1 1/1/1 1");
        QVERIFY(result);
        QVERIFY(result->clues == cluesOf(drawn("##.#/..../.###")));
    }

    void numbersTheInksThatAreUsed()
    {
        const auto result = typed("2R 1b\n1b", "1r\n1r1b\n1b");
        QCOMPARE(result->letters, "br");
        QVERIFY(result->clues == cluesOf(drawn("bba/.a.")));
    }

    void takesTheJudgesOutputWhole()
    {
        Random random(1);
        for (int round = 0; round < 100; ++round) {
            const int inkCount = 1 + round % 2;
            const Clues clues = cluesOf(randomPicture(random, {9, 7}, inkCount));
            const auto lists = draftOfPastedClues(judgeText(clues, inkCount));
            QVERIFY(lists);
            const auto result = typed(lists->lists[0], lists->lists[1]);
            QVERIFY(result->clues == clues);
        }
        QVERIFY(!draftOfPastedClues("2 1\n\n3"));
        QCOMPARE(draftOfPastedClues(R"({"cols": [[1], [2]], "rows": [[2], [1]]})")->lists[0], "2\n1\n");
    }

    void namesWhatIsWrong()
    {
        QCOMPARE(parseClueList(u"1\n2 ?").error(),
                 (Problem{"Expected numbers up to 1000, but found “2 ?”.", 2}));
        QCOMPARE(parseClueList(u"1\n-3").error().line, 2);
        QVERIFY(parseClueList(u"99999999999999999999").error().cause.contains("1000"));
        QCOMPARE(parseClueList(QString("1\n").repeated(1001)).error().line, 1001);
        QVERIFY(typed("2\n1", "1\n1")->contradiction->contains("add up to 3"));
        QCOMPARE(typed("2r\n1b", "1r\n1b")->contradiction,
                 "For ink r, the row clues add up to 2, but the column clues to 1.");
        QVERIFY(typed("3", "1\n1")->contradiction->contains("row 1"));
        QVERIFY(!typed("", "1"));
    }
};

GRIDWRIGHT_TEST(TestTypedClues)

} // namespace tst_typed_clues

#include "tst_typed_clues.moc"
