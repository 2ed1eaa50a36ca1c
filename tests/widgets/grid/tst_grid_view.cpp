#include "model/nonogram/puzzle/picture_model.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"
#include "tests/ui/listener.h"
#include "tests/ui/ui.h"
#include "widgets/grid/drawing_tools.h"
#include "widgets/nonogram/clues/clue_grid_view.h"
#include "widgets/nonogram/clues/clue_tiles.h"
#include "widgets/nonogram/clues/line_ruler.h"

#include <QToolTip>
#include <QUndoStack>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_grid_view {

namespace {

struct Bench
{
    explicit Bench(Picture cells)
    {
        clues.follow(picture);
        picture.setCells(std::move(cells));
        view.input().setTool(&pencil);
        showWindow(view, {700, 500});
    }

    void zoomAt(QPoint point, int notches)
    {
        QWheelEvent wheel(point, view.viewport()->mapToGlobal(point), {}, {0, 120 * notches}, Qt::NoButton,
                          Qt::ControlModifier, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(view.viewport(), &wheel);
        QCoreApplication::processEvents();
    }

    QUndoStack history;
    PictureModel picture{history};
    ClueModel clues;
    Brush brush;
    PencilTool pencil{picture, brush, "Pencil"};
    ClueGridView view{picture, clues};
};

} // namespace

class TestGridView : public QObject
{
    Q_OBJECT

private slots:
    void anySizeOpensFitted()
    {
        for (const QSize size :
             {QSize(1, 1), QSize(25, 20), QSize(1000, 3), QSize(2, 1000), QSize(1000, 1000)}) {
            const Bench bench{Picture(size)};
            const QRectF grid = bench.view.gridGeometry().rectOf({{}, size});
            QVERIFY(QRectF(bench.view.viewport()->rect()).contains(grid));
            QVERIFY(size.width() == 1 || grid.width() > 400 || grid.height() > 300);
        }
    }

    void cellsArePaintedWhereTheMouseFindsThem()
    {
        Random random(3);
        Bench bench(randomPicture(random, {90, 70}));
        for (int zoom = 0; zoom < 4; ++zoom) {
            const QImage shot = bench.view.viewport()->grab().toImage();
            const GridGeometry &grid = bench.view.gridGeometry();
            forEachCell(grid.cellsIn({380, 260, 100, 100}), [&](Cell cell) {
                QVERIFY(grid.cellAt(centreOf(bench.view, cell)) == cell);
                QCOMPARE(shot.pixelColor(centreOf(bench.view, cell)),
                         bench.picture.color(bench.picture.cells()[cell]));
            });
            bench.zoomAt({430, 310}, 3);
        }
    }

    void cluesChangeDuringAStrokeAndTheGridStaysPut()
    {
        Bench bench(Picture({41, 3}));
        const GridGeometry before = bench.view.gridGeometry();
        pressAt(bench.view, {0, 0});
        for (int column = 1; column < 41; ++column)
            moveTo(bench.view, {column % 2, column});
        bench.zoomAt({300, 200}, 2);
        QCOMPARE(bench.clues.clues().rows[0].size(), 21U);
        QVERIFY(bench.view.gridGeometry() == before);
        releaseAt(bench.view, {0, 40});
        QVERIFY(bench.view.gridGeometry() == before);
    }

    void onlyTheUserMovesTheGrid()
    {
        Bench bench(Picture({30, 30}));
        bench.view.setShowsInkLetters(true);
        const GridGeometry before = bench.view.gridGeometry();
        for (int place = 0; place < 30; place += 2) {
            dragThrough(bench.view, {{29, place}});
            dragThrough(bench.view, {{place, 29}});
            QCoreApplication::processEvents();
            QVERIFY(bench.view.gridGeometry() == before);
        }
        QCOMPARE(bench.clues.clues().rows[29].size(), 15U);
        for (const int step : {0, bench.history.count()}) {
            bench.history.setIndex(step);
            QVERIFY(bench.view.gridGeometry() == before);
        }
        bench.picture.setPalette(paletteOf(2)); // Which brings out the letters.
        dragThrough(bench.view, {{5, 5}});
        QVERIFY(bench.view.gridGeometry() == before);

        bench.view.showWholeGrid();
        QVERIFY(bench.view.gridGeometry() != before);
    }

    void spareRoomDoesNotCostTheCluesTheirNumbers()
    {
        const Bench bench(Picture({40, 40}));
        QVERIFY(bench.view.gridGeometry().cellSize >= ClueTiles::minThickness);
    }

    void aBarGrowsIntoTheMargin()
    {
        Bench bench(Picture({20, 20}));
        const auto &bar = child<QWidget>(bench.view, "rowClues");
        const QRect before = bar.geometry();
        for (int column = 0; column < 20; column += 2)
            dragThrough(bench.view, {{0, column}});
        QCOMPARE(bar.geometry().right(), before.right());
        QVERIFY(bar.width() > before.width());
        QVERIFY(bar.x() >= 0);
    }

