#include "tests/model/nonogram/formats/checks.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_clue_formats {

namespace {

/// Three wide and two high, with an empty row and an empty column.
const QString eyes = "1 1/0 | 1/0/1";

} // namespace

/// The small formats that hold clues.
class TestClueFormats : public QObject
{
    Q_OBJECT

private slots:
    void numberLists_data()
    {
        addReadingColumns();
        addReading("nin", "3 2\n1 1\n0\n1\n0\n1\n", eyes);
        addReading("nin, blank for empty", "3 2\n1 1\n\n1\n\n1\n", eyes);
        addReading("nin, blank as spacing", "3 2\n\n1 1\n0\n\n1\n0\n1\n\n", eyes);
        addReading("nin, clues repeated", "3 2\n1 1\n0\n1\n0\n1\n1 1\n0\n", eyes);
        addReading("nin, contradictory", "2 1\n2\n1\n0\n", "2 | 1/0");
        addReading("mk", "2 3\r\n1 1\r\n0\r\n#\r\n1\r\n0\r\n1\r\n", eyes);
        addReading("mk, blank for empty", "2 3\n1 1\n\n#\n1\n\n1\n", eyes);
        addReading("cwd", "2\n3\n1 1\n0\n\n1\n0\n1\n", eyes);
        addReading("cwd, blank for empty", "2\n3\n1 1\n\n\n1\n\n1\n", eyes);

        addReading("nin, clue missing", "3 2\n1 1\n0\n1\n0\n", "5: …2 column clue(s); expected 3", "a.nin");
        addReading("nin, not a number", "3 2\n1 1\n0\n1\n1x\n1\n", "5: …“1x”", "a.nin");
        addReading("nin, zero in a clue", "3 2\n1 0 1\n0\n1\n0\n1\n", eyes, "a.nin");
        addReading("mk, clue too many", "2 3\n1 1\n0\n0\n#\n1\n0\n1\n", "4: …only 2 row clue(s)", "a.mk");
        addReading("mk, no divider", "2 3\n1 1\n0\n1\n0\n1\n", eyes, "a.mk");
        addReading("too large", "1001\n3\n1\n", "2: …limit of 1000");
    }
    void numberLists() { checkReading(); }

    void judgeOutput_data()
    {
        addReadingColumns();
        addReading("plain", "2 1 1\n0\n\n1 1\n0\n1 1\n", eyes);
        addReading("first line like a header", "1 2\n1 1\n\n1 2\n1 1\n", "2/1 | 2/1");
        addReading("colour", "2 1a 1b\n\n1 1a\n1 1b\n", "1a 1b | 1a/1b");
        addReading("blank picture", "0\n\n0\n0\n", "0 | 0/0");
        addReading("no empty line", "2 1 1\n0\n1 1\n0\n1 1\n", "5: …an empty line");
        addReading("wrong count", "2 1 1\n0\n\n1 1\n2 1\n1 1\n", "5: …the number of runs");
    }
    void judgeOutput() { checkReading(); }

    void olsak_data()
    {
        addReadingColumns();
        addReading("blank lines are clues", "Prose\n:\n  1  1\n\n:\n1\n\n1\n:\nMore prose\n", eyes);
        addReading("no third colon", ": rows\n1\n: columns\n1\n\n", "1 | 1/0");
        addReading("case matters", "#d\n r:r red\n R:R blue\n:\n1R 1r\n:\n1R\n1r\n", "1b 1a | 1b/1a");
        addReading("undefined ink", "#d\n r:r red\n:\n1g\n:\n1g\n", "4: …“g” is not defined");
        addReading("unknown colour", "#d\n r:r reddish\n:\n1r\n:\n1r\n", "2: …“reddish”");
        addReading("triddler", "#t\n:\n1\n:\n1\n:\n1\n", "1: …triddler");
        addReading("triangles", "#d\n a:a black\\orange\n:\n1a\n:\n1a\n", "2: …triangle");
        addReading("rows only", ":\n1\n", "…before the columns");
        addReading("indented marks", "A cat.\n  : of 2003\n  #tags\n: rows\n1\n: columns\n1\n: end\n",
                   "1 | 1");
    }
    void olsak() { checkReading(); }

    void olsakPalette()
    {
        const Puzzle puzzle =
            puzzleIn("#Deklarace\n g:%  green  note\n 0:   gray\n 1:*  #123456\n:\n1 1g\n:\n1\n1g\n");
        QCOMPARE(summary(puzzle), "1b 1a | 1b/1a");
        QCOMPARE(inksOf(puzzle), "#00ff00 #123456");
        QCOMPARE(puzzle.palette.background.name(), "#bebebe");
    }

    void gnonograms_data()
    {
        addReadingColumns();
        const QByteArray size = "[Dimensions]\n2\n3\n";
        const QByteArray clues = "[Row clues]\n1, 1\n0\n[COLUMN CLUES]\n1\n0\n1\n[State]\nx\n";
        addReading("clues", size + clues, eyes);
        addReading("solution", size + clues + "[Solution grid]\n2 1 2 \n1 1 1 \n", "#.#/...");
        addReading("solution alone", size + "[Solution]\n2 1 2\n1 1 1\n", "#.#/...");
        addReading("unsolved", size + clues + "[Solution]\n0 0 0\n0 0 0\n", eyes);
        addReading("damaged solution", size + clues + "[Solution]\n2 1\n1 1 1\n", eyes);
        addReading("row too many", size + "[Solution]\n2 1 2\n1 1 1\n2 2 2\n", "7: …only 2 row(s)");
        addReading("no size", "[Row clues]\n1\n", "…[Dimensions]", "a.gno");
    }
    void gnonograms() { checkReading(); }

