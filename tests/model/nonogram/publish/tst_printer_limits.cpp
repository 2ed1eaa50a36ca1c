// What a printer measures, taken from the PDF by another program.

#include "model/base/files.h"
#include "model/nonogram/publish/output.h"
#include "model/nonogram/publish/print_settings.h"
#include "tests/support/pictures.h"
#include "tests/support/tools.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_printer_limits {

namespace {

SheetOptions bookOn(const QString &paper)
{
    SheetOptions options{.pageSize = *paperNamed(paper), .title = "Winter", .author = "Zoë (Kim)"};
    options.setBook(true);
    return options;
}

/// One that shares a page, one that is turned, two that run over the gutter, and one in colour.
QList<SheetEntry> everyKind()
{
    Random random(3);
    QList<SheetEntry> entries;
    for (const QSize size : {QSize(5, 5), {5, 5}, {45, 10}, {55, 35}, {45, 55}})
        entries.append({Puzzle::fromPicture(Picture(size, 1), {}, {"Owl"})});
    entries.append({Puzzle::fromPicture(randomPicture(random, {12, 12}, 3), paletteOf(3))});
    return entries;
}

QList<double> numbersIn(const QString &text, const QString &pattern)
{
    QList<double> numbers;
    for (const QRegularExpressionMatch &match : QRegularExpression(pattern).globalMatch(text))
        numbers << match.captured(1).toDouble();
    return numbers;
}

/// Of all that is not white.
QRect inkedArea(const QImage &page)
{
    const QImage grey = page.convertToFormat(QImage::Format_Grayscale8);
    QRect area;
    for (int row = 0; row < grey.height(); ++row) {
        const QByteArrayView pixels(grey.constScanLine(row), grey.width());
        const auto isInk = [](char each) { return static_cast<uchar>(each) < 250; };
        if (const char *first = std::ranges::find_if(pixels, isInk); first != pixels.end()) {
            const char *end = std::find_if(pixels.rbegin(), pixels.rend(), isInk).base();
            area |= QRect(static_cast<int>(first - pixels.begin()), row, static_cast<int>(end - first), 1);
        }
    }
    return area;
}

/// Of every stroke in an SVG of Poppler's, in points.
QList<double> strokeWidths(const QString &svg)
{
    static const QRegularExpression stroke(
        "stroke-width[=:]\"?([\\d.]+)[^>]*matrix\\(([-\\d.]+), ?([-\\d.]+)");
    QList<double> widths;
    for (const QRegularExpressionMatch &match : stroke.globalMatch(svg))
        widths << match.captured(1).toDouble()
                      * std::hypot(match.captured(2).toDouble(), match.captured(3).toDouble());
    return widths;
}

} // namespace

