#include "model/nonogram/publish/exporters.h"
#include "model/nonogram/publish/ink_key.h"
#include "model/nonogram/publish/output.h"
#include "model/nonogram/publish/page_plan.h"
#include "model/nonogram/publish/print_settings.h"
#include "model/nonogram/publish/web_page.h"
#include "tests/model/nonogram/publish/svg_texts.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace gridwright;
using namespace gridwright::print;
using namespace gridwright::test;

namespace tst_book {

namespace {

SheetEntry block(QSize size, const QString &title = {}, Grade grade = Grade::Easy)
{
    return {Puzzle::fromPicture(Picture(size, 1), {}, {title}),
            Assessment{.kind = Verdict::Kind::Unique, .grade = grade}};
}

SheetOptions trade()
{
    return {.pageSize = *paperNamed("6x9in"),
            .minimumCellMillimetres = bookMinimumCellMillimetres,
            .book = true,
            .title = "Winter"};
}

} // namespace

class TestBook : public QObject
{
    Q_OBJECT

private slots:
    void anyTrimIsExactAndIsSaved()
    {
        for (const auto &[name, points] : {std::pair("6x9in", "432 648"),
                                           {"8.25 x 6 IN", "594 432"},
                                           {"211x296mm", "598 839"},
                                           {"digest", "396 612"}}) {
            SheetOptions options = trade();
            options.pageSize = *paperNamed(name);
            const QString pdf = QString::fromLatin1(*bookletFile(
                Booklet({block({5, 5})}, savedOptions(withOptions({}, options))), SheetFormat::Pdf));
            QCOMPARE(
                QRegularExpression(R"(/MediaBox \[0 0 ([^\]]*))").match(pdf).captured(1).remove(".000000"),
                points);
            QVERIFY(pdf.contains("/FontFile"));
        }
        QVERIFY(!paperNamed("6x9") && !paperNamed("1x9in") && !paperNamed("60x90in"));
    }

    void theGutterFollowsThePagesAndChangesSides()
    {
        for (const auto &[count, inches] : {std::pair(20, 0.375), {150, 0.5}, {300, 0.625}}) {
            const PagePlan plan = planPages(QList<SheetEntry>(count, block({25, 25})), trade());
            QCOMPARE(plan.pages.size() % 2, 0U);
            QCOMPARE(qRound(plan.margins.left() / (25.4 * mm) * 8), qRound((inches + 0.25) * 8));
        }
        const Booklet booklet(QList<SheetEntry>(2, block({30, 30})), trade());
        const auto leftMargin = [&](int entry) {
            const QImage page = pageImage(booklet, booklet.firstPageOf(entry), {432, 648});
            int left = page.width();
            forEachCell(page.rect(), [&](Cell cell) {
                left = qGray(page.pixel(cell.point())) < 128 ? std::min(left, cell.column) : left;
            });
            return left;
        };
        QCOMPARE(booklet.firstPageOf(0) % 2, 1);
        QVERIFY(leftMargin(0) >= 36 && leftMargin(1) >= 44 && leftMargin(1) > leftMargin(0) + 6);
    }

    void aWidePuzzleIsTurnedIfThatHelps()
    {
        const Booklet booklet({block({45, 15})}, trade());
        QVERIFY(
            std::ranges::none_of(booklet.flaws(), [](const Flaw &flaw) { return flaw.entry.has_value(); }));
        const Placement turned = planPages({block({45, 15})}, trade()).pages[5].placements.at(0);
        QVERIFY(turned.isTurned && turned.cellSide() > 4 * mm);
    }

    void aPuzzleOnFacingPagesIsOneGrid()
    {
        const PagePlan plan = planPages({block({55, 35})}, trade());
        const Placement left = plan.pages[5].placements.at(0);
        const Placement right = plan.pages[6].placements.at(0);
        QCOMPARE(left.cells, QRect(-1, -1, 31, 36));
        QCOMPARE(right.cells, QRect(30, -1, 25, 36));
        QCOMPARE(left.frame.top(), right.frame.top());
        QCOMPARE(left.frame.right(), plan.body().right());
        QCOMPARE(right.frame.left(), plan.body().left());
        const Booklet booklet({block({57, 36})}, trade());
        QCOMPARE(textsOf(booklet).count("57"), 36);
        QCOMPARE(booklet.flaws().last(), (Flaw{0, "It runs over two pages", Flaw::Kind::TooLarge}));
    }

