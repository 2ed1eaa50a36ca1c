#include "tests/app/window/window_bench.h"
#include "tests/support/suite.h"
#include "widgets/nonogram/clues/clue_tiles.h"
#include "widgets/nonogram/puzzle_page.h"

using namespace gridwright;
using namespace gridwright::test;

namespace tst_nonogram_solving {

class TestNonogramSolving : public QObject
{
    Q_OBJECT

private slots:
    void aSetThatIsOpenedToSolveShowsNoPicture()
    {
        PuzzleBench bench;
        trigger(bench.window, "openToSolve");
        pickFile(bench.home.write("set.nonpack", twoPuzzles));
        settle(bench.window);
        auto &set = currentIn<CollectionDocument>(bench.window);
        QTRY_VERIFY(!set.isChecking());
        QVERIFY(set.partSummary(1).thumbnail.isNull());
        bench.run("nextDocument");
        QCOMPARE(bench.view().objectName(), "playGrid");
        set.setMode({});
        QVERIFY(!set.partSummary(1).thumbnail.isNull());
    }

    void noModeIsCheckedOverTheClueSheet()
    {
        PuzzleBench bench;
        for (const char *mode : {"publishMode", "drawMode"}) {
            trigger(bench.editor(), mode);
            QVERIFY(child<QAction>(bench.editor(), mode).isChecked());
            static_cast<PuzzlePage &>(bench.editor()).showSheet();
            QVERIFY(std::ranges::none_of(bench.editor().tabActions().toolBar, &QAction::isChecked));
        }
    }

    void whatAPlayerWasNotToldComesWithThePicture()
    {
        PuzzleBench bench;
        const QByteArray clues = "width 2\nheight 2\nrows\n1\n1\ncolumns\n1\n1\n";
        bench.window.workspace().openFiles({bench.home.write("two.non", clues)}, nonogramGame, solvingMode);
        QTRY_VERIFY(bench.shown().contains(u'#'));
        bench.run("save");
        QCOMPARE(bench.home.read("two.non"), clues);
        QCOMPARE(bench.message(), "");
        trigger(bench.editor(), "drawMode");
        QVERIFY(bench.message().contains("only one of them"));
    }

    void aLargePuzzleIsSolvedAtAReadableSize()
    {
        PuzzleBench bench(QStringList(120, QString(120, u'#')).join(u'/'));
        QVERIFY(bench.view().gridGeometry().cellSize < ClueTiles::minThickness);
        trigger(bench.editor(), "solveMode");
        GridView &view = bench.view();
        QVERIFY(view.gridGeometry().cellSize >= ClueTiles::minThickness);
        view.ensureVisible({119, 119});
        QVERIFY(view.viewport()->rect().contains(centreOf(view, {119, 119})));
        view.showWholeGrid();
        QVERIFY(view.gridGeometry().cellSize < ClueTiles::minThickness);
    }

    void aPlayerCanPutBackAFileThatWasOverwritten()
    {
        PuzzleBench bench("#.");
        const QByteArray original = bench.home.read("start.pbn");
        trigger(bench.editor(), "solveMode");
        bench.home.write("start.pbn", "theirs");
        bench.run("save");
        answer(1);
        settle(bench.window);
        QCOMPARE(bench.home.read("start.pbn"), original);
    }

    void openToSolveNeverShowsThePicture()
    {
        PuzzleBench bench;
        trigger(bench.window, "openToSolve");
        bool seen = true;
        connect(&bench.window.workspace(), &Workspace::presented, this,
                [&] { seen = child<QWidget>(bench.editor(), "pictureView").isVisible(); });
        pickFile(bench.home.write("secret.txt", "1 3\n##.\n"));
        QTRY_COMPARE(bench.document().displayName(), "secret.txt");
        QVERIFY(!seen);
        QCOMPARE(drawing(bench.view().cellModel().cells()), "...");
    }
};

GRIDWRIGHT_GUI_TEST(TestNonogramSolving)

} // namespace tst_nonogram_solving

#include "tst_nonogram_solving.moc"
