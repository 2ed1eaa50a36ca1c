#include "model/base/files.h"
#include "model/grid/lines.h"
#include "model/grid/transforms.h"
#include "model/nonogram/imaging/candidates.h"
#include "model/nonogram/imaging/strokes.h"
#include "model/nonogram/imaging/subject.h"
#include "model/nonogram/puzzle/look_alikes.h"
#include "model/nonogram/repair/outlines.h"
#include "model/nonogram/repair/working_picture.h"
#include "tests/reference/solver_reference.h"
#include "tests/support/corpus.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QPainter>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_candidates {

namespace {

/// A face in four browns with small green eyes, on two thin legs, off the middle of a shaded wall.
SourceImage face()
{
    QImage image(800, 600, QImage::Format_ARGB32);
    QPainter painter(&image);
    QLinearGradient wall(0, 0, 0, 600);
    wall.setStops({{0, QColor(205, 220, 235)}, {1, QColor(185, 200, 220)}});
    painter.fillRect(image.rect(), wall);
    painter.setPen(Qt::NoPen);
    QLinearGradient fur(0, 100, 0, 380);
    fur.setStops({{0, QColor(225, 175, 120)}, {1, QColor(160, 110, 65)}});
    painter.setBrush(fur);
    painter.drawEllipse(100, 100, 280, 280);
    for (const int left : {165, 285}) {
        painter.fillRect(left, 190, 30, 30, QColor(0, 110, 40));
        painter.fillRect(left + 13, 360, 4, 160, Qt::black);
    }
    painter.end();
    return {image, image.size()};
}

int loneCells(const Picture &picture)
{
    int count = 0;
    forEachCell(picture.area(), [&](Cell cell) {
        count += picture[cell] != backgroundInk
                         && solver::sameInkNeighbourCount(picture, {cell, picture[cell]}) == 0
                     ? 1
                     : 0;
    });
    return count;
}

} // namespace

class TestCandidates : public QObject
{
    Q_OBJECT

private slots:
    void findsTheSubjectOnAPlainWall()
    {
        const SourceImage source = face();
        const QRect bounds = findSubject(source, source.pixels.rect()).bounds;
        QVERIFY(QRect(96, 96, 288, 428).contains(bounds) && bounds.contains(QRect(104, 104, 272, 412)));
        const auto hasLeg = [&](const QList<SubjectStroke> &strokes) {
            return qAlpha(findSubject(source, source.pixels.rect(), {.strokes = strokes}).mask.pixel(90, 230))
                   > 0;
        };
        QVERIFY(hasLeg({}));
        QVERIFY(!hasLeg({{QPolygon(QList<QPoint>{{180, 400}, {180, 520}}), false}}));
    }

    void aFrameAndAStrokeCutASubjectOutOfABusyBackground()
    {
        Random random(1);
        QImage image(300, 300, QImage::Format_ARGB32);
        QPainter painter(&image);
        forEachCell({0, 0, 30, 30}, [&](Cell cell) {
            painter.fillRect(QRect(cell.point() * 10, QSize(10, 10)),
                             QColor(random.below(60), random.below(256), random.below(256)));
        });
        painter.fillRect(100, 80, 100, 140, QColor(230, 60, 40));
        painter.fillRect(240, 130, 40, 40, QColor(230, 60, 40));
        painter.end();
        const SourceImage source{image, image.size()};
        QVERIFY(!findSubject(source, image.rect()).hasBackground);
        const auto isAbout = [](QRect found, QRect meant) {
            return meant.adjusted(-4, -4, 4, 4).contains(found)
                   && found.contains(meant.adjusted(4, 4, -4, -4));
        };
        QVERIFY(isAbout(findSubject(source, {70, 50, 160, 200}, {true}).bounds, {100, 80, 100, 140}));
        const SubjectStroke away{
            QPolygon({{245, 135}, {275, 135}, {275, 165}, {245, 165}, {245, 135}, {275, 165}}), false};
        QVERIFY(isAbout(findSubject(source, image.rect(), {true, {away}}).bounds, {100, 80, 100, 140}));
    }

