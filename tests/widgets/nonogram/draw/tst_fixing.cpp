#include "model/nonogram/formats/reading.h"
#include "tests/support/suite.h"
#include "tests/widgets/nonogram/editor_bench.h"
#include "widgets/nonogram/draw/difficulty_layer.h"
#include "widgets/nonogram/play/play_page.h"
#include "widgets/nonogram/puzzle_page.h"

#include <QClipboard>
#include <QLineEdit>
#include <QPushButton>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_fixing {

class TestFixing : public QObject
{
    Q_OBJECT

private slots:
    void aGivenCellSettlesAnAmbiguityAndFollowsThePaint()
    {
        EditorBench bench("#./.#");
        QTRY_VERIFY(bench.label("verdictTitle").startsWith("More than one"));
        trigger(bench.editor, "tool-give");
        dragThrough(bench.editor.view(), {{0, 1}});
        QTRY_COMPARE(bench.label("verdictTitle"), "One solution");
        trigger(bench.editor, "tool-pencil");
        dragThrough(bench.editor.view(), {{0, 1}});
        trigger(bench.editor, "unlockAll");
        QVERIFY(bench.document.puzzle().clues.givens == (Givens{{{0, 1}, 1}}));
        bench.document.undoStack().setIndex(0);
        QTRY_VERIFY(bench.label("verdictTitle").startsWith("More than one"));
    }

    void lockingAndGivingLeaveEachOtherAlone()
    {
        EditorBench bench("#./.#");
        const auto marksAfter = [&](const char *tool) {
            trigger(bench.editor, tool);
            dragThrough(bench.editor.view(), {{0, 1}});
            const Puzzle puzzle = bench.document.puzzle();
            return QString("%1 locked, %2 given")
                .arg(puzzle.lockedCells.size())
                .arg(puzzle.clues.givens.size());
        };
        QCOMPARE(marksAfter("tool-lock"), "1 locked, 0 given");
        QCOMPARE(marksAfter("tool-give"), "1 locked, 1 given");
        QCOMPARE(marksAfter("tool-give"), "1 locked, 0 given");
        QCOMPARE(marksAfter("tool-give"), "1 locked, 1 given");
        QCOMPARE(marksAfter("tool-lock"), "0 locked, 1 given");
        QCOMPARE(marksAfter("tool-lock"), "1 locked, 1 given");
    }

    void givenCellsCountInTheMapAndInLinks()
    {
        EditorBench bench("#./.#");
        trigger(bench.editor, "tool-give");
        dragThrough(bench.editor.view(), {{0, 0}});
        QTRY_COMPARE(bench.label("verdictTitle"), "One solution");
        trigger(bench.editor, "copyLink-tatham");
        QVERIFY(readPuzzles(QGuiApplication::clipboard()->text().toUtf8())->puzzles.front().clues.givens
                == (Givens{{{0, 0}, 1}}));
        QVERIFY(bench.banner.text().isEmpty());
        trigger(bench.editor, "copyLink-puzzlink");
        QVERIFY(bench.banner.text().contains("given cells"));

        trigger(bench.editor, "difficultyMap");
        const DifficultyLayer &layer = *bench.editor.findChild<DifficultyLayer *>();
        QTRY_VERIFY(layer.map());
        QVERIFY(!layer.describe({1, 1}).contains(layer.unfoundText()));
    }

    void aRetypedClueKeepsThePictureAndOffersTheSheet()
    {
        const QString rows = "###.#/#####/#####";
        EditorBench bench(rows);
        trigger(bench.editor, "editClue");
        auto &field = child<QLineEdit>(bench.editor, "clueField");
        QCOMPARE(field.text(), "3 1");
        QTest::keyClicks(&field, "1 3");
        QTest::keyClick(&field, Qt::Key_Return);
        QTRY_VERIFY(child<QPushButton>(bench.editor, "findTypo").isVisible());
        QCOMPARE(drawing(*bench.document.puzzle().disputedPicture), rows);
        bench.document.undoStack().undo();
        QCOMPARE(bench.shown(), rows);
    }

    void undoAndRedoPassOverAPictureThatWasFound()
    {
        EditorBench bench("##./...");
        bench.document.setClues({}, cluesOf(drawn("###/#..")));
        QTRY_COMPARE(bench.shown(), "###/#..");
        dragThrough(bench.editor.view(), {{1, 1}});
        bench.document.undoStack().setIndex(0);
        QCOMPARE(bench.shown(), "##./...");
        bench.document.undoStack().setIndex(2);
        QCOMPARE(bench.shown(), "###/##.");
    }

    void theAuthorsPictureOutlivesOneThatWasFound()
    {
        EditorBench bench("##./...");
        Clues clues = cluesOf(drawn("###/#.."));
        bench.document.setClues({}, clues);
        QTRY_COMPARE(bench.shown(), "###/#..");
        clues.rows = cluesOf(drawn("###/###")).rows;
        bench.document.setClues({}, clues);
        QVERIFY(bench.document.puzzle().disputedPicture == drawn("##./..."));
    }

    void aPlayerStartsWithTheGivensAndCannotChangeThem()
    {
        const Home home;
        PlayPage page({.clues = cluesOf(drawn("#../.#."), {{{0, 1}}})});
        showWindow(page);
        dragThrough(page.gridView(), {{0, 1}}, Qt::RightButton);
        dragThrough(page.gridView(), {{1, 1}});
        QCOMPARE((page.gridView().cellModel().cells()[{0, 1}]), crossMark);
        trigger(page, "restart");
        QVERIFY(page.gridView().cellModel().cells()
                == painted(Marks({3, 2}), std::array{Cell{0, 1}}, crossMark));
    }

    void aPlayerOfCluesWithoutASolutionGetsTheSheet()
    {
        const Home home;
        PuzzleDocument document({.clues = {{{{2}}, {}}, {{{1}}, {}}}});
        document.setMode(solvingMode);
        PuzzlePage page(document);
        showWindow(page);
        QTRY_VERIFY(!page.gridView());
        QTRY_COMPARE(child<QLabel>(page, "reviewTitle").text(), "No solution");
    }
};

GRIDWRIGHT_GUI_TEST(TestFixing)

} // namespace tst_fixing

#include "tst_fixing.moc"
