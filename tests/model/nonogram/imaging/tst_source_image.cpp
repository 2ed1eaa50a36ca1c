#include "model/nonogram/imaging/image_headers.h"
#include "model/nonogram/imaging/import.h"
#include "model/nonogram/imaging/pixel_art.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QColorSpace>
#include <QImageWriter>
#include <QPainter>
#include <QTest>
#include <QtEndian>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_source_image {

namespace {

QByteArray encoded(const QImage &image, const char *format)
{
    QBuffer buffer;
    image.save(&buffer, format, 100);
    return buffer.data();
}

QImage imageOf(const QString &rows, int factor = 1)
{
    const QImage image = pictureImage(drawn(rows), {});
    return image.scaled(image.size() * factor);
}

/// The picture that the default settings give, or the error.
QString imported(const QByteArray &bytes, const QString &fileName = {}, QSize size = {})
{
    const Result<SourceImage> source = loadImage(bytes, fileName);
    if (!source)
        return source.error().cause;
    ImportSettings settings = defaultImportSettings(*source);
    if (size.isValid())
        settings.size = size;
    return drawing(importPicture(*source, settings).picture);
}

/// Does not compress, so that the pixels are most of its file.
QImage noise()
{
    Random random(1);
    return pictureImage(randomPicture(random, {200, 200}), {});
}

/// Qt's writer turns the pixels instead of writing the tag.
QByteArray withExifOrientation(QByteArray jpeg, char orientation)
{
    QByteArray segment =
        QByteArray::fromHex("ffe10022 457869660000 4d4d002a00000008 0001 0112000300000001 00");
    return jpeg.insert(2, segment + orientation + QByteArray(6, '\0'));
}

} // namespace

