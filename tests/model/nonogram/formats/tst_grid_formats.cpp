#include "model/base/files.h"
#include "tests/model/nonogram/formats/checks.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_grid_formats {

namespace {

const QString boat = "##.#/..../.###";

QByteArray xpm(const QByteArrayList &strings)
{
    return "/* XPM */\nstatic char *p[] = {\n/* \"size\" */ \"" + strings.join("\",\n\"") + "\"};\n";
}

} // namespace

/// The formats that hold a picture and no clues.
class TestGridFormats : public QObject
{
    Q_OBJECT

private slots:
    void judge_data()
    {
        addReadingColumns();
        addReading("clean", "3 4\n##.#\n....\n.###\n", boat);
        addReading("CR, no last newline", "3 4\r##.#\r....\r.###", boat);
        addReading("BOM and CRLF", "\ufeff3 4\r\n##.#\r\n....\r\n.###\r\n", boat);
        addReading("UTF-16", QStringEncoder(QStringConverter::Utf16BE).encode(u"\ufeff3 4\n##.#\n....\n.###"),
                   boat);
        addReading("blanks", "\n\t3\u00a04 \n\n  ##.#\u00a0\n....\t\n\n .###\n\n", boat);
        addReading("spaced cells", "3 4\n# # . #\n. . . .\n. # # #\n", boat);
        addReading("title", "예제 입력 1\n3 4\n##.#\n....\n.###\n", boat);
        addReading("title of cells", "####\n3 4\n##.#\n....\n.###\n", boat);
        addReading("title like a keyword", "rows\n3 4\n##.#\n....\n.###\n", boat);
        addReading("no header", "##.#\n....\n.###\n", boat);
        addReading("title, no header", "Boat\n##.#\n....\n.###\n", boat);
        addReading("code fence", "```text\n3 4\n##.#\n....\n.###\n```\n", boat);
        addReading("one column", "2 1\n#\n#\n", "#/#");

        addReading("short row", "3 4\n##.#\n\n...\n.###\n", "4: …3 cell(s); expected 4");
        addReading("long row", "3 4\n##.#.\n....\n.###\n", "2: …5 cell(s); expected 4");
        addReading("missing row", "3 4\n##.#\n....\n", "4: …after 2 row(s); expected 3");
        addReading("header alone", "3 4\n", "2: …after 0 row(s)");
        addReading("extra row", "2 4\n##.#\n....\n.###\n", "4: …only 2 row(s)");
        addReading("unknown cell", "3 4\n##.#\n..x.\n.###\n", "3: …“x” in column 3");
        addReading("unknown cell, no header", "#x.#\n....\n.###\n", "1: …“x” in column 2");
        addReading("spaces for empty cells", "# #\n# #\n", "1: …blanks");
        addReading("zero header", "0 4\n##.#\n", "1: …at least 1");
        addReading("negative header", "3 −4\n##.#\n", "1: …-4 wide");
        addReading("zero header alone", "0 0\n", "1: …at least 1");
        addReading("half a header", "3\n##.#\n....\n.###\n", "##.#/..../.###");
        addReading("huge header", "3 99999999999\n##.#\n", "1: …limit of 1000");
        addReading("too wide", QByteArray(1001, '.'), "1: …limit of 1000");
        addReading("too high", QByteArray(".\n").repeated(1001), "1001: …limit of 1000");
    }
    void judge() { checkReading(); }

    void judgeTellsWhatItPassesOver()
    {
        const auto file = readPuzzles("Boat\n1 2\n#.\nThe end\n");
        QCOMPARE(file->warnings.size(), 1);
        QCOMPARE(file->warnings[0].line, 4);
        QCOMPARE(lossesOfReplacing(*file, 0, file->puzzles[0]),
                 QStringList({"what follows the puzzle in the file", "the text above the picture"}));
    }

    void plainGrid_data()
    {
        addReadingColumns();
        addReading("digits", "1101\n0000\n0111\n", boat);
        addReading("spaced digits", "1 1 0 1\n0 0 0 0\n0 1 1 1\n", boat);
        addReading("digits under a header", "3 4\n1 1 0 1\n0 0 0 0\n0 1 1 1\n", boat);
        addReading("first row like a header", "1 0\n0 1\n1 1\n", "#./.#/##");
        addReading("spaced ones", "1 1 1\n1 1 1\n", "###/###");
        addReading("squares", "■■□■\n□□□□\n□■■■\n", boat);
        addReading("emoji", "⬛\ufe0f⬜\ufe0f\n⬜⬛\n", "#./.#");
        addReading("short row", "■■□■\n□□□\n", "2: …3 cell(s); expected 4");
    }
    void plainGrid() { checkReading(); }