    void smallPuzzlesShareAndOnlyTheLastPageIsBlank()
    {
        for (int count = 1; count <= 6; ++count) {
            const QList<SheetEntry> entries = QList<SheetEntry>(4, block({10, 10}, {}, Grade::VeryEasy))
                                              + QList<SheetEntry>(count, block({25, 25}))
                                              + QList{block({25, 25}, {}, Grade::Hard)};
            const std::vector<Page> pages = planPages(entries, trade()).pages;
            QCOMPARE(pages[5].placements.size(), 2U);
            QCOMPARE(
                std::ranges::count(std::span(pages).first(pages.size() - 1), Page::Kind::Blank, &Page::kind),
                0);
            const auto solutions = std::ranges::find(pages, Page::Kind::Solutions, &Page::kind);
            QVERIFY((solutions - pages.begin()) % 2 == 1 || solutions[-1].kind != Page::Kind::Puzzles);
        }
    }

    void ownPagesKeepTheirNumbersAddressesAndEachLineOnce()
    {
        SheetOptions options = trade();
        options.frontPages = "1. First\n\nBetween\n\n2. Second, at [**ex**ample](https://example.org)\n\n"
                             + QString("Again\n\n").repeated(90);
        const QString all = textsOf(Booklet({block({5, 5})}, options)).join(u' ').simplified();
        QVERIFY2(all.contains("2. Second") && all.contains("ample (https://example.org)")
                     && all.count("example.org") == 1,
                 qPrintable(all.left(300)));
        QCOMPARE(all.count("Again"), 90);
    }

    void sectionsGoByDifficultyAndTitlesStayAtTheBack()
    {
        QList<SheetEntry> entries{block({6, 6}, "Owl", Grade::Hard), block({7, 7}, "Cat"),
                                  block({8, 8}, "Fox")};
        entries[2].puzzle.metadata.difficulty = "Hard";
        const QString all = textsOf(Booklet(entries, trade())).join(u'|');
        QVERIFY(all.contains(QRegularExpression("^Winter.*How to Solve.*Easy.Puzzle 1.*Hard.Puzzles 2 to "
                                                "3.*Solutions.1[.].Cat.2[.].Owl.3[.].Fox")));
        QCOMPARE(all.count("Cat"), 1);
    }

    void ungradedPuzzlesGetASectionOnlyBesideGradedOnes()
    {
        QList<SheetEntry> entries{block({6, 6}), block({7, 7})};
        entries[0].assessment.reset();
        QVERIFY(textsOf(Booklet(entries, trade()))
                    .join(u'|')
                    .contains(QRegularExpression("Easy.Puzzle 1.*More Puzzles.Puzzle 2")));
        entries[1].assessment.reset();
        QVERIFY(!textsOf(Booklet(entries, trade())).contains("More Puzzles"));
    }

    void theCheckNamesEachFlawAndItsPuzzle()
    {
        QList<SheetEntry> entries{block({5, 5}, {}, Grade::Hard), block({120, 120}), block({5, 5})};
        entries[0].assessment = Assessment{Verdict::Kind::Ambiguous, "Ambiguous"};
        QStringList flaws;
        for (const Flaw &flaw : allExporters().first().flawsOf({entries, trade()}))
            flaws << QString::number(flaw.entry.value_or(-1)) + u' ' + flaw.text.left(13);
        QCOMPARE(flaws, (QStringList{"-1 Amazon KDP bi", "-1 IngramSpark b", "-1 Lulu binds 32",
                                     "1 Its cells are", "0 Ambiguous", "2 Duplicate of "}));
    }

    void theCheckSeesNumbersThatShrinkToFitTheirCells()
    {
        const SheetEntry entry{
            Puzzle::fromPicture(drawn(QString(12, u'a') + QString(16, u'b')), paletteOf(2))};
        SheetOptions options = trade();
        const auto complaints = [&] {
            return std::ranges::count_if(Booklet({entry}, options).flaws(),
                                         [](const Flaw &flaw) { return flaw.text.contains("7 points"); });
        };
        QCOMPARE(complaints(), 0);
        options.blackAndWhite = true;
        QCOMPARE(complaints(), 1);
    }