    void aFaceKeepsItsEyesWhateverItsTone_data()
    {
        QTest::addColumn<QColor>("skin");
        QTest::addColumn<bool>("isInked");
        QTest::newRow("dark brown") << QColor(110, 75, 55) << true;
        QTest::newRow("white") << QColor(235, 235, 240) << false;
    }
    void aFaceKeepsItsEyesWhateverItsTone()
    {
        QFETCH(QColor, skin);
        QFETCH(bool, isInked);
        QImage image(350, 350, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setPen(Qt::NoPen);
        painter.setBrush(skin);
        painter.drawEllipse(image.rect());
        painter.fillRect(100, 120, 30, 30, QColor(30, 30, 30));
        painter.fillRect(220, 120, 30, 30, QColor(30, 30, 30));
        painter.end();
        const SourceImage source{image, image.size()};
        for (const ImageStyle style : {ImageStyle::Outline, ImageStyle::Solid}) {
            const Picture picture =
                importPicture(source, {.crop = image.rect(), .size = {35, 35}, .style = style}).picture;
            QCOMPARE(picture[Cell(22, 17)] == 1, isInked);
            QCOMPARE(picture[Cell(13, 11)] == 1, !isInked);
        }
    }

    void aBlackOutlineDoesNotTurnADarkFillWhite()
    {
        QImage image(350, 350, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setPen(QPen(Qt::black, 14));
        painter.setBrush(Qt::white);
        painter.drawEllipse(7, 7, 336, 336);
        painter.setBrush(QColor(80, 80, 80));
        painter.drawRect(80, 40, 50, 270);
        painter.end();
        const Picture picture =
            importPicture({image, image.size()},
                          {.crop = image.rect(), .size = {35, 35}, .style = ImageStyle::Outline})
                .picture;
        QCOMPARE((picture[{17, 10}]), 1);
        QCOMPARE((picture[{17, 22}]), backgroundInk);
    }

    void darkStripesOnALightBodyAreDrawnAsInk()
    {
        QImage image(350, 350, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(240, 160, 0));
        painter.drawEllipse(image.rect());
        for (const int left : {100, 160, 220})
            painter.fillRect(left, 90, 20, 170, Qt::black);
        painter.end();
        QCOMPARE(suggestedSettings({image, image.size()}).style, ImageStyle::Outline);
    }

    void aCurveLeavesNoSingleCellOnAStraightEdge()
    {
        Field inked({7, 4});
        forEachCell({0, 2, 7, 2}, [&](Cell cell) { inked[cell] = 1; });
        inked[{1, 1}] = 0.6F;
        inked[{1, 5}] = 1; // A real spike.
        const InkCoverage shares = inkCoverageOf(inked, 1);
        QVERIFY(finalizedPicture(cellsOf(shares, {1, 1}), shares, false).picture
                == drawn("......./.....#./#######/#######"));
    }

    void thresholdAndBrightnessMoveTheCutWithinAStyle()
    {
        const SourceImage source = face();
        ImportSettings settings = suggestedSettings(source);
        settings.style = ImageStyle::Outline;
        const auto inked = [&] {
            return std::ranges::count(importPicture(source, settings).picture.values(), 1);
        };
        const auto usual = inked();
        settings.tones.brightness = -90;
        QVERIFY(inked() > usual);
        settings.tones = {};
        settings.threshold = 250;
        QCOMPARE(compatibleStyle(settings), ImageStyle::Outline);
        QVERIFY(inked() > usual);
    }

    void everyStyleIsSoundSymmetricAndKeepsThinLegs()
    {
        const SourceImage source = face();
        const QList<ImportSettings> gallery = galleryFor(source, suggestedSettings(source));
        QCOMPARE(gallery.size(), 6);
        for (const ImportSettings &settings : gallery) {
            const Puzzle puzzle = candidateOf(source, settings).puzzle;
            QCOMPARE(openCount(*puzzle.picture, puzzle.palette.inkCount()), 0);
            QVERIFY(*puzzle.picture == flipped(*puzzle.picture, Qt::Horizontal));
            QCOMPARE(usedArea(*puzzle.picture), puzzle.picture->area());
            QCOMPARE(puzzle.clues.rows.back().size(), 2U);
            QVERIFY(lookAlikes(puzzle.palette).isEmpty());
        }
    }

    void aMarkOnOneSideIsNotMirrored()
    {
        QImage image(400, 400, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.fillRect(25, 25, 350, 350, QColor(250, 200, 80));
        painter.fillRect(285, 150, 10, 100, Qt::black);
        painter.end();
        const SourceImage source{image, image.size()};
        ImportSettings settings = suggestedSettings(source);
        settings.style = ImageStyle::Outline;
        const Picture picture = importPicture(source, settings).picture;
        // The two edges, and the mark between them.
        QCOMPARE(cluesOf(picture).rows.at(picture.height() / 2).size(), 3U);
    }

    void aThickDiagonalGetsNoStrayLine()
    {
        for (const int width : {5, 6}) {
            Picture bar(QSize(35, 33));
            forEachCell(bar.area(), [&](Cell cell) {
                const int across = cell.column - cell.row;
                bar[cell] = across >= -2 && across < width - 2 ? 1 : 0;
            });
            const Candidate candidate = candidateOf({.picture = bar}, {.repairs = true}, {}, {});
            QCOMPARE(openCount(*candidate.puzzle.picture, 1), 0);
            QVERIFY(solver::countSpikes(*candidate.puzzle.picture, candidate.repairedCells) < 5);
        }
    }

    void aTellingColourBeatsAnotherShade()
    {
        const SourceImage source = face();
        ImportSettings settings = suggestedSettings(source);
        settings.style = ImageStyle::Color;
        settings.inkCount = 3;
        const auto isGreen = [](const QColor &ink) { return ink.green() > ink.red() + 40; };
        QCOMPARE(std::ranges::count_if(importPicture(source, settings).palette.inks, isGreen), 1);
        settings.pinnedInks = {QColor(200, 120, 0)};
        QCOMPARE(importPicture(source, settings).palette.inks.first(), QColor(200, 120, 0));
    }

    void anExactSizeDoesNotStretchTheSubject()
    {
        const SourceImage source = face();
        const Picture picture =
            *candidateOf(source, withExactSize(source, suggestedSettings(source), {60, 30})).puzzle.picture;
        QCOMPARE(picture.size(), QSize(60, 30));
        QVERIFY(std::abs(usedArea(picture).width() - 20) <= 2);
    }

    void anyImageGivesEveryStyle()
    {
        Random random(1);
        for (int round = 0; round < 30; ++round) {
            QImage image(random.between(1, 12), random.between(1, 12), QImage::Format_ARGB32);
            const std::array<QRgb, 3> colors{static_cast<QRgb>(random.next()),
                                             static_cast<QRgb>(random.next()), 0};
            forEachCell(image.rect(), [&](Cell cell) {
                image.setPixel(cell.point(), colors.at(random.below(1 + round % 3)));
            });
            const SourceImage source{image, image.size()};
            for (const ImportSettings &settings : galleryFor(source, suggestedSettings(source))) {
                const Puzzle puzzle = candidateOf(source, settings).puzzle;
                QVERIFY(puzzle.palette.inkCount() <= settings.inkCount);
                QCOMPARE(openCount(*puzzle.picture, puzzle.palette.inkCount()), 0);
            }
        }
    }

    void theClipArtCanBePublished()
    {
        SKIP_WITHOUT_CORPUS();
        for (const int inkCount : {1, 4}) {
            std::vector<double> runs;
            for (const QFileInfo &file : QDir(corpusPath("images/clip-art")).entryInfoList({"*.png"})) {
                const SourceImage source = *loadImage(*readFile(file.filePath()));
                ImportSettings settings = suggestedSettings(source);
                settings.inkCount = inkCount;
                settings.style = inkCount == 1 ? settings.style : ImageStyle::Color;
                const Puzzle puzzle = candidateOf(source, settings).puzzle;
                QCOMPARE(verdictText(checkPuzzle(puzzle)), "Unique by line logic");
                QCOMPARE(usedArea(*puzzle.picture), puzzle.picture->area());
                QVERIFY2(loneCells(*puzzle.picture) <= 2 && lookAlikes(puzzle.palette).isEmpty(),
                         qPrintable(file.fileName()));
                runs.push_back(0);
                for (const Line line : allLines(puzzle.size()))
                    runs.back() += static_cast<double>(puzzle.clues[line].size())
                                   / (puzzle.size().width() + puzzle.size().height());
            }
            std::ranges::sort(runs);
            QVERIFY(runs.at(runs.size() / 2 - 1) >= 2.4);
        }
    }
};

GRIDWRIGHT_TEST(TestCandidates)

} // namespace tst_candidates

#include "tst_candidates.moc"
