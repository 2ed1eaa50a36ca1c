#include "model/nonogram/formats/reading.h"
#include "tests/support/suite.h"
#include "tests/widgets/nonogram/tab_bench.h"
#include "widgets/shell/banner.h"

#include <QDialog>
#include <QPushButton>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_nonogram_opening {

class TestNonogramOpening : public QObject
{
    Q_OBJECT

private slots:
    void asksWhichOfTwoReadingsIsMeant()
    {
        TabBench bench;
        bench.offer("a.txt", "1\n1\n1\n1\n");
        QVERIFY(answer(1).contains("more than one format"));
        QTRY_COMPARE(bench.shown(), "#/#/#/#");
    }

    void aBadFileLeavesTheDocumentAsItWas()
    {
        TabBench bench("#.");
        dragThrough(bench.tab.gridView(), {{0, 1}});
        bench.offer("<b>bad.txt", "2 3\n###\n#\n");
        QTRY_VERIFY(bench.message().startsWith("<b>bad.txt:3: "));
        QCOMPARE(bench.shown(), "##");
        QVERIFY(bench.tab.undoStack().canUndo());
    }

    void aSelectionDoesNotPassToTheNextFile()
    {
        TabBench bench("#..");
        trigger(bench.tab, "tool-select");
        dragThrough(bench.tab.gridView(), {{0, 0}, {0, 1}});
        QVERIFY(bench.tab.status().contains("selected"));
        bench.open("same-size.txt", "1 3\n..#\n");
        QVERIFY(!bench.tab.status().contains("selected"));
    }

    void unsavedWorkIsAskedAbout()
    {
        TabBench bench("#.");
        dragThrough(bench.tab.gridView(), {{0, 1}});
        bench.offer("next.txt", "1 1\n#\n");
        QVERIFY(answer(-1).contains("start.pbn"));
        QCOMPARE(bench.shown(), "##");
        bench.offer("next.txt", "1 1\n#\n");
        answer(0);
        QTRY_COMPARE(bench.shown(), "#");
        QCOMPARE(drawing(*readPuzzles(bench.home.read("start.pbn"))->puzzles[0].picture), "##");
    }

    void reopeningAfterTheQuestionShowsWhatWasSaved()
    {
        TabBench bench("#.");
        dragThrough(bench.tab.gridView(), {{0, 1}});
        bench.tab.load(*Source::read(bench.home.path("start.pbn")));
        answer(0);
        QTRY_COMPARE(bench.tab.undoStack().count(), 0);
        QCOMPARE(bench.shown(), "##");
        QVERIFY(!bench.tab.document().changedOnDisk());
    }

    void aFileWaitsForAnOpenDialog()
    {
        TabBench bench("#.");
        trigger(bench.tab, "resize");
        bench.offer("next.txt", "1 1\n#\n");
        QTRY_VERIFY(!bench.tab.parser().isRunning());
        QCOMPARE(bench.shown(), "#.");
        awaitDialog<QDialog>().reject();
        QTRY_COMPARE(bench.shown(), "#");
    }

    void aFileWaitsForADialogThatOpenedDuringTheSave()
    {
        TabBench bench("#.");
        dragThrough(bench.tab.gridView(), {{0, 1}});
        bench.offer("next.txt", "1 1\n#\n");
        answer(0);
        trigger(bench.tab, "resize");
        QTRY_VERIFY(!bench.tab.isWriting());
        QCOMPARE(bench.shown(), "##");
        awaitDialog<QDialog>().reject();
        QTRY_COMPARE(bench.shown(), "#");
    }

    void cluesAloneSayWhatBecameOfThem()
    {
        TabBench bench;
        bench.open("two.non", "width 2\nheight 2\nrows\n1\n1\ncolumns\n1\n1\n");
        QTRY_VERIFY(bench.message().contains("only one of them"));
        bench.open("none.non", "width 2\nheight 1\nrows\n2\ncolumns\n1\n0\n");
        QTRY_VERIFY(bench.label("verdictTitle").startsWith("No solution"));
        dragThrough(bench.tab.gridView(), {{0, 1}});
        QCOMPARE(bench.shown(), "..");
    }

    void aPictureThatDisagreesWithItsCluesIsOffered()
    {
        TabBench bench;
        bench.open("odd.non", "width 2\nheight 1\nrows\n1\ncolumns\n1\n0\ngoal \"11\"\n");
        QTRY_COMPARE(bench.shown(), "#.");
        bench.tab.banner().findChild<QPushButton *>()->click();
        QCOMPARE(bench.shown(), "##");
    }
};

GRIDWRIGHT_GUI_TEST(TestNonogramOpening)

} // namespace tst_nonogram_opening

#include "tst_nonogram_opening.moc"