    void spreadsheet_data()
    {
        addReadingColumns();
        addReading("commas", "1,1,0,1\r\n0,0,0,0\r\n0,1,1,1\r\n", boat);
        addReading("semicolons", "x;X;;#\n;;;\n;1;\"x\"; x \n", boat);
        addReading("tabs, nothing for empty", "#\t#\t\t#\n\t\t\t\n\t#\t#\t#\n", boat);
        addReading("tabs that could be indentation", "\t#\n#\t\n", ".#/#.");
        addReading("empty margins count", ",,\n,x,\n,,\n", ".../.#./...");
        addReading("0 and nothing mixed", "1,0,\n,,\n0,,1\n", "#../.../..#");
        addReading("rest of the sheet", "Boat,,,,,\n,,,,,\n,1,1,0,1,\n,0,0,0,0,\n,0,1,1,1,\n,,,,,\n", boat);
        addReading("delimiters left out", "x,x,,x\n\n,x\n", "##.#/..../.#..");
        addReading("blank line as spacing", "1,1,0,1\n\n0,0,0,0\n\n0,1,1,1\n", boat);
        addReading("formatted numbers", "sep=;\n1,00;0,00\n0E+00;TRUE\n", "#./.#");
        addReading("one column", "x\n\nx\n", "#/./#", "a.csv");
        addReading("short row", "1,0,1\n0,1\n", "2: …2 cell(s); expected 3");
        addReading("unknown cell", "1,0,1\n0,y,1\n", "2: …“y” in column 2");
        addReading("error in the first cell", "#DIV/0!\t1\t0\t0\n1\t0\t0\t1\n", "1: …“#DIV/0!”", "a.tsv");
        addReading("too wide", QByteArray("1,").repeated(1000), "1: …limit of 1000");
    }
    void spreadsheet() { checkReading(); }

    void pbm_data()
    {
        addReadingColumns();
        addReading("text", "P1\n# note\n4 # width\n3\n1101 0000\n0 1 1 1", boat);
        addReading("padding bits set", "P4\n4 3\n\xdf\x0f\x7f", boat);
        addReading("bits like white space", "P4 8 2\n\n ", "....#.#./..#.....");
        addReading("header from Windows", "P4\r\n4 3\r\n\xdf\x0f\x7f", boat);
        addReading("bits like the rest of a line end", "P4 8 1\r\n", "....#.#.");
        addReading("two bytes a row", "P4\n9 1\n\x80\x80", "#.......#");
        addReading("bits like UTF-16", "P4\n16 30\n" + QByteArray("\x3c\0", 2).repeated(30),
                   QStringList(30, "..####..........").join(u'/'));
        addReading("second image", "P1 1 1 1\nP1 1 1 0\n", "#");
        addReading("cut short", "P4\n4 3\n\xdf", "3: …after 1 row(s); expected 3");
        addReading("unknown digit", "P1\n2 1\n12\n", "3: …“2” in column 2");
        addReading("too large", "P4\n100000 100000\n", "2: …limit of 1000");
    }
    void pbm() { checkReading(); }

    void xpmImage_data()
    {
        addReadingColumns();
        addReading("transparent", xpm({"2 2 2 1", " \tc None", ". c #FFFFFF", ". ", " ."}), "#./.#");
        addReading("lightest", xpm({"3 1 3 2", "aa c black", "ab s x c light grey", "ba c #f00", "aaabba"}),
                   "a.b");
        addReading("licence first", "/* CC0 */\n" + xpm({"2 1 1 1", ". c black", ".."}), "##");
        addReading("all dark", xpm({"2 1 1 1", ". c black", ".."}), "##");
        addReading("short row", xpm({"2 1 1 1", ". c black", "."}), "5: …1 cell(s); expected 2");
        addReading("unknown colour", xpm({"1 1 1 1", ". c reddish", "."}), "4: …X11 colour");
        addReading("unknown pixel", xpm({"2 1 1 1", ". c black", ".x"}), "5: …“x” is not defined");
    }
    void xpmImage() { checkReading(); }

    void aWhiteInkShowsOnTransparency()
    {
        const Palette white = puzzleIn(xpm({"2 1 2 1", "  c None", ". c white", ". "})).palette;
        QCOMPARE(white, Palette(QColor(200, 218, 235), {Qt::white}));
        QCOMPARE(puzzleIn(xpm({"2 1 2 1", "  c None", ". c black", ". "})).palette, Palette());
    }

    void xpmColorsMayHaveNamesOfTheWeb()
    {
        const Puzzle puzzle =
            puzzleIn(xpm({"4 1 4 1", "a c crimson", "b c green", "c c black", ". c white", "abc."}));
        QCOMPARE(inksOf(puzzle), "#dc143c #00ff00 #000000");
    }

    void picmi()
    {
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("a.xpm"),
                          xpm({"3 1 3 1", "  c None", ". c black", "w c white", ". w"})));
        const auto file =
            readPuzzles("<picmi name='Set'>\n"
                        "<board name='Rows' author='A &amp; B'><row>1-</row><row>--</row></board>\n"
                        "<board name='Faulty'><row>1x</row></board>\n"
                        "<board name='Image'><xpm>a.xpm</xpm></board>\n"
                        "<board name='Outside'><xpm>../a.xpm</xpm></board>\n</picmi>",
                        folder.filePath("set.xml"));
        QCOMPARE(outcome(file), "#./..");
        QCOMPARE(file->puzzles[0].metadata.author, "A & B");
        QCOMPARE(drawing(*file->puzzles[1].picture), "#.#");
        QCOMPARE(file->origins[1].number, 3);
        QCOMPARE(file->leftOut.size(), 2U);
        QCOMPARE(file->leftOut[0].problem.line, 3);
        QVERIFY(file->leftOut[1].problem.cause.contains("in the folder of the set"));
        QCOMPARE(file->warnings.size(), 2);
    }
};

GRIDWRIGHT_TEST(TestGridFormats)

} // namespace tst_grid_formats

#include "tst_grid_formats.moc"
