#include "model/grid/shapes.h"
#include "model/grid/transforms.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_grid {

namespace {

Picture pictureOf(QSize size, const std::vector<Cell> &cells)
{
    Picture picture(size);
    for (const Cell cell : cells)
        picture[cell] = 1;
    return picture;
}

} // namespace

class TestGrid : public QObject
{
    Q_OBJECT

private slots:
    void transformsMoveCells()
    {
        const Picture picture = drawn("ab./..c");
        QCOMPARE(drawing(flipped(picture, Qt::Horizontal)), ".ba/c..");
        QCOMPARE(drawing(flipped(picture, Qt::Vertical)), "..c/ab.");
        QCOMPARE(drawing(rotated(picture, Turn::Clockwise)), ".a/.b/c.");
        QCOMPARE(drawing(rotated(picture, Turn::CounterClockwise)), ".c/b./a.");
        QCOMPARE(drawing(shifted(picture, {1, 0})), ".ab/c..");
        QCOMPARE(drawing(reframed(picture, {1, -1, 3, 2})), ".../b..");
        QCOMPARE(drawing(scaled(picture, {6, 2})), "aabb../....cc");
        QCOMPARE(usedArea(drawn("..../.#../..#.")), QRect(1, 1, 2, 2));
    }

    void linesHaveNoGaps()
    {
        Random random(1);
        for (int round = 0; round < 500; ++round) {
            const Cell from{random.between(-20, 20), random.between(-20, 20)};
            const Cell to{random.between(-20, 20), random.between(-20, 20)};
            const std::vector<Cell> cells = lineCells(from, to);
            QVERIFY(cells.front() == from && cells.back() == to);
            for (std::size_t index = 1; index < cells.size(); ++index) {
                const QPoint step = cells[index].point() - cells[index - 1].point();
                QCOMPARE(std::max(std::abs(step.x()), std::abs(step.y())), 1);
            }
        }
    }

    void ellipsesAreSymmetricAndTouchEverySide()
    {
        forEachCell({1, 1, 24, 24}, [](Cell corner) {
            const QSize size(corner.column, corner.row);
            for (const ShapeStyle style : {ShapeStyle::Outline, ShapeStyle::Filled}) {
                const Picture ellipse = pictureOf(size, ellipseCells({{}, size}, style, {{}, size}));
                QCOMPARE(usedArea(ellipse), ellipse.area());
                QVERIFY(ellipse == flipped(ellipse, Qt::Horizontal)
                        && ellipse == flipped(ellipse, Qt::Vertical));
            }
        });
    }

    void anOutlineIsWhatTouchesTheOutside()
    {
        Random random(2);
        const QSize size(30, 30);
        for (int round = 0; round < 300; ++round) {
            const QRect area(random.between(1, 9), random.between(1, 9), random.between(1, 20),
                             random.between(1, 20));
            const QRect clip(random.below(9), random.below(9), random.between(1, 21), random.between(1, 21));
            const auto shape = round % 2 ? ellipseCells : rectangleCells;
            const Picture filled = pictureOf(size, shape(area, ShapeStyle::Filled, area));
            std::vector<Cell> expected;
            forEachCell(area & clip, [&](Cell cell) {
                if (filled[cell]
                    && !std::ranges::all_of(cell.neighbours(), [&](Cell next) { return filled[next]; }))
                    expected.push_back(cell);
            });
            QVERIFY(shape(area, ShapeStyle::Outline, clip) == expected);
        }
    }

    void floodStopsAtCorners()
    {
        const Picture picture = drawn("..#./.#../#...");
        const auto reached = floodCells(picture, {0, 0}, [](Ink ink) { return ink == backgroundInk; });
        QCOMPARE(drawing(pictureOf(picture.size(), reached)), "##../#.../....");
    }
};

GRIDWRIGHT_TEST(TestGrid)

} // namespace tst_grid

#include "tst_grid.moc"