    void longTitlesAndCreditsArePrintedWholeAboveTheirGrids()
    {
        SheetEntry entry = block({6, 6}, "Two children build a snowman beside the lighthouse");
        entry.puzzle.metadata.author = "The Thursday evening puzzle circle of the town library";
        const SheetOptions sheets{.pageSize = *paperNamed("a5"), .puzzlesPerPage = 4, .solutions = true};
        for (const SheetOptions &options : {trade(), sheets}) {
            const QString all = textsOf(Booklet(QList<SheetEntry>(6, entry), options)).join(u' ');
            QVERIFY(all.contains(entry.puzzle.metadata.title) && all.contains(entry.puzzle.metadata.author));
            QVERIFY(!all.contains(u'…'));
        }
        const Placement first =
            planPages(QList<SheetEntry>(6, entry), sheets).pages.front().placements.front();
        QVERIFY(first.frame.top() > first.slot.top() + usualHeadingHeight + 5 * mm);
    }

    void anInkLikeThePaperGetsALetterOnTheWeb()
    {
        Puzzle puzzle = Puzzle::fromPicture(drawn("ab"), {.inks = {Qt::black, Qt::red}});
        QVERIFY(webPage({{{puzzle}}})->contains(R"("lettered":false)"));
        puzzle.palette.inks[1] = Qt::white;
        QVERIFY(webPage({{{puzzle}}})->contains(R"("lettered":true)"));
    }

    void solutionsFitTheSmallestPaper()
    {
        const PagePlan plan = planPages(QList<SheetEntry>(6, block({5, 5})),
                                        {.pageSize = *paperNamed("3x3in"), .solutions = true});
        for (const Page &page : plan.pages) {
            for (const Placement &placement : page.placements)
                QVERIFY(placement.cellSide() > mm);
        }
    }

    void aTypefaceStaysANameInSvg()
    {
        const auto exporters = allExporters();
        const auto svg = std::ranges::find(exporters, "svg", &Exporter::id);
        const QByteArray bytes =
            *svg->write({{block({5, 5})}, {.typeface = "A\"><desc>marker</desc>&"}}, {}, {});
        QVERIFY(bytes.contains("font-family=\"Adescmarker/desc\""));
    }

    void theWebPageNumbersItsPuzzlesAsTheBookDoes()
    {
        const QByteArray page = *webPage({{block({7, 7}, {}, Grade::Hard), block({5, 5})}, trade()}, {}, {});
        QVERIFY(page.contains("5 × 5") && page.indexOf("5 × 5") < page.indexOf("7 × 7"));
    }

    void aLongCopyrightLeavesTheLicenceWhole()
    {
        SheetEntry entry = block({5, 5});
        entry.puzzle.metadata.copyright = QString("All rights kept. ").repeated(12).trimmed();
        entry.puzzle.metadata.license = "CC-BY-SA-4.0";
        const QString all =
            textsOf(Booklet(QList<SheetEntry>(4, entry), {.puzzlesPerPage = 4})).join(QString()).remove(u' ');
        // A line may end at a blank or at a hyphen.
        QCOMPARE(all.count(QString(entry.puzzle.metadata.copyright).remove(u' ') + "·CC-BY-SA-4.0"), 4);
    }

    void inksThatPrintAlikeGetLettersAndNamesOfTheirOwn()
    {
        const Palette browns{Qt::white, {QColor(0x8b4513), QColor(0x8d4714), QColor(0x5a3010)}};
        const QString all = textsOf(Booklet({{Puzzle::fromPicture(drawn("abc"), browns)}}, {})).join(u'|');
        QVERIFY2(all.contains("1a|1b|1c")
                     && all.contains("a|brown, shade 2|b|brown, lightest|c|brown, darkest"),
                 qPrintable(all));
    }
};

GRIDWRIGHT_GUI_TEST(TestBook)

} // namespace tst_book

#include "tst_book.moc"
