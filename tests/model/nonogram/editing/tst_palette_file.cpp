#include "model/nonogram/editing/palette_file.h"
#include "model/nonogram/puzzle/ink_names.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_palette_file {

class TestPaletteFile : public QObject
{
    Q_OBJECT

private slots:
    void reads_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("result");
        const auto row = [](const char *name, const QByteArray &bytes, const QString &result) {
            QTest::newRow(name) << bytes << result;
        };
        row("GIMP",
            "GIMP Palette\r\nName: x\r\nColumns: 4\r\n#\r\n255   0  16\tBrick red\r\n0 0 0\tUntitled\r\n",
            "#ff0010Brick red|#000000");
        row("hex for a name", "GIMP Palette\n1 2 3 010203", "#010203");
        row("alpha", "GIMP Palette\nChannels: RGBA\n0 0 0 0 Clear\n1 2 3 255 Coal", "#010203Coal");
        row("hex",
            "\xef\xbb\xbf"
            "ff8800\n\n#0F0, 0x112233\n",
            "#ff8800|#00ff00|#112233");
        row("Paint.NET", "; Colours: 1\nFF102030\n", "#102030");
        row("too bright", "GIMP Palette\n#\n1 256 3",
            "f:3: “1 256 3” is not red, green and blue, each from 0 to 255");
        row("short", "GIMP Palette\n1 2", "f:2: “1 2” is not red, green and blue, each from 0 to 255");
        row("decimals are not hex", "255 128 100", "f:1: “255” is not a colour such as #ff8800");
        row("empty", "GIMP Palette\n", "f: the file has no colours");
    }

    void reads()
    {
        QFETCH(QByteArray, bytes);
        const auto colors = readPalette(bytes);
        QStringList parts;
        for (const NamedColor &each : colors ? *colors : QList<NamedColor>())
            parts << each.color.name() + each.name;
        QTEST(colors ? parts.join(u'|') : colors.error().describe("f"), "result");
    }

    void writes()
    {
        const Palette palette{Qt::white, {Qt::black, QColor(255, 8, 16)}, {{2, "Roof"}}};
        QCOMPARE(gimpPalette(palette, "Town"),
                 "GIMP Palette\nName: Town\n#\n  0   0   0\tUntitled\n255   8  16\tRoof\n");
        QCOMPARE(hexPalette(palette), "000000\nff0810\n");
    }

    void addsOnlyWhatIsNewAndFits()
    {
        Palette palette = paletteOf(25);
        QCOMPARE(addColors(palette, {{Qt::white, "Paper"},
                                     {Qt::gray, "Ash"},
                                     {Qt::blue, {}},
                                     {Qt::blue, {}},
                                     {Qt::black, "Coal"}}),
                 1);
        QCOMPARE(palette.inks, paletteOf(25).inks << Qt::gray);
        QCOMPARE(palette.names, (QMap<Ink, QString>{{1, "Coal"}, {26, "Ash"}}));
    }

    void noTwoInksAreCalledTheSame()
    {
        const Palette palette{
            Qt::white, {Qt::darkBlue, Qt::red, Qt::green, Qt::blue}, {{3, "Red"}, {4, "Sky"}}};
        QStringList names;
        for (Ink ink = 1; ink <= 4; ++ink)
            names << inkText(palette, ink);
        QCOMPARE(names.join(u'|'), "dark blue|red (b)|Red (c)|Sky");
    }
};

GRIDWRIGHT_TEST(TestPaletteFile)

} // namespace tst_palette_file

#include "tst_palette_file.moc"