class TestPrinterLimits : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { SKIP_WITHOUT_TOOL("pdftocairo"); }

    void nothingComesWithinHalfAnInchOfTheEdge_data()
    {
        QTest::addColumn<QString>("paper");
        QTest::addColumn<QString>("language");
        QTest::newRow("trade") << "6x9in" << "en";
        QTest::newRow("pocket") << "pocket" << "ru";
    }

    void nothingComesWithinHalfAnInchOfTheEdge()
    {
        QFETCH(QString, paper);
        QFETCH(QString, language);
        const QString words = QString("A great many words. ").repeated(60);
        SheetOptions options = bookOn(paper);
        options.language = language;
        options.title = options.subtitle = options.author = words;
        options.imprint = QString("A line\n").repeated(70);
        options.frontPages =
            "# Hello\n\n" + words.repeated(3) + "\n\n    " + QString(300, u'x') + "\n\n---\nMore";
        QList<SheetEntry> entries = everyKind();
        entries[2].puzzle.metadata = {words, words, words};
        const Booklet booklet(entries, options);
        write(*bookletFile(booklet, SheetFormat::Pdf));
        constexpr int dpi = 100;
        run("pdftoppm", {"-gray", "-r", QString::number(dpi), "a.pdf", paper});
        const QFileInfoList pages = QDir(m_folder.path()).entryInfoList({paper + "-*"});
        QCOMPARE(pages.size(), booklet.pageCount());
        for (const QFileInfo &file : pages) {
            const QImage page(file.filePath());
            const QRect inked = inkedArea(page);
            QVERIFY2(inked.isEmpty()
                         || page.rect().adjusted(dpi / 2, dpi / 2, -dpi / 2, -dpi / 2).contains(inked),
                     qPrintable(file.fileName()));
        }
    }

    void linesGreysAndLettersAreHeavyEnough()
    {
        SheetOptions options = bookOn("6x9in");
        options.blackAndWhite = true;
        const Booklet booklet(everyKind(), options);
        write(*bookletFile(booklet, SheetFormat::Pdf));
        QString svg;
        for (int page = 1; page <= booklet.pageCount(); ++page)
            svg += run("pdftocairo",
                       {"-svg", "-f", QString::number(page), "-l", QString::number(page), "a.pdf", "-"});
        const QList<double> widths = strokeWidths(svg);
        QVERIFY(widths.size() > 30);
        QCOMPARE_GE(std::ranges::min(widths), 0.75);
        QList<double> brightness = numbersIn(svg, "fill[=:]\"?rgb\\(([\\d.]+)%");
        brightness.removeAll(100.0);
        QVERIFY(std::ranges::max(brightness) > 80 && std::ranges::max(brightness) <= 90);
        const QString xml = run("pdftohtml", {"-xml", "-stdout", "-i", "-zoom", "3", "a.pdf"});
        const QList<double> sizes = numbersIn(xml, "<fontspec [^>]*size=\"(\\d+)");
        QVERIFY(!sizes.isEmpty());
        QCOMPARE_GE(std::ranges::min(sizes), 3 * 7);
    }

    void theCoverFollowsThePagesThePaperAndThePrinter()
    {
        SheetOptions options = bookOn("6x9in");
        options.puzzlesPerPage = 1;
        const QList<SheetEntry> entries(81, everyKind().first());
        for (const auto &[printer, isCream, spine] : {std::tuple(Printer::Kdp, false, 0.2252),
                                                      {Printer::Any, true, 0.25},
                                                      {Printer::Lulu, false, 0.2852}}) {
            options.printer = printer;
            options.creamPaper = isCream;
            const Booklet booklet(entries, options);
            QCOMPARE(booklet.pageCount(), 100);
            write(*coverPdf(booklet));
            const QString info = run("pdfinfo", {"a.pdf"});
            QCOMPARE_LT(std::abs(numbersIn(info, "size: +([\\d.]+) x").first() / 72 - (12.25 + spine)),
                        0.0002);
            QCOMPARE(numbersIn(info, " x ([\\d.]+) pts").first(), 9.25 * 72);
        }
        run("pdftoppm", {"-r", "40", "-singlefile", "a.pdf", "cover"});
        const QImage cover(m_folder.filePath("cover.ppm"));
        QCOMPARE(cover.pixelColor(1, 1), options.cover.color);
        QCOMPARE(cover.pixelColor(cover.width() - 2, cover.height() - 2), options.cover.color);
        // The barcode's 2 by 1.2 inches, a quarter inch from the spine and the foot.
        QCOMPARE(inkedArea(cover.copy(156, 308, 78, 46)), QRect());
    }

    void thePropertiesNameTheAuthorButNoHiddenTitle()
    {
        write(*bookletFile(Booklet(everyKind().first(1), bookOn("6x9in")), SheetFormat::Pdf));
        QVERIFY(run("pdfinfo", {"a.pdf"}).simplified().startsWith("Title: Winter Author: Zoë (Kim)"));
        const SheetOptions sheet{.hidesTitles = true, .dedication = "For Jo", .title = "Owl"};
        write(*bookletFile(Booklet(everyKind().first(1), sheet), SheetFormat::Pdf));
        const QString all = run("pdfinfo", {"a.pdf"}) + run("pdftotext", {"a.pdf", "-"});
        QVERIFY(all.contains("For Jo") && !all.contains("Owl"));
    }

    void anEmojiLeavesItsMark()
    {
        const auto inkWith = [&](const QString &title) {
            SheetOptions options = bookOn("6x9in");
            options.title = title;
            options.author.clear();
            write(*bookletFile(Booklet(everyKind().first(1), options), SheetFormat::Pdf));
            run("pdftoppm", {"-r", "40", "-singlefile", "a.pdf", "title"});
            return inkedArea(QImage(m_folder.filePath("title.ppm"))).height();
        };
        QCOMPARE_GT(inkWith(QString::fromUcs4(U"\U0001F98A")), inkWith("_") + 10);
    }

    void ownPagesReadNoFilesAndKeepHtmlAsText()
    {
        QVERIFY(pictureImage(drawn("#./.#"), {}).save(m_folder.filePath("secret.png")));
        SheetOptions options = bookOn("6x9in");
        options.backPages = "# Thanks\n\n<b>To all</b> ![x](" + m_folder.filePath("secret.png") + ')';
        const QByteArray pdf = *bookletFile(
            Booklet(everyKind().first(1), savedOptions(withOptions({}, options))), SheetFormat::Pdf);
        write(pdf);
        QVERIFY(!pdf.contains("/Subtype /Image"));
        QVERIFY(run("pdftotext", {"a.pdf", "-"}).contains("<b>To all</b>"));
    }

    void eachPrinterHasItsOwnLimits()
    {
        const auto objections = [](Printer printer, const char *paper, int pages) {
            return Binding{printer, *paperNamed(paper), pages}.objections().size();
        };
        QCOMPARE(objections(Printer::Any, "6x9in", 40), 0);
        QCOMPARE(objections(Printer::Any, "a4", 40), 0);
        QCOMPARE(objections(Printer::Any, "6x9in", 24), 1);
        QCOMPARE(objections(Printer::Any, "a3", 40), 3);
        QCOMPARE(objections(Printer::Own, "a3", 4), 0);
        QCOMPARE(objections(Printer::Kdp, "8x10in", 828), 0);
        QCOMPARE(objections(Printer::Lulu, "8x10in", 100), 1);
        QCOMPARE(objections(Printer::Kdp, "letter", 590), 0);
        QCOMPARE(objections(Printer::Kdp, "letter", 592), 1);
    }

private:
    void write(const QByteArray &pdf) const { QVERIFY(writeFile(m_folder.filePath("a.pdf"), pdf)); }

    /// A complaint about the file fails the test.
    QString run(const QString &program, const QStringList &arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(program, arguments);
        process.waitForFinished(-1);
        if (const QByteArray errors = process.readAllStandardError();
            !errors.isEmpty() || process.error() != QProcess::UnknownError)
            QTest::qFail(qPrintable(program + ": " + QString::fromUtf8(errors)), __FILE__, __LINE__);
        return QString::fromUtf8(process.readAllStandardOutput());
    }

    QTemporaryDir m_folder;
};

GRIDWRIGHT_GUI_TEST(TestPrinterLimits)

} // namespace tst_printer_limits

#include "tst_printer_limits.moc"
