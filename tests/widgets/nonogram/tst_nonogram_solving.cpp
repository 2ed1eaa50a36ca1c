#include "tests/support/suite.h"
#include "tests/widgets/nonogram/tab_bench.h"
#include "widgets/nonogram/clues/clue_tiles.h"

using namespace gridwright;
using namespace gridwright::test;

namespace tst_nonogram_solving {

class TestNonogramSolving : public QObject
{
    Q_OBJECT

private slots:
    void aSaveOnTheWayKeepsTheModeAndTheChosenPuzzle()
    {
        TabBench bench;
        bench.offer("set.nonpack", twoPuzzles);
        choosePuzzle(1);
        QTRY_COMPARE(bench.shown(), "#.");
        dragThrough(bench.tab.gridView(), {{0, 1}});
        trigger(bench.tab, "openToSolve");
        pickFile(bench.home.path("set.nonpack"));
        choosePuzzle(0);
        answer(0);
        QTRY_VERIFY(bench.tab.isSolving());
        QTRY_COMPARE(bench.shown(), "#");
    }

    void whatAPlayerWasNotToldComesWithThePicture()
    {
        TabBench bench;
        const QByteArray clues = "width 2\nheight 2\nrows\n1\n1\ncolumns\n1\n1\n";
        bench.tab.loadIn(PuzzleMode::Solve, *Source::read(bench.home.write("two.non", clues)));
        QTRY_VERIFY(bench.shown().contains(u'#'));
        bench.tab.save();
        QVERIFY(!bench.tab.isWriting());
        QCOMPARE(bench.message(), "");
        trigger(bench.tab, "drawMode");
        QVERIFY(bench.message().contains("only one of them"));
    }

    void aLargePuzzleIsSolvedAtAReadableSize()
    {
        TabBench bench(QStringList(120, QString(120, u'#')).join(u'/'));
        QVERIFY(bench.tab.gridView().gridGeometry().cellSize < ClueTiles::minThickness);
        trigger(bench.tab, "solveMode");
        GridView &view = bench.tab.gridView();
        QVERIFY(view.gridGeometry().cellSize >= ClueTiles::minThickness);
        view.ensureVisible({119, 119});
        QVERIFY(view.viewport()->rect().contains(centreOf(view, {119, 119})));
        view.showWholeGrid();
        QVERIFY(view.gridGeometry().cellSize < ClueTiles::minThickness);
    }

    void aPlayerCanPutBackAFileThatWasOverwritten()
    {
        TabBench bench("#.");
        const QByteArray original = bench.home.read("start.pbn");
        trigger(bench.tab, "solveMode");
        bench.home.write("start.pbn", "theirs");
        bench.tab.save();
        answer(1);
        QTRY_COMPARE(bench.home.read("start.pbn"), original);
    }

    void openToSolveNeverShowsThePicture()
    {
        TabBench bench;
        trigger(bench.tab, "openToSolve");
        bool seen = false;
        connect(&bench.tab, &EditorTab::opened, this,
                [&] { seen = child<QWidget>(bench.tab, "pictureView").isVisible(); });
        pickFile(bench.home.write("secret.txt", "1 3\n##.\n"));
        QTRY_COMPARE(bench.tab.document().displayName(), "secret.txt");
        QVERIFY(!seen);
        QCOMPARE(drawing(bench.tab.gridView().cellModel().cells()), "...");
    }
};

GRIDWRIGHT_GUI_TEST(TestNonogramSolving)

} // namespace tst_nonogram_solving

#include "tst_nonogram_solving.moc"
