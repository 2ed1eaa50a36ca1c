#include "model/nonogram/editing/document_factories.h"
#include "tests/app/window/window_bench.h"
#include "tests/support/pages.h"
#include "tests/support/suite.h"
#include "widgets/nonogram/import/corner_view.h"
#include "widgets/nonogram/import/corners_dialog.h"
#include "widgets/nonogram/import/import_dialog.h"
#include "widgets/nonogram/play/play_page.h"
#include "widgets/nonogram/sheet/page_view.h"

#include <QBuffer>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_page_opening {

namespace {

const Clues house = cluesOf(drawn("....##..#./...####.#./..#######./.########./##########/"
                                  ".#..##..#./.#..##..#./.########./.###..###./.###..###."));

QByteArray pngOf(const QImage &image)
{
    QBuffer png;
    image.save(&png, "PNG");
    return png.data();
}

Page::Marks someMarks()
{
    Page::Marks marks(house.size());
    marks[{4, 2}] = marks[{4, 3}] = Ink{1};
    marks[{0, 0}] = backgroundInk;
    return marks;
}

/// The house with the middle number of row 6 misread, in cells of 20 pixels.
PageReading misreadHouse()
{
    constexpr Line misread{Axis::Row, 5};
    Page page{.clues = house, .doubtfulLines = {misread}, .marks = someMarks(), .grid = {100, 100, 200, 200}};
    page.clues[misread][1].length = 3;
    page.straightened = QImage(300, 300, QImage::Format_RGB32);
    page.straightened.fill(Qt::white);
    for (const Line line : allLines(house.size())) {
        const auto count = static_cast<int>(house[line].size());
        for (int index = 0; index < count; ++index) {
            const Cell cell = line.cell(index - count);
            page.numbers.push_back({line, QRectF(100 + 20 * cell.column, 100 + 20 * cell.row, 20, 20),
                                    line == misread && index == 1});
        }
    }
    return {page, {.bytes = pngOf(page.straightened)}};
}

struct PageBench : PuzzleBench
{
    void openMisread()
    {
        window.workspace().add(pageFactory(misreadHouse()).make(), Source::Origin::Pasted, {"misread"});
        editor().focusContent();
        settle(window);
    }
    void choose(const QString &text) const
    {
        for (QPushButton *button : editor().banner().findChildren<QPushButton *>()) {
            if (button->text().startsWith(text))
                return button->click();
        }
        QFAIL(qPrintable(text));
    }
    QLineEdit &field() const { return child<QLineEdit>(editor(), "sheetField"); }
    const Marks &marks() const { return child<PlayPage>(editor(), {}).session().marks().cells(); }
};

} // namespace

class TestPageOpening : public QObject
{
    Q_OBJECT

private slots:
    void aPageOpensToBeSolvedAndIsNeverOverwritten()
    {
        PageBench bench;
        bench.open("shot.png", pngOf(drawnPage(house, {.marks = someMarks()})));
        QCOMPARE(bench.document().shownClues(), house);
        QVERIFY(bench.document().isBeingSolved());
        QVERIFY(bench.document().isModified());
        QVERIFY(bench.message().contains("read from the image"));
        QCOMPARE(bench.marks(), marksFromPage({.marks = someMarks()}));
        bench.editor().undoStack().undo();
        QVERIFY(!hasMarks(bench.marks()));
        bench.run("save");
        QVERIFY(awaitDialog<QFileDialog>().selectedFiles().first().endsWith("shot.pbn"));
    }

    void storedProgressIsNotReplacedUnasked()
    {
        PageBench bench;
        const QByteArray shot = pngOf(drawnPage(house, {.marks = someMarks()}));
        bench.open("first.png", shot);
        Marks progress = bench.marks();
        progress[{4, 4}] = 1;
        child<PlayPage>(bench.editor(), {}).session().takeMarks({}, progress);
        trigger(bench.editor(), "drawMode");
        bench.open("again.png", shot);
        QCOMPARE(bench.marks(), progress);
        bench.choose("Take the Marks");
        QCOMPARE(bench.marks(), marksFromPage({.marks = someMarks()}));
    }

