#include "model/nonogram/formats/reading.h"
#include "tests/app/window/window_bench.h"
#include "tests/support/suite.h"
#include "widgets/shell/banner.h"

#include <QDialog>
#include <QPushButton>
#include <QSpinBox>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_nonogram_opening {

class TestNonogramOpening : public QObject
{
    Q_OBJECT

private slots:
    void asksWhichOfTwoReadingsIsMeant()
    {
        PuzzleBench bench;
        bench.open("a.txt", "1\n1\n1\n1\n");
        QVERIFY(answer(1).contains("more than one format"));
        QTRY_COMPARE(bench.shown(), "#/#/#/#");
    }

    void aBadFileLeavesTheDocumentAsItWas()
    {
        PuzzleBench bench("#.");
        dragThrough(bench.view(), {{0, 1}});
        const QString name = isWindows ? "&lt;bad.txt" : "<b>bad.txt";
        bench.open(name, "2 3\n###\n#\n");
        QVERIFY(noticeIn(bench.window).startsWith(name + ":3: "));
        QCOMPARE(bench.shown(), "##");
        QVERIFY(bench.editor().undoStack().canUndo());
    }

    void aSelectionDoesNotPassToTheNextFile()
    {
        PuzzleBench bench("#..");
        trigger(bench.editor(), "tool-select");
        dragThrough(bench.view(), {{0, 0}, {0, 1}});
        QVERIFY(bench.editor().status().contains("selected"));
        bench.open("same-size.txt", "1 3\n..#\n");
        QVERIFY(!bench.editor().status().contains("selected"));
    }

    void closingAsksAboutUnsavedWork()
    {
        PuzzleBench bench("#.");
        dragThrough(bench.view(), {{0, 1}});
        press(bench.window, "Ctrl+W");
        QVERIFY(answer(-1).contains("start.pbn"));
        QCOMPARE(bench.shown(), "##");
        press(bench.window, "Ctrl+W");
        answer(0);
        QTRY_COMPARE(namesIn(bench.window), QStringList("Untitled"));
        QCOMPARE(drawing(*readPuzzles(bench.home.read("start.pbn"))->puzzles[0].picture), "##");
    }

    void anOpenDialogStaysWithItsDocument()
    {
        PuzzleBench bench("#.");
        const PuzzleDocument &first = bench.document();
        trigger(bench.editor(), "scale");
        bench.open("next.txt", "1 1\n#\n");
        child<QSpinBox>(awaitDialog<QDialog>(), "width").setValue(4);
        awaitDialog<QDialog>().accept();
        QCOMPARE(first.puzzle().size().width(), 4);
        QCOMPARE(bench.shown(), "#");
    }

    void cluesAloneSayWhatBecameOfThem()
    {
        PuzzleBench bench;
        bench.open("two.non", "width 2\nheight 2\nrows\n1\n1\ncolumns\n1\n1\n");
        QTRY_VERIFY(bench.message().contains("only one of them"));
        bench.open("none.non", "width 2\nheight 1\nrows\n2\ncolumns\n1\n0\n");
        QTRY_VERIFY(bench.label("verdictTitle").startsWith("No solution"));
        QVERIFY(!bench.editor().gridView());
        trigger(bench.editor(), "drawMode");
        dragThrough(bench.view(), {{0, 1}});
        QCOMPARE(bench.shown(), "..");
    }

    void aPictureThatDisagreesWithItsCluesIsOffered()
    {
        PuzzleBench bench;
        bench.open("odd.non", "width 2\nheight 1\nrows\n1\ncolumns\n1\n0\ngoal \"11\"\n");
        QTRY_COMPARE(bench.shown(), "#.");
        bench.editor().banner().findChild<QPushButton *>()->click();
        QCOMPARE(bench.shown(), "##");
    }
};

GRIDWRIGHT_GUI_TEST(TestNonogramOpening)

} // namespace tst_nonogram_opening

#include "tst_nonogram_opening.moc"
