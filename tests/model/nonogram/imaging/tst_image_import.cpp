#include "model/nonogram/imaging/import.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

#include <QPainter>
#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_image_import {

namespace {

SourceImage strip(const QList<QColor> &colors)
{
    QImage image(static_cast<int>(colors.size()), 1, QImage::Format_ARGB32);
    for (int column = 0; column < image.width(); ++column)
        image.setPixelColor(column, 0, colors[column]);
    return {image, image.size(), true};
}

/// Black on the left, white on the right.
SourceImage ramp()
{
    QImage image(256, 256, QImage::Format_ARGB32);
    forEachCell(image.rect(), [&](Cell cell) {
        image.setPixel(cell.point(), qRgb(cell.column, cell.column, cell.column));
    });
    return {image, image.size()};
}

ImportedPicture byDefault(const SourceImage &source)
{
    return importPicture(source, defaultImportSettings(source));
}

} // namespace

class TestImageImport : public QObject
{
    Q_OBJECT

private slots:
    void theLightestColorIsBackground()
    {
        const ImportedPicture result = byDefault(strip({Qt::red, Qt::yellow, Qt::blue, Qt::red}));
        QCOMPARE(drawing(result.picture), "b.ab");
        QCOMPARE(result.palette, Palette(Qt::yellow, {Qt::blue, Qt::red}));
    }

    void transparencyIsBackground()
    {
        const ImportedPicture result =
            byDefault(strip({Qt::white, Qt::transparent, Qt::red, QColor(0, 0, 255, 20)}));
        QCOMPARE(drawing(result.picture), "b.a.");
        QCOMPARE(result.palette.inks, QList<QColor>({Qt::red, Qt::white}));
        QVERIFY(result.palette.background != Qt::white);
    }

    void aPhotoWithAClearCornerIsNoCutOut()
    {
        QImage image(50, 50, QImage::Format_ARGB32);
        image.fill(Qt::white);
        {
            QPainter painter(&image);
            painter.fillRect(10, 10, 30, 30, Qt::black);
            painter.fillRect(20, 20, 10, 10, Qt::red);
            painter.setCompositionMode(QPainter::CompositionMode_Clear);
            painter.fillRect(0, 0, 10, 10, Qt::black);
        }
        const ImportedPicture result =
            importPicture({image, image.size()}, {.crop = image.rect(), .size = {5, 5}, .inkCount = 2});
        QCOMPARE(drawing(result.picture), "...../.aaa./.aba./.aaa./.....");
        QCOMPARE(result.palette, Palette(Qt::white, {Qt::black, Qt::red}));
    }

    void aWhiteShapeOnNothingBecomesBlack()
    {
        const ImportedPicture result = byDefault(strip({Qt::white, Qt::transparent}));
        QCOMPARE(drawing(result.picture), "#.");
        QCOMPARE(result.palette, Palette());
    }

    void aCutOutBecomesItsSilhouette()
    {
        const SourceImage source = strip({Qt::white, Qt::transparent, Qt::black});
        ImportSettings settings{source.pixels.rect(), {3, 1}};
        QCOMPARE(drawing(importPicture(source, settings).picture), "#.#");
        settings.threshold = 128;
        QCOMPARE(drawing(importPicture(source, settings).picture), "..#");
    }

    void plainImages()
    {
        QCOMPARE(drawing(byDefault(strip({Qt::black, Qt::black})).picture), "##");
        QCOMPARE(drawing(byDefault(strip({Qt::white, Qt::white})).picture), "..");
        const SourceImage nothing = strip({Qt::transparent, Qt::transparent});
        QCOMPARE(drawing(byDefault(nothing).picture), "..");
        QCOMPARE(importPicture(nothing, {{0, 0, 2, 1}, {2, 1}, 3}).palette, Palette());
    }