    void aPictureLeavesCorrectedCluesOpen()
    {
        PageBench bench;
        bench.openMisread();
        QTest::keyClicks(&bench.field(), "2");
        auto &play = child<QPushButton>(bench.editor(), "play");
        QTRY_VERIFY(play.isEnabled());
        play.click();
        bench.choose("Make a Picture");
        const QPointer dialog = &awaitDialog<ImportDialog>();
        QTRY_VERIFY(!dialog || !dialog->isVisible() || (dialog->accept(), false));
        QCOMPARE(namesIn(bench.window).size(), 3);
    }

    void pastedPixelsAreReadAndCanBeCompared()
    {
        PageBench bench;
        QApplication::clipboard()->setImage(drawnPage(house));
        bench.window.workspace().add(std::make_unique<CluesDocument>(), Source::Origin::New);
        bench.run("paste");
        QCOMPARE(bench.document().shownClues(), house);
        bench.choose("Compare");
        QVERIFY(child<PageView>(bench.editor(), "pageView").isVisible());
        QCOMPARE(bench.field().text(), "2 1");
        child<QPushButton>(bench.editor(), "play").click();
        QVERIFY(child<PlayPage>(bench.editor(), {}).isVisible());
    }

    void theSheetOffersTestSolveWhileItsCluesCanBePlayed()
    {
        PageBench bench;
        QApplication::clipboard()->setImage(drawnPage(house));
        bench.run("paste");
        bench.choose("Compare");
        const QAction &solve = child<QAction>(bench.editor(), "solveMode");
        QVERIFY(solve.isEnabled());
        QTest::keyClicks(&bench.field(), "99");
        QTRY_VERIFY(!solve.isEnabled());
        bench.field().selectAll();
        QTest::keyClicks(&bench.field(), "2 1");
        QTRY_VERIFY(solve.isEnabled());
        trigger(bench.editor(), "solveMode");
        QVERIFY(child<PlayPage>(bench.editor(), {}).isVisible());
    }

    void aPictureTakesThePlaceOfTheReading()
    {
        PageBench bench;
        bench.openMisread();
        bench.choose("Make a Picture");
        awaitDialog<ImportDialog>().reject();
        QVERIFY(!bench.message().isEmpty());
        bench.choose("Make a Picture");
        const QPointer dialog = &awaitDialog<ImportDialog>();
        QTRY_VERIFY(!dialog || !dialog->isVisible() || (dialog->accept(), false));
        QCOMPARE(namesIn(bench.window), QStringList({"start.pbn", "Untitled"}));
        QVERIFY(!bench.document().reading());
    }

    void oneKeyCorrectsTheFirstDoubtAndTheMarksComeAlong()
    {
        PageBench bench;
        bench.openMisread();
        QCOMPARE(bench.field().text(), "1 3 1");
        QCOMPARE(bench.field().selectedText(), "3");
        const auto &findings = child<QListWidget>(bench.editor(), "findings");
        QCOMPARE(findings.findItems("Row 6: is it", Qt::MatchStartsWith).size(), 1);
        QCOMPARE(*currentIn<CluesDocument>(bench.window).recoveryContent()(),
                 writeClueDraft(draftOf({.clues = misreadHouse().page.clues})));

        QTest::keyClicks(&bench.field(), "2");
        QCOMPARE(findings.count(), 0);
        auto &play = child<QPushButton>(bench.editor(), "play");
        QTRY_VERIFY(play.isEnabled());
        play.click();
        QCOMPARE(bench.document().shownClues(), house);
        QCOMPARE(bench.marks(), marksFromPage({.marks = someMarks()}));
    }

    void marksOfAnotherSizeAreDropped()
    {
        PuzzleDocument document(Puzzle::fromPicture(drawn("#.")));
        document.setReading(std::make_shared<PageReading>(misreadHouse()));
        QVERIFY(document.takeReadMarks().isEmpty());
    }