    void linesAreNumberedFromOne()
    {
        const Bench bench(Picture({4, 3}));
        QCOMPARE(child<LineRuler>(bench.view, "rowNumbers").numbers(), (QList{1, 2, 3}));
        QCOMPARE(child<LineRuler>(bench.view, "columnNumbers").numbers(), (QList{1, 2, 3, 4}));
    }

    void thinLinesGetRoundNumbersAndTheHoveredOnesTheirOwn()
    {
        Bench bench(Picture({100, 100}));
        const auto &rows = child<LineRuler>(bench.view, "rowNumbers");
        moveTo(bench.view, {42, 7});
        bench.view.setMarkedLine(Line{Axis::Row, 76});
        QList<int> numbers = rows.numbers();
        QVERIFY(numbers.removeOne(43));
        QVERIFY(numbers.removeOne(77));
        QVERIFY(numbers.contains(100));
        QVERIFY(std::ranges::all_of(numbers, [](int number) { return number == 1 || number % 5 == 0; }));
    }

    void numbersStayInSightWhileScrolled()
    {
        Bench bench(Picture({100, 100}));
        bench.zoomAt({400, 300}, 9);
        const Cell middle = bench.view.gridGeometry().cellAt({400, 300});
        for (const auto &[name, index] :
             {std::pair("rowNumbers", middle.row), std::pair("columnNumbers", middle.column)}) {
            const auto &ruler = child<LineRuler>(bench.view, name);
            QVERIFY(bench.view.viewport()->rect().contains(ruler.geometry()));
            QVERIFY(ruler.numbers().contains(index + 1));
            QVERIFY(!ruler.numbers().contains(1));
        }
    }

    void theHoveredRowAndColumnAreLit()
    {
        Bench bench(Picture({4, 3}));
        const auto lit = [&bench] {
            const QImage shot = bench.view.viewport()->grab().toImage();
            Picture cells({4, 3});
            forEachCell(cells.area(), [&](Cell cell) {
                cells[cell] = shot.pixelColor(centreOf(bench.view, cell)) == Qt::white ? 0 : 1;
            });
            return drawing(cells);
        };
        moveTo(bench.view, {1, 2});
        QCOMPARE(lit(), "..#./####/..#.");
        QTest::keyClick(&bench.view, Qt::Key_Right);
        QCOMPARE(lit(), "####/.#../.#..");

        dragThrough(bench.view, {{0, 0}, {0, 1}});
        QCOMPARE(bench.view.viewport()->grab().toImage().pixelColor(centreOf(bench.view, {0, 0})), Qt::black);
    }

    void zoomKeepsTheCellUnderThePointerAndTheCluesPinned()
    {
        Bench bench(Picture({100, 100}));
        bench.zoomAt({400, 300}, 5);
        const Cell under = bench.view.gridGeometry().cellAt({400, 300});
        const QPoint point = centreOf(bench.view, under);
        bench.zoomAt(point, 4);
        QVERIFY(bench.view.gridGeometry().cellAt(point) == under);
        QCOMPARE(child<QWidget>(bench.view, "rowClues").x(), 0);
        QCOMPARE(child<QWidget>(bench.view, "columnClues").y(), 0);

        const QPointF origin = bench.view.gridGeometry().origin;
        QTest::mousePress(bench.view.viewport(), Qt::MiddleButton, {}, point);
        QTest::mouseMove(bench.view.viewport(), point + QPoint(30, -20));
        QTest::mouseRelease(bench.view.viewport(), Qt::MiddleButton, {}, point);
        QCOMPARE(bench.view.gridGeometry().origin, origin + QPointF(30, -20));
        QCOMPARE(bench.history.count(), 0);
    }

    void theCursorIsKeptClearOfTheClues()
    {
        Bench bench(Picture({100, 100}));
        bench.zoomAt({400, 300}, 9);
        for (const Qt::Key key : {Qt::Key_End, Qt::Key_PageDown, Qt::Key_Home, Qt::Key_PageUp}) {
            QTest::keyClick(&bench.view, key);
            const QPoint point = centreOf(bench.view, bench.view.cursorCell());
            QVERIFY(bench.view.viewport()->rect().contains(point));
            QVERIFY(!bench.view.viewport()->childAt(point));
        }
    }

    void aTooltipHasTheWholeOfALongClue()
    {
        const Bench bench(drawn(QString("#.").repeated(60) + "###"));
        auto &bar = child<QWidget>(bench.view, "rowClues");
        const QPoint point(5, centreOf(bench.view, {0, 0}).y() - bar.y());
        QHelpEvent help(QEvent::ToolTip, point, bar.mapToGlobal(point));
        QCoreApplication::sendEvent(&bar, &help);
        QVERIFY(QToolTip::text().contains(QString("1 ").repeated(60) + "3"));
    }

    void aScreenReaderGetsTheCellItsValueAndItsClues()
    {
        Bench bench(drawn("##.#/..../.###"));
        bench.view.setFocus();

        QTest::keyClick(&bench.view, Qt::Key_Right);
        QTRY_COMPARE(spokenCell(bench.view), "Row 1, column 2: filled. Row clue: 2 1. Column clue: 1 1.");
    }
};

GRIDWRIGHT_GUI_TEST(TestGridView)

} // namespace tst_grid_view

#include "tst_grid_view.moc"