    void thresholdCropAndInversion()
    {
        const SourceImage source = ramp();
        ImportSettings settings{source.pixels.rect(), {8, 1}};
        QCOMPARE(drawing(importPicture(source, settings).picture), "####....");
        for (const auto &[threshold, rows] :
             {std::pair{0, "........"}, {64, "##......"}, {256, "########"}}) {
            settings.threshold = threshold;
            QCOMPARE(drawing(importPicture(source, settings).picture), rows);
        }
        settings.threshold = 64;
        settings.crop.setWidth(128);
        QCOMPARE(drawing(importPicture(source, settings).picture), "####....");
        settings.inverted = true;
        QCOMPARE(drawing(importPicture(source, settings).picture), "....####");
    }

    void theAutomaticThresholdSuitsADarkImage()
    {
        SourceImage source =
            strip({QColor(10, 10, 10), QColor(14, 14, 14), QColor(60, 60, 60), QColor(66, 66, 66)});
        source.isPixelArt = false;
        const ImportedPicture result = importPicture(source, {source.pixels.rect(), {4, 1}});
        QCOMPARE(drawing(result.picture), "##..");
        QCOMPARE(result.threshold, 37);
    }

    void invertingColorsMakesTheDarkestTheBackground()
    {
        const SourceImage source = strip({Qt::black, Qt::red, Qt::white});
        const ImportedPicture result = importPicture(source, {source.pixels.rect(), {3, 1}, 2, {}, true});
        QCOMPARE(drawing(result.picture), ".ab");
        QCOMPARE(result.palette, Palette(Qt::black, {Qt::red, Qt::white}));
    }

    void ditheringKeepsTheTone()
    {
        const SourceImage source = ramp();
        const Picture picture =
            importPicture(source, {.crop = source.pixels.rect(), .size = {40, 40}, .dithered = true}).picture;
        for (int band = 0; band < 4; ++band) {
            int filled = 0;
            forEachCell({band * 10, 0, 10, 40}, [&](Cell cell) { filled += picture[cell]; });
            QVERIFY2(std::abs(filled - (350 - 100 * band)) < 25, qPrintable(QString::number(filled)));
        }
    }

    void softEdgesAddNoColors()
    {
        QImage image(400, 400, QImage::Format_ARGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::blue);
        painter.drawEllipse(10, 10, 180, 380);
        painter.setBrush(Qt::red);
        painter.drawEllipse(210, 10, 180, 380);
        painter.end();
        const ImportedPicture result = importPicture({image, image.size()}, {image.rect(), {20, 20}, 2});
        QCOMPARE(result.palette, Palette(Qt::white, {Qt::blue, Qt::red}));
        forEachCell(result.picture.area(),
                    [&](Cell cell) { QVERIFY(result.picture[cell] != (cell.column < 10 ? 2 : 1)); });
    }

    void anySettingsGiveTheSizeAndAtMostTheInks()
    {
        Random random(9);
        for (int round = 0; round < 60; ++round) {
            QImage image(random.between(1, 50), random.between(1, 50), QImage::Format_ARGB32);
            const QRgb opaque = random.chance(0.5) ? 0xff000000 : 0;
            forEachCell(image.rect(), [&](Cell cell) {
                image.setPixel(cell.point(), static_cast<QRgb>(random.next()) | opaque);
            });
            const ImportSettings settings{.crop = image.rect().adjusted(random.below(image.width()), 0, 0, 0),
                                          .size = {random.between(1, 40), random.between(1, 40)},
                                          .inkCount = random.chance(0.3) ? 1 : random.between(2, 26),
                                          .inverted = random.chance(0.5),
                                          .dithered = random.chance(0.5)};
            const ImportedPicture result = importPicture({image, image.size(), random.chance(0.5)}, settings);
            QCOMPARE(result.picture.size(), settings.size);
            QVERIFY(result.palette.inkCount() >= 1 && result.palette.inkCount() <= settings.inkCount);
            QVERIFY(std::ranges::max(result.picture.values()) <= result.palette.inkCount());
            QVERIFY(!result.palette.inks.contains(result.palette.background));
        }
    }
};

GRIDWRIGHT_TEST(TestImageImport)

} // namespace tst_image_import

#include "tst_image_import.moc"
