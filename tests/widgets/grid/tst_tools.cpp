#include "model/grid/transforms.h"
#include "model/nonogram/puzzle/picture_model.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"
#include "tests/ui/ui.h"
#include "widgets/grid/tool_box.h"

#include <QBoxLayout>
#include <QUndoStack>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_tools {

namespace {

struct Bench
{
    explicit Bench(const QString &rows)
    {
        picture.setPalette(paletteOf(2));
        picture.setCells(drawn(rows));
        auto *layout = new QHBoxLayout(&window);
        tools.addWithViewTo(*layout);
        showWindow(window);
        view.setFocus();
    }

    void key(Qt::Key which) { QTest::keyClick(&view, which); }
    QString shown() const { return drawing(picture.cells()); }

    QUndoStack history;
    PictureModel picture{history};
    QWidget window;
    GridView view{picture};
    ToolBox tools{view};
};

const QString blank = "...../...../...../...../.....";

} // namespace

class TestTools : public QObject
{
    Q_OBJECT

private slots:
    void aDragIsOneUndoStep_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QList<Cell>>("path");
        QTest::addColumn<bool>("shift");
        QTest::addColumn<QString>("after");
        const auto row = [](const char *name, const QString &keys, const QString &before,
                            const QList<Cell> &path, const QString &after, bool shift = false) {
            QTest::newRow(name) << keys << before << path << shift << after;
        };
        row("a fast pencil leaves no gaps", "", blank, {{0, 0}, {4, 4}}, "#..../.#.../..#../...#./....#");
        row("off the grid and back", "", ".../...", {{0, 1}, {0, 5}, {1, 5}, {1, 2}}, ".##/..#");
        row("a drag from ink paints", "", "#.#/###", {{0, 0}, {0, 2}}, "###/###");
        row("so does one that comes back", "", "#..", {{0, 0}, {0, 1}, {0, 0}}, "##.");
        row("a click on ink clears it", "", "##", {{0, 0}}, ".#");
        row("a wide brush dabs", "..", "..../.#../....", {{1, 1}}, "###./###./###.");
        row("a round brush", "....", blank, {{2, 2}}, ".###./#####/#####/#####/.###.");
        row("a wide line, mirrored", "l..,m", "...../...../.....", {{0, 0}, {1, 0}}, "##.##/##.##/##.##");
        row("starting on another ink paints", "", "b.b", {{0, 0}, {0, 1}}, "aab");
        row("Shift keeps to the row", "", "..../....", {{0, 0}, {0, 1}, {1, 3}}, "####/....", true);
        row("eraser", "e", ".##/###", {{0, 0}, {0, 1}}, "..#/###");
        row("a line forgets its earlier ends", "l", ".../.../...", {{0, 0}, {0, 2}, {2, 0}}, "#../#../#..");
        row("rectangle", "r", blank, {{3, 3}, {0, 0}}, "####./#..#./#..#./####./.....");
        row("a rectangle over the edge", "r", ".../.../...", {{0, 0}, {2, 5}}, "###/#../###");
        row("square", "rg", ".../.../...", {{0, 0}, {0, 1}}, "##./##./...", true);
        row("ellipse", "o", blank, {{0, 0}, {4, 4}}, ".###./#...#/#...#/#...#/.###.");
        row("filled ellipse", "og", blank, {{0, 0}, {4, 4}}, ".###./#####/#####/#####/.###.");
        row("fill", "f", "..b./.b../b...", {{0, 0}}, "aab./ab../b...");
        row("mirror", "m", "..../....", {{0, 0}}, "#..#/....");
        row("both mirrors", "mn", "..../....", {{0, 1}}, ".##./.##.");
    }

    void aDragIsOneUndoStep()
    {
        QFETCH(QString, keys);
        QFETCH(QString, before);
        QFETCH(QList<Cell>, path);
        QFETCH(bool, shift);
        Bench bench(before);
        QTest::keyClicks(&bench.view, keys);
        dragThrough(bench.view, path, Qt::LeftButton, shift ? Qt::ShiftModifier : Qt::NoModifier);
        QTEST(bench.shown(), "after");
        QCOMPARE(bench.history.count(), 1);
        bench.history.undo();
        QCOMPARE(bench.shown(), before);
    }

    void theRightButtonErases()
    {
        Bench bench(".ab");
        dragThrough(bench.view, {{0, 0}, {0, 2}}, Qt::RightButton);
        QCOMPARE(bench.shown(), "...");
    }

    void escapeCancelsAShape()
    {
        Bench bench("...");
        bench.key(Qt::Key_L);
        pressAt(bench.view, {0, 0});
        moveTo(bench.view, {0, 2});
        QCOMPARE(bench.shown(), "###");
        bench.key(Qt::Key_Escape);
        moveTo(bench.view, {0, 1});
        releaseAt(bench.view, {0, 1});
        QCOMPARE(bench.shown(), "...");
        QCOMPARE(bench.history.count(), 0);
    }

    void thePickerTakesAnInk()
    {
        Bench bench("b.");
        bench.key(Qt::Key_I);
        dragThrough(bench.view, {{0, 0}});
        bench.key(Qt::Key_P);
        dragThrough(bench.view, {{0, 1}});
        QCOMPARE(bench.shown(), "bb");
    }

    void theKeyboardPaintsAndDrags()
    {
        Bench bench("..../....");
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Right, Qt::Key_Space, Qt::Key_Space})
            bench.key(key);
        QCOMPARE(bench.shown(), "#.../....");
        for (const Qt::Key key :
             {Qt::Key_R, Qt::Key_Right, Qt::Key_Return, Qt::Key_End, Qt::Key_Down, Qt::Key_Return})
            bench.key(key);
        QCOMPARE(bench.shown(), "#.##/..##");
        bench.key(Qt::Key_Backspace);
        QCOMPARE(bench.shown(), "#.##/..#.");
    }

    void aSpareEnterAfterTheMousePaintsNothing()
    {
        Bench bench("....");
        dragThrough(bench.view, {{0, 1}});
        bench.key(Qt::Key_Return);
        bench.key(Qt::Key_Return);
        QCOMPARE(bench.shown(), ".#..");
    }

    void aMovedSelectionFloatsOverWhatItHides()
    {
        Bench bench("aa.b.");
        bench.key(Qt::Key_S);
        dragThrough(bench.view, {{0, 0}, {0, 1}});
        dragThrough(bench.view, {{0, 0}, {0, 2}});
        QCOMPARE(bench.shown(), "..##.");
        dragThrough(bench.view, {{0, 2}, {0, 4}});
        QCOMPARE(bench.shown(), "...ba");
        dragThrough(bench.view, {{0, 4}, {0, 1}});
        QCOMPARE(bench.shown(), ".aab.");
        bench.history.setIndex(0);
        QCOMPARE(bench.shown(), "aa.b.");
    }

    void theLassoTakesWhatItGoesAround()
    {
        Bench bench("aaaa/aaaa/aaaa/aaaa");
        bench.key(Qt::Key_Q);
        dragThrough(bench.view, {{0, 0}, {3, 0}, {3, 3}});
        SelectTool &selection = bench.tools.selection();
        QCOMPARE(drawing(selection.selectedCells()), "#.../##../###./####");
        QVERIFY(!selection.coversGrid());
        selection.recolor({}, [](const CellGrid &grid) { return CellGrid(grid.size(), 2); });
        QCOMPARE(bench.shown(), "baaa/bbaa/bbba/bbbb");
        selection.rearrange({}, [](const CellGrid &grid) { return flipped(grid, Qt::Horizontal); });
        QCOMPARE(bench.shown(), ".aab/..bb/.bbb/bbbb");
        selection.clearSelectedCells();
        QCOMPARE(bench.shown(), ".###/..##/...#/....");
    }

    void theWandTakesOnePieceAndShiftAddsAnother()
    {
        Bench bench("ab.a/aa..");
        trigger(bench.tools, "option-opaque-paste");
        for (const Qt::Key key :
             {Qt::Key_W, Qt::Key_Space, Qt::Key_Return, Qt::Key_Right, Qt::Key_Left, Qt::Key_Return})
            bench.key(key);
        QCOMPARE(drawing(bench.tools.selection().selectedCells()), "#./##");
        QCOMPARE(bench.shown(), "ab.a/aa..");
        dragThrough(bench.view, {{0, 3}}, Qt::LeftButton, Qt::ShiftModifier);
        bench.tools.selection().clearSelectedCells();
        QCOMPARE(bench.shown(), ".b../....");
    }

    void theBarShowsTheOptionsOfTheToolAndLeavesTheGridAlone()
    {
        Bench bench(blank);
        const QRect place = bench.view.geometry();
        QString options;
        for (const char key : {'p', 'r', 'f', 'w'}) {
            QTest::keyClick(&bench.view, key);
            QCoreApplication::processEvents();
            QCOMPARE(bench.view.geometry(), place);
            for (const char *name : {"brushSize", "option-filledButton", "option-opaque-pasteButton"})
                options += child<QWidget>(bench.window, name).isVisible() ? u'x' : u'-';
            options += u' ';
        }
        QCOMPARE(options, "x-- xx- --- --x ");
    }

    void pasteLeavesWhatIsUnderEmptyCells()
    {
        Bench bench("bbbb.");
        bench.tools.paste(drawn("a.a"));
        QCOMPARE(bench.shown(), "abab.");
        dragThrough(bench.view, {{0, 0}, {0, 1}});
        QCOMPARE(bench.shown(), "baba.");
        QCOMPARE(drawing(bench.tools.selection().selectedCells()), "#.#");
        bench.tools.selection().clearSelectedCells();
        QCOMPARE(bench.shown(), "bbbb.");
    }

    void opaquePasteErasesAndAppliesToWhatFloats()
    {
        Bench bench("bbbb.");
        bench.tools.paste(drawn("a.a"));
        trigger(bench.tools, "option-opaque-paste");
        QCOMPARE(bench.shown(), "a.ab.");
        bench.history.undo();
        QCOMPARE(bench.shown(), "abab.");
        bench.tools.paste(drawn("..a"));
        QCOMPARE(bench.shown(), "..ab.");
    }

    void undoingAMoveLeavesNoOutlineWhereTheCellsWere()
    {
        Bench bench("aa../....");
        bench.key(Qt::Key_S);
        dragThrough(bench.view, {{0, 0}, {0, 1}});
        dragThrough(bench.view, {{0, 0}, {1, 2}});
        QCOMPARE(bench.tools.selection().area(), QRect(2, 1, 2, 1));
        bench.history.undo();
        QVERIFY(bench.tools.selection().area().isNull());
    }

    void aSelectionIsTransformedAroundItsCentre()
    {
        Bench bench("...b/aab./....");
        bench.key(Qt::Key_S);
        dragThrough(bench.view, {{1, 0}, {1, 2}});
        bench.tools.selection().rearrange(
            {}, [](const CellGrid &grid) { return rotated(grid, Turn::Clockwise); });
        QCOMPARE(bench.shown(), ".a.b/.a../.b..");
        bench.tools.selection().clearSelectedCells();
        QCOMPARE(bench.shown(), "...b/..../....");
        bench.key(Qt::Key_Escape);
        QVERIFY(bench.tools.selection().area().isNull());
    }
};

GRIDWRIGHT_GUI_TEST(TestTools)

} // namespace tst_tools

#include "tst_tools.moc"
