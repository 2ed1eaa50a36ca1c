#include "model/nonogram/hints/wording.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_hint_wording {

class TestHintWording : public QObject
{
    Q_OBJECT

private slots:
    void explainsALine_data()
    {
        QTest::addColumn<QString>("solution");
        QTest::addColumn<QString>("marks"); // `?` is open.
        QTest::addColumn<QString>("why");
        QTest::addColumn<QString>("what");
        QTest::newRow("empty") << "..." << "???" << "It has no runs" << "Cross out cells 1–3.";
        QTest::newRow("full") << "##.#" << "????" << "add up to 4" << "Fill cells 1–2, 4. Cross out cell 3.";
        QTest::newRow("finished") << ".##." << "?##?" << "All of its runs" << "Cross out cells 1, 4.";
        QTest::newRow("overlap") << "#######...." << "???????????"
                                 << "the 7 lies at 1–7; furthest right, at 5–11" << "Fill cells 5–7.";
        QTest::newRow("edge") << "####......" << "?#????????" << "does not fit before the block at 2"
                              << "Fill cells 3–4.";
        QTest::newRow("whole run") << "...###...#.." << "???###??????" << "whole of the 3"
                                   << "Cross out cells 3, 7.";
        QTest::newRow("gap") << "...###...." << "??.???????" << "gap at 1–2 is too small"
                             << "Cross out cells 1–2.";
        QTest::newRow("reach") << "...###...." << "????#?????"
                               << "must cover the block at 5, so it ends at cell 7"
                               << "Cross out cells 8–10.";
        QTest::newRow("equal runs") << "###.###..." << "###.???.??" << "3 (run 2 of the clue)"
                                    << "Fill cells 5–7.";
        QTest::newRow("colour") << "aabb" << "????" << "add up to 4"
                                << "Fill cells 1–2 with black. Fill cells 3–4 with red.";
    }

    void explainsALine()
    {
        QFETCH(QString, solution);
        QFETCH(QString, marks);
        QFETCH(QString, why);
        QFETCH(QString, what);
        const Clues clues = cluesOf(drawn(solution));
        const Line line{Axis::Row, 0};
        std::vector<InkSet> cells = blankPosition(clues).line(line);
        for (int position = 0; position < marks.size(); ++position) {
            if (marks[position] != u'?')
                cells[position] = InkSet::only(drawn(marks[position])[{0, 0}]);
        }
        const HintText text = Wording(clues, paletteOf(6))
                                  .of(Step{.deduction = *lineHintOf(line, clues[line], cells).deduction});
        QCOMPARE(text.where, "Look at row 1.");
        QVERIFY2(text.why.join(u' ').contains(why), qPrintable(text.why.join(u' ')));
        QCOMPARE(text.what, what);
    }

    void tellsAChainFromItsAssumptionToItsContradiction()
    {
        const Clues clues = cluesOf(drawn("##../..##"));
        const Walkthrough walkthrough = walkThrough(clues);
        QCOMPARE(walkthrough.ending, Ending::Stuck);
        QVERIFY(endingText(walkthrough).contains("Cells still open: 8."));

        const Case impossible{1, {{{Axis::Column, 1}, {{{1, 1}, InkSet::only(0)}}}}, Line{Axis::Row, 1}};
        const HintText text =
            Wording(clues, paletteOf(6))
                .of(Step{.deduction = Lookahead{{0, 1}, {impossible}, {{{0, 1}, InkSet::only(0)}}}});
        QVERIFY(text.where.endsWith("row 1, column 2."));
        QCOMPARE(text.why, QStringList({"Suppose that row 1, column 2 is filled.",
                                        "(1) Column 2: Cell 2 must be empty.",
                                        "Now the clue of row 2 cannot fit, so the assumption is wrong."}));
        QCOMPARE(text.what, "Cross out row 1, column 2.");
    }

    void keepsWhatPreparesAColourHintShort()
    {
        const Clues clues = cluesOf(drawn("abcdef/....../....../....../....../......"));
        const InkSet emptyOrB = InkSet::only(backgroundInk).with(2);
        const auto inRow = [&](int row) { return Link{{Axis::Row, row}, {{{row, 0}, emptyOrB}}}; };
        const auto trial = [&](Cell cell) {
            return Lookahead{cell, {{.ink = 1, .broken = Line{Axis::Row, 1}}}, {{cell, emptyOrB}}};
        };
        const Link inColumn{{Axis::Column, 1}, {{{2, 1}, InkSet::all(6).without(2)}}};
        const Step step{
            {inRow(4), inRow(1), inRow(2), inColumn, trial({3, 3}), inRow(5), trial({4, 4})},
            LineDeduction{{Axis::Row, 3}, Rule::EmptyLine, {{{3, 0}, InkSet::only(backgroundInk)}}}};
        QCOMPARE(Wording(clues, paletteOf(6)).of(step).why.join(u'\n'),
                 "First rule out some inks.\n"
                 "See which inks can go where in rows 2–3, 5.\n"
                 "Column 2: Cell 3 can only be empty, black, yellow, green, turquoise or blue.\n"
                 "Try each ink at row 4, column 4, and follow the lines. "
                 "So row 4, column 4 can only be empty or red.\n"
                 "Row 6: Cell 1 can only be empty or red.\n"
                 "Suppose that row 5, column 5 is black.\n"
                 "Now the clue of row 2 cannot fit, so the assumption is wrong.\n"
                 "So row 5, column 5 can only be empty or red.\n"
                 "Row 4: It has no runs, so all of it stays empty.");
    }

    void leavesNoPlaceholderUnfilled()
    {
        Random random(1);
        for (int round = 0; round < 20; ++round) {
            const Clues clues = cluesOf(randomPicture(random, {10, 10}, 1 + round % 2, 0.38));
            for (const Step &step : walkThrough(clues).steps) {
                const HintText text = Wording(clues, paletteOf(6)).of(step);
                for (const QString &part : QStringList{text.where, text.what} + text.why)
                    QVERIFY2(part.endsWith(u'.') && !part.contains(u'%') && !part.contains("  "),
                             qPrintable(part));
            }
        }
    }
};

GRIDWRIGHT_TEST(TestHintWording)

} // namespace tst_hint_wording

#include "tst_hint_wording.moc"