    void gnonogramsDescriptionGoesByPosition()
    {
        const Metadata found = puzzleIn("[Description]\n[Old] dot\n\n2024/01/02\n[License]\nCC0\n"
                                        "[Dimensions]\n1\n1\n[Solution]\n2\n")
                                   .metadata;
        QCOMPARE(found,
                 (Metadata{.title = "[Old] dot", .license = "CC0", .other = {{"date", "2024/01/02"}}}));
    }

    void gnonogramsProgressIsDroppedWithAWarning()
    {
        const QByteArray start = "[Dimensions]\n1\n2\n[Solution]\n2 1\n[Working grid]\n";
        QCOMPARE(readPuzzles(start + "0 0\n")->warnings, Warnings());
        QCOMPARE(readPuzzles(start + "2 0\n")->warnings.value(0).line, 6);
    }

    void links_data()
    {
        addReadingColumns();
        addReading("Tatham", "3x2:1//1/1.1/", eyes);
        addReading("Tatham, square", "2:2/1/1/2\n", "1/2 | 2/1");
        addReading("Tatham URL", "https://example.org/js/pattern.html#3x2%3A1//1/1.1/", eyes);
        addReading("Tatham seed", "https://example.org/js/pattern.html#3x2%2312345", "1: …random seed");
        addReading("Tatham, clue missing", "3x2:1//1/1.1", "1: …4 clue(s); expected 5");
        addReading("puzz.link", "https://puzz.link/p?nonogram/3/2/1g111h", eyes);
        addReading("short body", "http://pzv.jp/p.html?nonogram/3/2/1g111", eyes);
        addReading("last run first", "https://puzz.link/p?nonogram/4/1/1g1121", "1 2 | 1/0/1/1");
        addReading("skip across lines", "https://puzz.link/p?nonogram/2/4/i1i1", "0/0/0/1 | 0/1");
        addReading("hidden count", "https://puzz.link/p?nonogram/1/1/.1", "1: …hidden length");
        addReading("another puzzle", "https://puzz.link/p?sudoku/9/9/g1", "1: …“sudoku”");
        addReading("long body", "https://puzz.link/p?nonogram/1/1/111", "1: …more clues");
        addReading("too large", "https://puzz.link/p?nonogram/99999/99999/", "1: …limit of 1000");
        addReading("editor option", "https://puzz.link/p?type=editor&nonogram/1/1/11", "1 | 1");
        addReading("variant", "http://pzv.jp/p.html?nonogram/v:/1/1/11", "1 | 1");
    }
    void links() { checkReading(); }

    void theRemarksOfOlsaksFormatAreKnownToBeUnread()
    {
        const QByteArray own = *writePuzzle(Format::Olsak, Puzzle::fromPicture(drawn("ab"), paletteOf(2)));
        QCOMPARE(readPuzzles(own)->origins[0].unread, QStringList());
        for (const auto &[plain, remark] : {std::pair("ink_a", "Ruby red"), {": rows", ": rows by Ann"}})
            QCOMPARE(readPuzzles(QByteArray(own).replace(plain, remark))->origins[0].unread,
                     QStringList("the comments in the file"));
    }

    void otherProgramsCanTellTheColoursApart()
    {
        const Puzzle puzzle = Puzzle::fromPicture(drawn("ab"), paletteOf(2));
        const QByteArray olsak = *writePuzzle(Format::Olsak, puzzle);
        QVERIFY(olsak.contains(" ink_a\n") && olsak.contains(" ink_b\n"));
        QVERIFY(writePuzzle(Format::Webpbn, puzzle)->contains(R"(defaultcolor="white")"));
    }

    void writesWhatOtherToolsExpect()
    {
        const Puzzle puzzle = Puzzle::fromPicture(drawn("#.##/...."));
        QCOMPARE(*writePuzzle(Format::Nin, puzzle), "4 2\n1 2\n0\n1\n0\n1\n1\n");
        QCOMPARE(*writePuzzle(Format::Mk, puzzle), "2 4\n1 2\n0\n#\n1\n0\n1\n1\n");
        QCOMPARE(*writePuzzle(Format::Cwd, puzzle), "2\n4\n1 2\n0\n\n1\n0\n1\n1\n");
        QCOMPARE(*writePuzzle(Format::Olsak, puzzle), ": rows\n1 2\n\n: columns\n1\n\n1\n1\n: end\n");
        QCOMPARE(*writePuzzle(Format::Tatham, puzzle), "4x2:1//1/1/1.2/\n");
        QCOMPARE(*writePuzzle(Format::PuzzLink, puzzle), "https://puzz.link/p?nonogram/4/2/1g1121h\n");
    }

    void puzzLinkHoldsRunsUpTo255()
    {
        const auto link = writePuzzle(Format::PuzzLink, Puzzle::fromPicture(Picture({255, 1}, 1)));
        QVERIFY(link->contains("1-ffzzzzzzm\n"));
        QCOMPARE(puzzleIn(*link).clues.rows[0], Clue({{255}}));
        QVERIFY(!writePuzzle(Format::PuzzLink, Puzzle::fromPicture(Picture({256, 1}, 1))));
    }
};

GRIDWRIGHT_TEST(TestClueFormats)

} // namespace tst_clue_formats

#include "tst_clue_formats.moc"
