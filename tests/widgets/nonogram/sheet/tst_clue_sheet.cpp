#include "model/nonogram/editing/clues_document.h"
#include "model/nonogram/formats/reading.h"
#include "model/nonogram/play/marks.h"
#include "tests/app/window/window_bench.h"
#include "tests/support/suite.h"
#include "widgets/nonogram/puzzle_page.h"
#include "widgets/nonogram/sheet/sheet_view.h"

#include <QClipboard>
#include <QColorDialog>
#include <QListWidget>
#include <QPushButton>
#include <QTableView>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_clue_sheet {

namespace {

/// Types wherever the focus is, with `/` for Enter.
void type(PuzzleBench &bench, const QByteArray &keys)
{
    for (const char key : keys)
        QTest::keyClick(bench.window.windowHandle(), key == '/' ? '\r' : key);
}

QString listsIn(PuzzleBench &bench)
{
    const auto &[rows, columns] = currentIn<CluesDocument>(bench.window).draft().lists;
    return QString(rows + " | " + columns).replace(u'\n', u'/');
}

QString focused()
{
    return QApplication::focusWidget() ? QApplication::focusWidget()->objectName() : QString();
}

} // namespace

class TestClueSheet : public QObject
{
    Q_OBJECT

private slots:
    void digitsSpaceAndEnterGoFromATypoToPlaying()
    {
        PuzzleBench bench;
        bench.run("newFromClues");
        type(bench, "31/5/5/0//3/3/");
        QCOMPARE(bench.label("rowsTotal"), "4, with 41 filled cell(s)");
        QCOMPARE(bench.label("columnsTotal"), "2, with 6 filled cell(s)");
        QCOMPARE(bench.label("reviewTitle"), "Not finished yet");
        type(bench, "3/2/3//");
        QTRY_COMPARE(focused(), "findings");
        QCOMPARE(child<QListWidget>(bench.editor(), "findings").item(0)->text(),
                 "Row 1: “31” should be “3 1”");
        QVERIFY(!child<QPushButton>(bench.editor(), "play").isEnabled());
        type(bench, "/");
        QTRY_COMPARE(focused(), "play");
        type(bench, "/");
        QVERIFY(bench.document().isBeingSolved() && bench.document().isModified());
        QVERIFY(bench.document().puzzle().clues == cluesOf(drawn("###.#/#####/#####/.....")));
        QCOMPARE(namesIn(bench.window), QStringList({"start.pbn", "Untitled"}));
    }

    void linesAreInsertedDeletedAndUndone()
    {
        PuzzleBench bench;
        bench.run("newFromClues");
        type(bench, "1/2/3//4");
        press(bench.window, "Up, Up, Ins");
        type(bench, "7 7");
        QCOMPARE(listsIn(bench), "1/2/7 7/3 | 4");
        press(bench.window, "Up, Ctrl+Del");
        QCOMPARE(listsIn(bench), "1/7 7/3 | 4");
        press(bench.window, "Backspace, Backspace, 0");
        QCOMPARE(listsIn(bench), "10/3 | 4");
        press(bench.window, "Ctrl+Z, Ctrl+Z, Ctrl+Z, Ctrl+Z");
        bench.run("swapClues");
        QCOMPARE(listsIn(bench), "4 | 1/2/7 7/3");
    }

    void aGivenCellSettlesThePicture()
    {
        PuzzleBench bench;
        bench.run("newFromClues");
        type(bench, "1/1//1/1//");
        QTRY_COMPARE(bench.label("reviewTitle"), "More than one solution");
        child<QWidget>(bench.editor(), "sheet").setFocus();
        press(bench.window, "Down, Space");
        QTRY_COMPARE(bench.label("reviewTitle"), "One solution");
        child<QPushButton>(bench.editor(), "showPicture").click();
        QTRY_COMPARE(bench.shown(), ".#/#.");
    }

    void spreadsAPasteOverBothSidesAndGuessesColours()
    {
        PuzzleBench bench;
        bench.run("newFromClues");
        QApplication::clipboard()->setText("2r 1b\n1b\n\n1r\n1r 1b\n1b\n");
        press(bench.window, "Ctrl+V");
        QTRY_COMPARE(bench.label("reviewTitle"), "One solution");
        child<QAbstractButton>(bench.editor(), "ink-a").click();
        auto &colors = awaitDialog<QColorDialog>();
        colors.setCurrentColor(Qt::black);
        colors.accept();
        child<QPushButton>(bench.editor(), "showPicture").click();

        QTRY_COMPARE(bench.shown(), "bba/.a.");
        const Palette palette = bench.document().puzzle().palette;
        QCOMPARE(palette.color(1), QColor(Qt::black));
        QCOMPARE(palette.color(2).hue(), 0);
    }

    void aDoubtfulFileIsShownAndNeverSavedOver()
    {
        PuzzleBench bench;
        const QByteArray text = "1\n1\n\n1\n1\n\n0 1\n";
        const ClueDraft draft{.lists = {"1\n1", "1\n1"},
                              .source = DoubtfulSource{text, {"numbers are left over", 7}, {7}}};
        Document &document =
            bench.window.workspace().add(std::make_unique<CluesDocument>(draft), Source::Origin::File,
                                         Location::ofFile(bench.home.write("post.txt", text)));
        QCOMPARE(bench.message(), "Check these clues against the file, at line 7: numbers are left over.");
        const QAbstractItemModel &source = *child<QTableView>(bench.editor(), "source").model();
        QCOMPARE(source.index(6, 0).data(Qt::AccessibleTextRole), "Left over: 0 1");
        QVERIFY(*readClueDraft(*document.recoveryContent()()) == draft);

        QCOMPARE(document.suggestedTarget().path, bench.home.path("post.gwclues"));
        trigger(bench.window, "save");
        pickFile(bench.home.path("post"));
        settle(bench.window);
        QCOMPARE(bench.home.read("post.txt"), text);
        QVERIFY(*readClueDraft(bench.home.read("post.gwclues")) == draft);
        QVERIFY(document.savesInPlace());
    }

