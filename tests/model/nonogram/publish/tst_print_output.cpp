#include "model/nonogram/imaging/import.h"
#include "model/nonogram/publish/ink_key.h"
#include "model/nonogram/publish/output.h"
#include "model/nonogram/puzzle/ink_names.h"
#include "tests/model/nonogram/publish/svg_texts.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_print_output {

namespace {

SheetEntry entryOf(const QString &rows, const Metadata &metadata = {}, const Palette &palette = {})
{
    return {Puzzle::fromPicture(drawn(rows), palette, metadata)};
}

SheetEntry colorEntry()
{
    return entryOf("aab/.bb", {}, {Qt::white, {Qt::red, Qt::blue}});
}

qsizetype pdfPageCount(const QByteArray &pdf)
{
    return QString::fromLatin1(pdf).count(QRegularExpression(R"(/Type /Page\b)"));
}

} // namespace

class TestPrintOutput : public QObject
{
    Q_OBJECT

private slots:
    void aSheetHoldsItsCluesAndCreditsAsText()
    {
        SheetEntry entry = entryOf("##.#/..../.###", {"Cat", "Ann", "© Ann", "CC0", "A spoiler"});
        entry.puzzle.metadata.difficulty = "Easy";
        QCOMPARE(textsOf(Booklet({entry}, {})).join(u'|'),
                 "Cat|by Ann|4 × 3 · Easy|2|1|0|3|1|1|1|1|1|1|© Ann · CC0");
    }

    void titlesStayText()
    {
        const QString title = R"(<b>"A" & %1 \ Кот</b>)";
        QVERIFY(textsOf(Booklet({entryOf("#", {title})}, {})).join(QString()).startsWith(title));
        QCOMPARE(textsOf(Booklet({entryOf("#", {"a\x01\nb"})}, {})).first(), "a b");
    }

    void solutionsHaveTheirOwnPages()
    {
        SheetEntry unsolved = entryOf("#./.#", {.description = "A spoiler"});
        unsolved.puzzle.picture.reset();
        const Booklet booklet({entryOf("#"), unsolved}, {.solutions = true});
        QCOMPARE(booklet.pageCount(), 3);
        const QStringList texts = textsOf(booklet);
        QCOMPARE(texts.count("Solution on page 3"), 2);
        QCOMPARE(texts.count("No solution was found."), 1);
        QCOMPARE(texts.last(), "3");
        QVERIFY(!texts.join(u' ').contains("spoiler"));
    }

    void onlySolutionPagesShowThePicture()
    {
        const Booklet booklet({{Puzzle::fromPicture(Picture({10, 10}, 1), {Qt::white, {Qt::red}})}},
                              {.solutions = true});
        const auto showsRed = [&](int page) { return !pageImage(booklet, page, {300, 300}).allGray(); };
        QVERIFY(!showsRed(0));
        QVERIFY(showsRed(1));
    }

    void blackAndWhiteUsesLettersAndNoColor()
    {
        QVERIFY(!pageImage(Booklet({colorEntry()}, {}), 0, {400, 400}).allGray());
        const Booklet booklet({colorEntry()}, {.solutions = true, .blackAndWhite = true});
        QVERIFY(pageImage(booklet, 0, {400, 400}).allGray());
        QVERIFY(pageImage(booklet, 1, {400, 400}).allGray());
        QVERIFY(textsOf(booklet).join(u'|').contains("2a|1b|2b|1a|1a|1b|2b|a|red|b|blue"));
    }

    void theKeyHasTheNamesOfTheInks()
    {
        const SheetEntry entry =
            entryOf("aab/.bb", {}, {Qt::white, {Qt::red, Qt::blue}, {{1, "<b>Roof & chimney pots"}}});
        QVERIFY(textsOf(Booklet({entry}, {})).join(u'|').contains("<b>Roof & chimney pots|blue"));
        QVERIFY(textsOf(Booklet({entry}, {.blackAndWhite = true})).contains("<b>Roof & chimney pots (red)"));
    }

    void inksOfOneBrightnessPrintAsDifferentGreys()
    {
        const auto greys = [](const QString &row, const QList<QColor> &inks) {
            Palette palette;
            palette.inks = inks;
            const auto all = print::InkStyle::of(Puzzle::fromPicture(drawn(row), palette), true).greys;
            return QList<int>(all.begin() + 1, all.begin() + 1 + row.size());
        };
        const QColor dark(51, 51, 51);
        QCOMPARE(greys("#", {Qt::red}), QList{0});
        QCOMPARE(greys("ab", {dark, dark}), (QList{44, 134}));
        QCOMPARE(greys("ab", {dark, dark, Qt::red, Qt::green, Qt::blue}), (QList{44, 134}));
        QCOMPARE(greys("abc", {Qt::white, Qt::yellow, Qt::black}), (QList{220, 130, 0}));
    }

    void namesColors()
    {
        for (const char *name :
             {"black", "white", "grey", "red", "orange", "yellow", "blue", "pink", "olive"})
            QCOMPARE(colorName(QColor(name)), name);
        QCOMPARE(colorName(QColor(0x8b4513)), "brown");
        QCOMPARE(colorName(QColor(0x005000)), "dark green");
    }

    void pdfIsVectorsAndFontsOnTheChosenPaper()
    {
        const Booklet booklet({colorEntry(), colorEntry()},
                              {.pageSize = QPageSize(QPageSize::Letter), .solutions = true});
        const QByteArray pdf = *bookletFile(booklet, SheetFormat::Pdf);
        QCOMPARE(pdfPageCount(pdf), 3);
        QVERIFY(
            QString::fromLatin1(pdf).contains(QRegularExpression(R"(/MediaBox \[0 0 612[.0]* 792[.0]*\])")));
        QVERIFY(pdf.contains("/ToUnicode"));
        QVERIFY(!pdf.contains("/Subtype /Image"));
    }

