#include "model/grid/lines.h"
#include "model/nonogram/pages/correction.h"
#include "model/nonogram/repair/regrade.h"
#include "tests/support/pages.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QPainter>
#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_pages {

namespace {

Picture puzzleOf(QSize size, int seed = 1)
{
    return randomPuzzle(size, Grade::Easy, seed, {}).value();
}

bool readsAs(const std::optional<Page> &page, const Clues &clues)
{
    return page && page->isCertain() && page->clues == clues;
}

} // namespace

class TestPages : public QObject
{
    Q_OBJECT

private slots:
    void readsSeededPagesAndNoneWrongly()
    {
        constexpr int count = 20;
        int exact = 0;
        for (int seed = 0; seed < count; ++seed) {
            Random random(1000 + seed);
            const Clues clues = cluesOf(puzzleOf({random.between(8, 18), random.between(8, 18)}, seed));
            const QImage drawn = drawnPage(clues, randomPageStyle(random));
            const auto page = readPage(seed % 2 == 0 ? drawn : photographed(drawn, random));
            QVERIFY2(!page || !page->isCertain() || page->clues == clues, qPrintable(QString::number(seed)));
            exact += readsAs(page, clues);
        }
        // The benchmark holds the rate; this leaves room for other versions of the fonts.
        QVERIFY(exact >= count - 3);
    }

    void readsColourPuzzles_data()
    {
        QTest::addColumn<bool>("isBoxed");
        QTest::newRow("on coloured boxes") << true;
        QTest::newRow("in coloured numbers") << false;
    }

    void readsColourPuzzles()
    {
        QFETCH(bool, isBoxed);
        Picture picture = puzzleOf({12, 10});
        forEachCell(picture.area(),
                    [&](Cell cell) { picture[cell] *= 1 + (cell.row / 3 + cell.column / 4) % 3; });
        const Cell filled = differingCells(picture, Picture(picture.size())).back();
        Page::Marks marks(picture.size());
        marks[filled] = picture[filled];
        const QList<QColor> inks{QColor(20, 20, 20), QColor(210, 40, 40), QColor(220, 180, 0)};
        const auto page = readPage(
            drawnPage(cluesOf(picture), {.isBold = true, .isBoxed = isBoxed, .marks = marks, .inks = inks}));
        QVERIFY(page && page->isCertain() && hasClues(*page, cluesOf(picture)));
        QCOMPARE(std::ranges::count(page->marks.values(), std::optional<Ink>()), 12 * 10 - 1);
        QVERIFY(colorDistance(page->palette.color(page->marks[filled].value()).rgb(),
                              inks[picture[filled] - 1].rgb())
                < 2000);
    }

    void readsThePlayersMarks_data()
    {
        QTest::addColumn<bool>("isDark");
        QTest::newRow("light") << false;
        QTest::newRow("dark") << true;
    }

    void readsThePlayersMarks()
    {
        QFETCH(bool, isDark);
        const Picture picture = puzzleOf({12, 10});
        Random random(2);
        Page::Marks marks(picture.size());
        forEachCell(picture.area(), [&](Cell cell) {
            const bool isMistake = cell == Cell{4, 4};
            if (random.chance(0.5) || isMistake)
                marks[cell] = (picture[cell] == 1) != isMistake ? Ink{1} : backgroundInk;
        });
        const auto page = readPage(drawnPage(cluesOf(picture), {.isDark = isDark, .marks = marks}));
        QVERIFY(readsAs(page, cluesOf(picture)));
        QVERIFY(page->marks == marks);
    }