    void aPuzzleWithoutASolutionIsCorrectedUnseenAndKeepsItsFile()
    {
        PuzzleBench bench;
        bench.open("typo.non", "by \"Ann\"\nwidth 5\nheight 3\nrows\n1,3\n5\n5\ncolumns\n3\n3\n3\n2\n3\n");
        QTRY_COMPARE(focused(), "sheetField");
        auto &findings = child<QListWidget>(bench.editor(), "findings");
        QTRY_VERIFY(findings.count() > 0);
        QCOMPARE(findings.item(0)->text(), "Row 1: “1 3” should be “3 1”");
        QTest::mouseClick(findings.viewport(), Qt::LeftButton, {},
                          findings.visualItemRect(findings.item(0)).center());
        QTRY_COMPARE(bench.shown(), "###.#/#####/#####");
        QVERIFY(bench.document().summary().thumbnail.isNull() && !bench.editor().gridView());

        bench.run("save");
        QCOMPARE(readPuzzles(bench.home.read("typo.non"))->puzzles.front().metadata.author, "Ann");
        QVERIFY(bench.home.read("typo.non").contains("3,1"));
        child<QPushButton>(bench.editor(), "play").click();
        QVERIFY(bench.document().isBeingSolved() && bench.editor().gridView());
    }

    void aLineThatIsNoClueHoldsNoOtherCorrectionBack()
    {
        PuzzleBench bench;
        bench.open("typo.non", "width 3\nheight 2\nrows\n2\n3\ncolumns\n2\n1\n1\n");
        QTRY_COMPARE(focused(), "sheetField");
        type(bench, "2?/2");
        bench.run("save");
        QVERIFY(answer(1).contains("what is not a clue in Row 1: “2?”"));
        settle(bench.window);
        QCOMPARE(readPuzzles(bench.home.read("typo.non"))->puzzles.front().clues,
                 (Clues{{{{2, 1}}, {{2, 1}}}, {{{2, 1}}, {{1, 1}}, {{1, 1}}}}));
    }

    void retypingTheLastLineKeepsItsGivenCells()
    {
        PuzzleBench bench;
        bench.window.workspace().add(
            std::make_unique<CluesDocument>(withGiven({{"1\n1", "1\n1"}}, {1, 0}, 1)), Source::Origin::New);
        bench.editor().findChild<SheetView *>()->goTo({Axis::Row, 1});
        type(bench, "\b1");
        QCOMPARE(listsIn(bench), "1/1 | 1/1");
        QCOMPARE(currentIn<CluesDocument>(bench.window).draft().givens.size(), 1);
    }

    void marksOutlastACorrectionOfTheClues()
    {
        PuzzleBench bench("###/#../#..");
        trigger(bench.editor(), "solveMode");
        dragThrough(bench.view(), {{0, 0}, {0, 2}});
        static_cast<PuzzlePage &>(bench.editor()).showSheet();
        bench.document().setClues({}, cluesOf(drawn("###/#../##.")));
        QTRY_VERIFY(child<QAction>(bench.editor(), "solveMode").isEnabled());
        trigger(bench.editor(), "solveMode");
        QCOMPARE(drawing(pictureOf(bench.view().cellModel().cells())), "###/.../...");
    }

    void firmMarksFollowASwapInTestSolve()
    {
        PuzzleBench bench("###/#../...");
        trigger(bench.editor(), "solveMode");
        dragThrough(bench.view(), {{0, 0}, {0, 2}});
        bench.document().transpose();
        QCOMPARE(drawing(pictureOf(bench.view().cellModel().cells())), "#../#../#..");
    }

    void theSheetKeepsANameGivenElsewhere()
    {
        PuzzleBench bench;
        bench.open("typo.non", "width 3\nheight 2\nrows\n2\n3\ncolumns\n2\n1\n1\n");
        QTRY_COMPARE(focused(), "sheetField");
        type(bench, "1");
        bench.document().setText(MetadataField::Title, "Renamed");
        bench.run("save");
        QCOMPARE(readPuzzles(bench.home.read("typo.non"))->puzzles.front().metadata.title, "Renamed");
    }

    void aPuzzleMayLackAWholeLine()
    {
        PuzzleBench bench;
        bench.open("short.non", "width 2\nheight 1\nrows\n2\ncolumns\n2\n1\n");
        QTRY_COMPARE(focused(), "sheetField");
        type(bench, "/1");
        child<QPushButton>(bench.editor(), "showPicture").click();
        QTRY_COMPARE(bench.shown(), "##/#.");
        QCOMPARE(bench.document().locks().cells().size(), QSize(2, 2));
        bench.run("undo");
        QCOMPARE(bench.document().puzzle().size(), QSize(2, 1));
    }
};

GRIDWRIGHT_GUI_TEST(TestClueSheet)

} // namespace tst_clue_sheet

#include "tst_clue_sheet.moc"