    void printsTheDevicesPageRanges()
    {
        const Booklet booklet(QList<SheetEntry>(5, entryOf("#")), {});
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        QPdfWriter writer(&buffer);
        writer.setPageRanges(QPageRanges::fromString("9"));
        QVERIFY(!printBooklet(booklet, writer));
        writer.setPageRanges(QPageRanges::fromString("2,4-9"));
        QVERIFY(printBooklet(booklet, writer));
        QCOMPARE(pdfPageCount(buffer.data()), 3);
    }

    void printsTheLastPageFirstIfAsked()
    {
        // A job that is out of time ends after one page, and has text only if that page is in its range.
        const Booklet booklet({entryOf("#"), entryOf("#")}, {});
        const auto startsWithPage2 = [&](bool lastPageFirst) {
            QBuffer buffer;
            buffer.open(QIODevice::WriteOnly);
            QPdfWriter writer(&buffer);
            writer.setPageRanges(QPageRanges::fromString("2"));
            std::ignore = printBooklet(booklet, writer, Stop().within(Seconds(0)), {}, {lastPageFirst});
            return buffer.data().contains("/ToUnicode");
        };
        QVERIFY(startsWithPage2(true));
        QVERIFY(!startsWithPage2(false));
    }

    void aStoppedJobIsDiscardedBeforeItEnds()
    {
        const Booklet booklet(QList<SheetEntry>(2, entryOf("#")), {});
        const auto discardsAt = [&](double stoppingShare) {
            QBuffer buffer;
            buffer.open(QIODevice::WriteOnly);
            QPdfWriter writer(&buffer);
            std::stop_source stopper;
            const auto progress = [&](double share) {
                if (share >= stoppingShare)
                    stopper.request_stop();
            };
            bool discarded = false;
            std::ignore = printBooklet(booklet, writer, Stop(stopper.get_token()), progress,
                                       {.discard = [&] { discarded = writer.paintingActive(); }});
            return discarded;
        };
        QVERIFY(discardsAt(0.5));
        QVERIFY(discardsAt(1));
        QVERIFY(!discardsAt(2));
    }

    void aTallGridHasNoSeams()
    {
        for (const int inkCount : {1, 2}) {
            Picture stripe({3, 199});
            for (int row = 0; row < stripe.height(); ++row)
                stripe[Cell{row, 1}] = static_cast<Ink>(inkCount);
            const Puzzle puzzle = Puzzle::fromPicture(stripe, paletteOf(inkCount));
            const QByteArray png = *gridPng(puzzle, {}, {});
            QVERIFY(isOwnExport(png));
            const QImage image = QImage::fromData(png).convertToFormat(QImage::Format_RGB32);
            constexpr int cell = 12;
            QCOMPARE(image.size(), QSize(5, 201) * cell);
            QCOMPARE(image.allGray(), inkCount == 1);
            const auto fiveRowsAt = [&](int row) {
                return image.copy(0, row * cell, image.width(), 5 * cell);
            };
            QVERIFY(fiveRowsAt(5) != fiveRowsAt(6));
            for (int row = 10; row < 195; row += 5)
                QVERIFY2(fiveRowsAt(row) == fiveRowsAt(5), qPrintable(QString::number(row)));
        }
    }

    void pngStacksThePages()
    {
        const Booklet booklet({entryOf("#")}, {.pageSize = QPageSize(QPageSize::Letter), .solutions = true});
        const QByteArray png = *bookletFile(booklet, SheetFormat::Png);
        QVERIFY(isOwnExport(png));
        const QImage both = QImage::fromData(png).convertToFormat(QImage::Format_RGB32);
        QCOMPARE(both.size(), QSize(1700, 4400));
        QCOMPARE(both.dotsPerMeterX(), 7874); // 200 dpi.
        QCOMPARE(both.copy(0, 2200, 1700, 2200), pageImage(booklet, 1, {1700, 2200}));
        QVERIFY(!bookletFile(booklet, SheetFormat::Png, Stop().within(Seconds(0))));
        const Booklet thick(QList<SheetEntry>(25, entryOf("#")), {});
        QVERIFY(bookletFile(thick, SheetFormat::Png).error().cause.endsWith("use PDF"));
        QVERIFY(!bookletFile(thick, SheetFormat::Svg));
    }

    void theBarePictureImportsAgain()
    {
        const Puzzle puzzle = colorEntry().puzzle;
        const Result<SourceImage> source = loadImage(*picturePng(*puzzle.picture, puzzle.palette));
        QCOMPARE(source->originalSize, QSize(999, 666));
        const ImportedPicture again = importPicture(*source, defaultImportSettings(*source));
        QCOMPARE(pictureImage(again.picture, again.palette), pictureImage(*puzzle.picture, puzzle.palette));
    }

    void stopsBetweenPages()
    {
        std::stop_source stopper;
        QList<double> shares;
        const auto progress = [&](double share) {
            shares << share;
            if (share >= 0.5)
                stopper.request_stop();
        };
        QVERIFY(!bookletFile(Booklet(QList<SheetEntry>(4, entryOf("#")), {}), SheetFormat::Pdf,
                             Stop(stopper.get_token()), progress));
        QCOMPARE(shares, QList({0.25, 0.5}));
    }
};

GRIDWRIGHT_GUI_TEST(TestPrintOutput)

} // namespace tst_print_output

#include "tst_print_output.moc"