    void tellsWhereEachNumberAndTheGridAre()
    {
        const Clues clues = cluesOf(puzzleOf({10, 8}));
        const PageStyle style;
        const auto page = readPage(drawnPage(clues, style));
        QVERIFY(readsAs(page, clues));
        QVERIFY(std::abs(QLineF(page->corners[0], page->corners[1]).dx() - 10 * style.cellSide) < 3);
        const double side = page->grid.width() / 10;
        for (const Page::Number &number : page->numbers) {
            const QPointF place = (number.box.center() - page->grid.topLeft()) / side;
            QCOMPARE(static_cast<int>(number.line.axis == Axis::Row ? place.y() : place.x()),
                     number.line.index);
        }
        const auto inFirstRow = std::ranges::count(page->numbers, Line{Axis::Row, 0}, &Page::Number::line);
        QCOMPARE(inFirstRow, std::ssize(clues.rows.front()));
    }

    void doesNotMendAMisprintByLeavingNumbersOut()
    {
        const Clues right = cluesOf(puzzleOf({12, 12}));
        for (int row = 0; row < 12; row += 3) {
            Clues misprinted = right;
            if (minimumLength(right.rows[row]) + 2 > 12)
                continue;
            misprinted.rows[row].insert(misprinted.rows[row].begin(), Run{1});
            const auto page = readPage(drawnPage(misprinted));
            QVERIFY(page && !page->isCertain());
        }
    }

    void keepsTheNumbersOfAPageThatOnlyLeavingMostOutWouldSolve()
    {
        Clues misprinted = cluesOf(Picture({4, 4}, 1));
        misprinted.rows[1] = {Run{2}};
        pages::PuzzleGuesses guesses{misprinted.size()};
        for (const Line line : allLines(guesses.size))
            guesses.lines[line] = {{misprinted[line]}, {.cost = 5, .omitsNumber = true}};
        const pages::Correction correction = pages::correct(guesses, {});
        QCOMPARE(correction.clues, misprinted);
        QVERIFY(!correction.doubtfulLines.empty());
    }

    void doesNotPassOffABlottedNumber()
    {
        const Clues clues = cluesOf(puzzleOf({10, 10}));
        QImage image = drawnPage(clues);
        const QPolygonF corners = readPage(image)->corners;
        const int side = PageStyle().cellSide;
        QPainter(&image).fillRect(QRectF(corners[0] + QPointF(-0.65, 5.25) * side, QSizeF(0.3, 0.5) * side),
                                  Qt::black);
        const auto page = readPage(image);
        QVERIFY(page);
        QVERIFY(!page->isCertain() || page->clues == clues);
    }

    void readsWithinCornersThatAreALittleOff()
    {
        const Clues clues = cluesOf(puzzleOf({13, 9}));
        const QImage image = drawnPage(clues, {.isBoxed = false});
        QPolygonF corners = readPage(image)->corners;
        corners[0] += QPointF(3, -2);
        corners[2] += QPointF(-2, 3);
        QVERIFY(readsAs(readPageWithin(image, corners), clues));
        std::swap(corners[0], corners[1]);
        QVERIFY(!readPageWithin(image, corners));
    }

    void takesNoOtherGridForAPage()
    {
        QImage image(400, 400, QImage::Format_RGB32);
        image.fill(Qt::white);
        QVERIFY(!readPage(image));
        QPainter painter(&image);
        forEachCell({1, 1, 9, 9},
                    [&](Cell cell) { painter.drawRect(QRect(cell.point() * 36, QSize(36, 36))); });
        QVERIFY(!readPage(image));
        QFont font("Liberation Sans");
        font.setPixelSize(22);
        painter.setFont(font);
        Random random(3);
        forEachCell({1, 1, 9, 9}, [&](Cell cell) {
            if (random.chance(0.4))
                painter.drawText(QRect(cell.point() * 36, QSize(36, 36)), Qt::AlignCenter,
                                 QString::number(random.between(1, 9)));
        });
        QVERIFY2(!readPage(image), "a sudoku");
        QVERIFY(!readPage(image.copy(0, 0, 400, 3)));
    }

    void givesNothingWhenStopped()
    {
        QVERIFY(!readPage(drawnPage(cluesOf(puzzleOf({8, 8}))), Stop().within(Seconds(0))));
    }
};

GRIDWRIGHT_GUI_TEST(TestPages)

} // namespace tst_pages

#include "tst_pages.moc"