    void marksFollowASwapAndARenumberingOfInks()
    {
        const Puzzle read = Puzzle::fromPicture(drawn("abb/b../a.."), paletteOf(2));
        const Marks marks = drawn("ab./.../...");
        QCOMPARE(carriedOver(marks, read, transposed(read)), transposed(marks));
        const Puzzle oneInk{read.clues, {.inks = {read.palette.color(2)}}};
        QCOMPARE(carriedOver(marks, read, oneInk), drawn(".#./.../..."));
        QVERIFY(carriedOver(marks, read, Puzzle::fromPicture(drawn("###/###/###"))).isEmpty());
    }

    void aClickInTheImageSelectsThatNumber()
    {
        PageBench bench;
        bench.openMisread();
        auto &image = child<PageView>(bench.editor(), "pageView");
        // The lit row's three numbers and first cell make four squares.
        const QRect lit = image.litNumbers();
        QTest::mouseClick(&image, Qt::LeftButton, {},
                          {lit.left() + lit.width() * 5 / 8, lit.center().y() + 3 * lit.height()});
        QCOMPARE(bench.field().text(), "3 3");
        QCOMPARE(bench.field().selectionStart(), 2);
        QVERIFY(image.litNumbers().top() > lit.bottom());
    }

    void importImageOffersToReadWithinCorners()
    {
        PageBench bench;
        bench.window.workspace().importFile(nonogramGame,
                                            bench.home.write("shot.png", pngOf(drawnPage(house))));
        auto &asPuzzle = child<QPushButton>(awaitDialog<ImportDialog>(), "readAsPuzzle");
        QTRY_VERIFY(asPuzzle.isEnabled());
        asPuzzle.click();
        auto &read = child<QPushButton>(awaitDialog<CornersDialog>(), "read");
        QTRY_VERIFY_WITH_TIMEOUT(read.isEnabled(), 60'000);
        read.click();
        QTRY_VERIFY_WITH_TIMEOUT(!QApplication::activeModalWidget(), 60'000);
        QCOMPARE(bench.document().shownClues(), house);
    }

    void cornersMoveByKeyAndAnEmptyAreaIsSaidToBe()
    {
        PageBench bench;
        bench.openMisread();
        bench.choose("Set the Corners");
        auto &dialog = awaitDialog<CornersDialog>();
        auto &view = child<CornerView>(dialog, {});
        QTRY_COMPARE(view.corners().size(), 4);
        const QPolygonF before = view.corners();
        QTest::keyClick(&view, Qt::Key_Space);
        QTest::keyClick(&view, Qt::Key_Left);
        QCOMPARE(view.corners()[0], before[0]);
        QCOMPARE(view.corners()[1], before[1] - QPointF(3, 0));
        for (int count = 0; count < 100; ++count)
            QTest::keyClick(&view, Qt::Key_Left);
        QVERIFY(view.corners()[1].x() > before[0].x());

        dialog.accept();
        QTRY_VERIFY(child<Banner>(dialog, {}).text().contains("No puzzle was found"));
        QVERIFY(dialog.isVisible());
    }

    void aCollectionTakesTheCluesOrNamesTheDoubt()
    {
        PageBench bench;
        bench.window.nonogramTab().collect(
            {bench.home.write("good.png", pngOf(drawnPage(house))),
             bench.home.write("bad.png", pngOf(drawnPage(misreadHouse().page.clues)))});
        awaitDialog<QDialog>().accept();
        auto &collection = currentIn<CollectionDocument>(bench.window);
        QTRY_COMPARE_WITH_TIMEOUT(collection.partCount(), 1, 60'000);
        QCOMPARE(collection.member(0).puzzle->clues, house);
        QVERIFY((bench.message() + noticeIn(bench.window)).contains("bad.png: the image shows a nonogram"));
    }
};

GRIDWRIGHT_GUI_TEST(TestPageOpening)

} // namespace tst_page_opening

#include "tst_page_opening.moc"