class TestSourceImage : public QObject
{
    Q_OBJECT

private slots:
    void aSmoothedLogoInOneColourIsOneInk()
    {
        for (const QColor paper : {Qt::transparent, Qt::white}) {
            QImage logo(48, 48, QImage::Format_ARGB32);
            logo.fill(paper);
            QPainter painter(&logo);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(QColor(170, 0, 50), 3.3));
            painter.drawEllipse(QRectF(5.2, 7.7, 36, 31));
            painter.end();
            const SourceImage source = *prepareImage(logo);
            QCOMPARE(importPicture(source, defaultImportSettings(source)).palette.inks, {QColor(170, 0, 50)});
        }
        QImage shaded(48, 48, QImage::Format_ARGB32);
        forEachCell(shaded.rect(), [&](Cell cell) {
            shaded.setPixel(cell.point(), qRgb(255, cell.row / 3 * 16, cell.row / 3 * 16));
        });
        QCOMPARE(defaultImportSettings(*prepareImage(shaded)).inkCount, 15);
    }

    void pixelArtIsConvertedFromItsColourProfile()
    {
        QImage sprite(4, 4, QImage::Format_ARGB32);
        sprite.fill(QColor(128, 128, 128));
        sprite.setColorSpace(QColorSpace::SRgbLinear);
        QCOMPARE(qRed(prepareImage(sprite)->pixels.pixel(0, 0)), 188);
    }

    void whatCannotBeReadRightIsNamed()
    {
        const QByteArray heic = QByteArray::fromHex("00000018") + "ftypheic" + QByteArray(40, 0);
        if (!imageSuffixes().contains("heic"))
            QVERIFY(isImage(heic) && loadImage(heic).error().cause.startsWith("HEIC images cannot be read"));
        const QByteArray frame = QByteArray::fromHex("ffc00014080008000804") + QByteArray(12, 1);
        QCOMPARE(cmykOf("\xff\xd8" + frame), Cmyk::Unmarked);
        QCOMPARE(cmykOf(QByteArray::fromHex("ffd8ffee0002") + frame), Cmyk::Adobe);
    }

    void readsEveryLosslessFormat_data()
    {
        QTest::addColumn<QByteArray>("format");
        for (const char *format : {"png", "bmp", "ppm", "pgm", "pbm", "xpm", "xbm", "tiff", "webp", "ico"}) {
            if (QImageWriter::supportedImageFormats().contains(format))
                QTest::newRow(format) << QByteArray(format);
        }
    }

    void readsEveryLosslessFormat()
    {
        QFETCH(QByteArray, format);
        const QByteArray bytes = encoded(imageOf("##../.#.#/...#"), format.constData());
        QVERIFY(isImage(bytes));
        QCOMPARE(imported(bytes, "misnamed.txt"), "##../.#.#/...#");
    }

    void readsTgaByItsName()
    {
        if (!imageSuffixes().contains("tga"))
            QSKIP("No TGA plugin");
        const QByteArray tga = QByteArray::fromHex("000002 0000000000 00000000 02000100 1800 000000ffffff")
                               + QByteArray(8, '\0') + QByteArray("TRUEVISION-XFILE.\0", 18);
        QCOMPARE(imported(tga, "dot.TGA"), "#.");
    }

    void rendersSvgLarge()
    {
        const QByteArray svg = R"(<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" width="4" )"
                               R"(height="2"><rect width="1" height="2"/></svg>)";
        QCOMPARE(imported(svg, {}, {4, 2}), "#.../#...");
        QCOMPARE(imported("\xef\xbb\xbf" + svg, "marked.svg", {4, 2}), "#.../#...");
        QCOMPARE(defaultImportSettings(*loadImage(svg)).size, QSize(30, 15));
    }

    void puzzleFilesAreNoImages()
    {
        for (const char *text : {"", "2 2\n#.\n.#\n", "<?xml version=\"1.0\"?>\n<puzzleset/>",
                                 "<!-- <svg> --><picmi/>", "width 5\nheight 5\n", "#d\n: rows\n1\n",
                                 "0,1\n1,0\n", "BMW\n1 2\n#.\n", "P3 cat\n1 2\n#.\n"}) {
            for (const char *name : {"", "a.svg", "a.tga", "a.wbmp", "a.png"})
                QVERIFY2(!isImage(text, name), text);
        }
        QVERIFY(imported("hello").startsWith("this is not an image"));
    }

    void honoursExifOrientation_data()
    {
        QTest::addColumn<int>("orientation");
        QTest::addColumn<QString>("expected");
        int orientation = 0;
        for (const char *rows :
             {"##./...", ".##/...", ".../.##", ".../##.", "#./#./..", ".#/.#/..", "../.#/.#", "../#./#."})
            QTest::newRow(rows) << ++orientation << QString(rows);
    }

    void honoursExifOrientation()
    {
        QFETCH(int, orientation);
        QFETCH(QString, expected);
        const QByteArray jpeg =
            withExifOrientation(encoded(imageOf("##./...", 50), "jpeg"), static_cast<char>(orientation));
        QCOMPARE(imported(jpeg, {}, drawn(expected).size()), expected);
        QCOMPARE(loadImage(jpeg)->originalSize, drawn(expected).size() * 50);
        QCOMPARE(*loadPixels(jpeg, {}, 3200), loadImage(jpeg)->pixels);
        QCOMPARE(loadPixels(jpeg, {}, 30)->size(), drawn(expected).size() * 10);
    }

    void enlargedPixelArtComesInCellForCell()
    {
        Random random(4);
        for (int round = 0; round < 40; ++round) {
            const int inkCount = random.between(1, 26);
            const Picture picture =
                randomPicture(random, {random.between(5, 40), random.between(5, 40)}, inkCount);
            const QImage cells = pictureImage(picture, paletteOf(inkCount));
            const Result<SourceImage> source =
                prepareImage(cells.scaled(cells.size() * random.between(1, 9)));
            const ImportedPicture result = importPicture(*source, defaultImportSettings(*source));
            QCOMPARE(pictureImage(result.picture, result.palette), cells);
            QCOMPARE(result.palette.background, QColor(Qt::white));
        }
    }

    void pbmAndXpmAreNeverShrunk()
    {
        const QImage doubled = imageOf("#./.#", 2);
        QCOMPARE(imported(encoded(doubled, "png")), "#./.#");
        QCOMPARE(imported(encoded(doubled, "pbm")), "##../##../..##/..##");
        QCOMPARE(imported(encoded(doubled, "xpm")), "##../##../..##/..##");
    }

    void aJpegIsAPhotoAndIsNotEnlarged()
    {
        const Result<SourceImage> source = loadImage(encoded(imageOf("#./.#", 8), "jpeg"));
        QVERIFY(!source->isPixelArt);
        QCOMPARE(defaultImportSettings(*source).size, QSize(16, 16));
    }

    void oneStrayPixelIsNoEnlargement()
    {
        QImage image = imageOf("#./.#", 4);
        QCOMPARE(pixelScaleFactor(image), 4);
        image.setPixelColor(7, 7, Qt::red);
        QCOMPARE(pixelScaleFactor(image), 1);
        QCOMPARE(pixelScaleFactor(imageOf("##/##", 4)), 1);
    }

    void largePhotosAreReduced()
    {
        QImage image(4100, 410, QImage::Format_RGB32);
        image.fill(Qt::white);
        image.setPixelColor(1, 1, Qt::black);
        for (const char *format : {"jpeg", "bmp"}) {
            const Result<SourceImage> source = loadImage(encoded(image, format));
            QCOMPARE(source->pixels.size(), QSize(2000, 200));
            QCOMPARE(source->originalSize, image.size());
            QVERIFY(!source->isPixelArt);
        }
    }

    void refusesTooManyPixelsByTheHeader()
    {
        QByteArray bmp = encoded(imageOf("#."), "bmp");
        qToLittleEndian<qint32>(10001, bmp.data() + 18);
        qToLittleEndian<qint32>(10000, bmp.data() + 22);
        QCOMPARE(imported(bmp), "the image has 10001 × 10000 pixels; the limit is 100 megapixels");
    }

    void namesDamage()
    {
        const QByteArray png = encoded(imageOf("#./.#", 50), "png");
        QVERIFY(isImage(png.left(png.size() / 2)));
        QCOMPARE(imported(png.left(png.size() / 2)),
                 "the PNG image is damaged, cut short, or of an unsupported kind");
        const QMap<QString, QByteArray> others{
            {"JPEG", encoded(noise(), "jpeg")},
            {"BMP", encoded(noise(), "bmp")},
            {"GIF", QByteArray::fromBase64(
                        "R0lGODlhCAAIAPABAAAAAP///yH5BAAAAAAALAAAAAAIAAgAAAIMRIxxi5nM3IKNKgkKADs=")}};
        for (const auto &[format, bytes] : others.asKeyValueRange()) {
            QVERIFY(loadImage(bytes, {}));
            QCOMPARE(imported(bytes.chopped(6)),
                     "the " + format + " image is damaged, cut short, or of an unsupported kind");
        }
        QVERIFY(!prepareImage({}));
    }

    void everyDecoderGivesUpWhereverItIsStopped()
    {
        const QImage image = noise().copy(0, 0, 64, 64);
        for (const QByteArray &format : QImageWriter::supportedImageFormats()) {
            const QByteArray bytes = encoded(image, format.constData());
            for (const int reads : {1, 2, 3, 5, 9, 17, 33}) {
                std::stop_source stopper;
                int left = reads;
                const Result<SourceImage> source =
                    loadImage(bytes, {}, Stop(stopper.get_token()), [&](double) {
                        if (--left == 0)
                            stopper.request_stop();
                    });
                QVERIFY2(!stopper.stop_requested() || !source, format);
            }
        }
    }

    void stopsAndReportsProgress_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("png") << encoded(imageOf("#./.#", 200), "png");
        QTest::newRow("jpeg") << encoded(noise(), "jpeg");
        QTest::newRow("svg") << "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='4'>"
                                    + QByteArray("<rect width='1' height='1'/>").repeated(10'000) + "</svg>";
    }

    void stopsAndReportsProgress()
    {
        QFETCH(const QByteArray, bytes);
        std::stop_source stopper;
        double reached = 0;
        const Result<SourceImage> source = loadImage(bytes, {}, Stop(stopper.get_token()), [&](double share) {
            reached = share;
            if (share > 0.3)
                stopper.request_stop();
        });
        QVERIFY(!source);
        QVERIFY(reached > 0.3 && reached < 0.6);
    }
};

GRIDWRIGHT_GUI_TEST(TestSourceImage)

} // namespace tst_source_image

#include "tst_source_image.moc"
