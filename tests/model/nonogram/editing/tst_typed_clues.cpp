#include "model/base/files.h"
#include "model/nonogram/editing/clue_review.h"
#include "model/nonogram/editing/pasted_clues.h"
#include "tests/support/corpus.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_typed_clues {

namespace {

ClueDraft typed(const QString &rows, const QString &columns)
{
    return {{oneClueALine(rows), oneClueALine(columns)}};
}

QString shown(const ClueDraft &draft)
{
    return typedLines(draft.lists[0]).join(u'/') + " | " + typedLines(draft.lists[1]).join(u'/');
}

} // namespace

class TestTypedClues : public QObject
{
    Q_OBJECT

private slots:
    void pastes_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("CRLF") << "\r\n2, 1\r\n-\r\n3\r\n\r\n" << "2, 1/-/3 | ";
        QTest::newRow("a blank line") << "2 1\n\n9\n" << "2 1//9 | ";
        QTest::newRow("one line") << "2.1//9" << "2.1//9 | ";
        QTest::newRow("semicolons") << "2 1;\n0; 4;" << "2 1/0/4 | ";
        QTest::newRow("a list like a picture") << "1 1\n1 1" << "1 1/1 1 | ";
        QTest::newRow("a list with equal halves") << "2\n1\n1\n2" << "2/1/1/2 | ";
        QTest::newRow("a heading") << "Rows:\n2\n7 x" << "2/7 x | ";
        QTest::newRow("two lists") << "2\n1\n\n1\n2\n" << "2/1 | 1/2";
        QTest::newRow("JSON") << R"({"cols": [[1], [2]], "rows": [[2], [1]]})" << "2/1 | 1/2";
        QTest::newRow("a puzzle with a faulty line")
            << "Columns\n3\n3\n3\nRows\n3\n3\n2\n1 ?" << "3/3/2/1 ? | 3/3/3";
    }

    void pastes()
    {
        QFETCH(QString, text);
        QTEST(shown(withPastedText({}, {}, text)), "expected");
    }

    void takesTheJudgesOutputWhole()
    {
        Random random(1);
        for (int round = 0; round < 100; ++round) {
            const int inkCount = 1 + round % 2;
            const Clues clues = cluesOf(randomPicture(random, {9, 7}, inkCount));
            QVERIFY(TypedClues(withPastedText({}, {}, judgeText(clues, inkCount))).puzzle().clues == clues);
        }
    }

    void numbersTheInksThatAreUsed()
    {
        const Puzzle puzzle = TypedClues(withGiven(typed("2R 1b/1b", "1r/1r1b/1b"), {0, 0}, 18)).puzzle();
        QVERIFY(puzzle.clues == cluesOf(drawn("bba/.a."), {{{0, 0}, 2}}));
        QCOMPARE(puzzle.palette.inks, QList<QColor>({0x1f62d8, 0xd32424}));
    }

    void givenCellsMoveWithTheirLines()
    {
        ClueDraft draft = withGiven(withGiven(typed("1/2/3", "4/5"), {2, 1}, 1), {0, 0}, backgroundInk);
        draft = transposed(withoutLine(withBlankLine(draft, {Axis::Column, 1}), {Axis::Row, 0}));
        QCOMPARE(shown(draft), "4//5 | 2/3");
        QVERIFY((draft.givens == Givens{{{2, 1}, 1}}));
    }

    void anUpdateReadsAsAFreshStartDoes()
    {
        Random random(2);
        ClueDraft draft;
        TypedClues kept;
        for (int round = 0; round < 500; ++round) {
            const Line line{axes[random.below(2)], random.below(8)};
            const int roll = random.below(4);
            draft = roll == 0 ? withBlankLine(draft, line)
                    : roll == 1
                        ? withoutLine(draft, line)
                        : withLines(draft, line, {QStringList{"", "1", "2 1b", "?"}[random.below(4)]});
            kept.update(draft);
            QVERIFY(kept.clues() == TypedClues(draft).clues());
            QCOMPARE(kept.isReadable(), TypedClues(draft).isReadable());
        }
    }

    void namesFaultyLines()
    {
        const ClueDraft draft = typed("l 1?/Rows/2 2/1213", "1/1/1");
        const std::vector<ClueFinding> faults = faultyLines(TypedClues(draft));
        QCOMPARE(faults.size(), 4);
        QCOMPARE(faults[0].text, "Row 1: “l 1?” is not a list of numbers. Change it to “1 1”.");
        QCOMPARE(shown(faults[0].correct(faults[1].correct(draft))), "1 1/2 2/1213 | 1/1/1");
        QVERIFY(faults[2].text.startsWith("Row 3: “2 2” needs 5 cell"));
        QCOMPARE(faults[3].text, "Row 4: “1213” is not a list of numbers up to 1000.");
        QCOMPARE(faultyLines(TypedClues(draft), Axis::Column).size(), 3);

        const ClueDraft tooMany = typed(QString("1/").repeated(5000), "1");
        const ClueFinding fault = faultyLines(TypedClues(tooMany)).at(0);
        QCOMPARE(TypedClues(fault.correct(tooMany)).size(), QSize(1, 1000));
    }

    void offersCorrections_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("columns");
        QTest::addColumn<QString>("text");
        QTest::newRow("no space") << "31/5/5" << "3/3/3/2/3" << "Row 1: “31” should be “3 1”";
        QTest::newRow("exchanged") << "3 1/5/5" << "3/3/3/3/2" << "Columns 4 and 5 should change places";
        QTest::newRow("counts") << "2 3 1/1 5/1 5" << "1 3/1 3/1 3/1 2/1 3"
                                << "Each line begins with its number of runs. Remove those numbers.";
    }

    void offersCorrections()
    {
        QFETCH(QString, rows);
        QFETCH(QString, columns);
        QFETCH(QString, text);
        const ClueDraft draft = typed(rows, columns);
        const ClueReview review = reviewOf(TypedClues(draft));
        const auto found = std::ranges::find(review.corrections, text, &ClueFinding::text);
        QVERIFY(found != review.corrections.end());
        QCOMPARE(shown(found->correct(draft)), "3 1/5/5 | 3/3/3/2/3");
    }

    void theLineThatLeftThePictureComesFirst()
    {
        const ClueDraft draft = typed("1/1", "2/1");
        for (const auto &[picture, text] :
             {std::pair("##/#.", "Row 1: “1” should be “2”"), {"#./##", "Row 2: “1” should be “2”"}}) {
            const ClueReview review = reviewOf(TypedClues(draft), {}, cluesOf(drawn(picture)));
            QCOMPARE(review.corrections.at(0).text, text);
            QCOMPARE(std::ranges::count(review.corrections, text, &ClueFinding::text), 1);
        }
    }

    void blamesAWrongGivenCell()
    {
        const ClueDraft draft = typed("2/1", "2/1");
        const ClueDraft wrong = withGiven(draft, {0, 0}, backgroundInk);
        QVERIFY(reviewOf(TypedClues(wrong)).corrections.at(0).correct(wrong) == draft);
    }

    void readsBothVersionsOfItsFile()
    {
        const QByteArray sample = *readFile(sourcePath("tests/samples/app/typed-2.gwclues"));
        const ClueDraft draft{{"1r\n1r", "1r\n1r"},
                              "Guessed",
                              {{u'r', QColor(0xd32424)}},
                              DoubtfulSource{"1r\n1r\n\n1r\n1r\n\n1 2\n", {"line 7 is left over", 7}, {7}},
                              {{{0, 1}, 18}, {{1, 0}, 0}}};
        QVERIFY(*readClueDraft(sample) == draft);
        QVERIFY(*readClueDraft(writeClueDraft(draft)) == draft);
        QVERIFY(!readClueDraft(QByteArray(sample).replace("18", "99")));
        QCOMPARE(shown(*readClueDraft(
                     R"({"format": "gridwright-typed-clues", "version": 1, "typedRows": "\n2;1 1\n"})")),
                 "2/1 1 | ");
    }
};

GRIDWRIGHT_TEST(TestTypedClues)

} // namespace tst_typed_clues

#include "tst_typed_clues.moc"
