#include "tests/model/nonogram/formats/checks.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_non {

namespace {

const QByteArray size = "width 3\nheight 2\n";
const QByteArray clues = "rows\n1,1\n0\n\ncolumns\n1\n0\n1\n";
const QString eyes = "1 1/0 | 1/0/1";

} // namespace

class TestNon : public QObject
{
    Q_OBJECT

private slots:
    void aFileWithoutASizeMayNameEveryColour()
    {
        QByteArray file;
        for (char letter = 'a'; letter <= 'z'; ++letter)
            file += QByteArray("color ") + letter + " #4080" + QByteArray(1, letter).toHex() + '\n';
        QCOMPARE(readPuzzles(file + "rows\n1\n1\n\ncolumns\n2\n")->puzzles.front().size(), QSize(1, 2));
    }

    void reads_data()
    {
        addReadingColumns();
        addReading("plain", size + clues, eyes);
        addReading("any case and order", "COLUMNS\n1\n0\n1\nRows\n1, 1\n0\nHeight 2\nWIDTH 3\n", eyes);
        addReading("rows N is the height", "rows 2\ncolumns 3\nmaxrule 2\n" + clues, eyes);
        addReading("clues right after rows N", "rows 2\n1 1\n0\ncolumns 3\n1\n0\n1\n", eyes);
        addReading("no size", clues, eyes);
        addReading("remarks",
                   "width 3 cells\nheight 2\nrows\n# eyes\n1 1 # two\n0\ncolumns\n1\n# gap\n0\n1\n", eyes);
        addReading("no size, and blanks are clues", "rows\n1\n\n1\n\ncolumns\n1 1\n", "1/0/1 | 1 1");
        addReading("no size, and blanks are spacing", "rows\n1\n\n1\n\ncolumns\n2\n", "1/1 | 2", "a.non");
        addReading("blanks are spacing", size + "rows\n\n1,1\n\n0\n\ncolumns\n\n1\n0\n1\n", eyes);
        addReading("blanks are clues", size + "rows\n1,1\n\n\ncolumns\n1\n\n1\n", eyes);
        addReading("goal", size + clues + "goal \"101000\"\n", "#.#/...");
        addReading("goal over lines", size + "goal\n101\n000\n" + clues, "#.#/...");
        addReading("goal alone", size + "goal 101000", "#.#/...");
        addReading("letters", size + "rows\n1b,1a\n0\ncolumns\n1b\n1a\n0\ngoal \"ba0000\"", "ba./...");
        addReading("contradictory", size + "rows\n9\n0\ncolumns\n1\n0\n1\n", "9/0 | 1/0/1");

        addReading("clue missing", size + "rows\n1\n\ncolumns\n1\n0\n1\n", "4: …1 row clue(s); expected 2");
        addReading("clue too many", size + clues + "1\n", "11: …only 3 column clue(s)");
        addReading("no columns", size + "rows\n1,1\n0\n", "…“columns”");
        addReading("negative", size + "rows\n-1\n0\ncolumns\n1\n0\n1\n", "4: …“-1”");
        addReading("rows twice", size + clues + clues, "11: …appear twice", "a.non");
        addReading("too wide", "width 1001\n", "1: …limit of 1000");
        addReading("huge run", size + "rows\n99999999999\n0\ncolumns\n1\n0\n1\n", "4: …limit of 1000");
        addReading("no blank after a colon", "width:3\nheight:2\n" + clues, "1 1/0 | 1/0/1");
        addReading("unknown lines",
                   "2015-05-11 converted\n" + size + "-- draft\n" + clues + "2016-01-02 checked\n",
                   "1 1/0 | 1/0/1");
        addReading("marks after numbers", size + "rows\n1?,1*\n0\ncolumns\n1\n0\n1\n", "1 1/0 | 1/0/1");
        addReading("any goal character", size + clues + "goal \"X0#000\"\n", "#.#/...");
        addReading("prose as background", "background \"For the paper\"\n" + size + clues, "1 1/0 | 1/0/1");
    }
    void reads() { checkReading(); }

    void nonnysDialectIsKept()
    {
        const auto file = readPuzzles(
            "width 2\nheight 1\ncolor red FF0000 #\nrows\nred: 1, black: 1\ncolumns\nred: 1\n1\n");
        Puzzle puzzle = file->puzzles[0];
        puzzle.picture = drawn("ab");
        const QByteArray bytes = *replacePuzzle(*file, 0, puzzle);
        QVERIFY2(bytes.contains("color red FF0000\n") && bytes.contains("\nred: 1, black: 1\n"),
                 bytes.constData());
        QCOMPARE(puzzleIn(bytes), puzzle);
    }

    void undecodableTextIsNotSavedOverUnasked()
    {
        const auto file = readPuzzles("title \"Caf\xe9\"\n" + size + clues + "====\nwidth 0\n");
        QCOMPARE(file->puzzles[0].metadata.title, "Caf\ufffd");
        QVERIFY(file->warnings.value(0).cause.contains("not valid UTF-8"));
        QVERIFY(lossesOfReplacing(*file, 0, file->puzzles[0]).value(0).contains("not valid UTF-8"));
        QVERIFY(readPuzzles("title \"Café\"\n" + size + clues)->warnings.isEmpty());
    }

    void readsStrings()
    {
        const Metadata found =
            puzzleIn("title \"A \\\"b\\\" \\\\ C:\\x &amp; R&D\"\nby 'Two words'\n"
                     "copyright &copy; 2024 &#x263A;\nlicense CC-BY-3.0\ncatalogue \"no. #1\"\n"
                     + size + clues)
                .metadata;
        QCOMPARE(found.title, "A \"b\" \\ C:\\x & R&D");
        QCOMPARE(found.author, "Two words");
        QCOMPARE(found.copyright, "© 2024 ☺");
        QCOMPARE(found.license, "CC-BY-3.0");
        QCOMPARE(found.other, QList<Property>({{"catalogue", "no. #1"}}));
    }

    void savedTextKeepsItsMeaning()
    {
        const Metadata metadata =
            puzzleIn("title \"R&alpha; &copy;&hearts;\"\nTitle: \"other\"\n" + clues).metadata;
        QCOMPARE(metadata.title, "R&alpha; ©♥");
        QVERIFY((metadata.other == QList<Property>{{"Title:", "other"}}));
    }

    void aColonMayFollowAnyKeyword()
    {
        const Puzzle puzzle = puzzleIn("Title: Eyes\nwidth: 3\n" + clues);
        QCOMPARE(summary(puzzle), eyes);
        QCOMPARE(puzzle.metadata, Metadata{.title = "Eyes"});
    }

    void readsTheNamesOfInks()
    {
        const auto file = readPuzzles("inkname \"a Deep night\"\ninkname \"c Nobody\"\n" + clues);
        QCOMPARE(file->puzzles[0].palette.names, (QMap<Ink, QString>{{1, "Deep night"}}));
        QCOMPARE(file->origins[0].unread, QStringList("the property “inkname”"));
    }

    void aNoteThatNamesAColourAddsNoInk()
    {
        const Puzzle puzzle = puzzleIn("c: Brown\n" + size + clues);
        QCOMPARE(puzzle.palette, Palette());
        QCOMPARE(puzzle.metadata.other.size(), 1);
    }

    void readsNonnyColors()
    {
        const Puzzle puzzle =
            puzzleIn(size
                     + "color background EEEEEE .\ncolor black 000000 X\ncolor red FF0000 #\n"
                       "color unused 00FF00 @\nrows\nred 1 1\n1 red: 1\n"
                       "columns\nred 1 black 1\nred: 1\nred 1\n");
        QCOMPARE(summary(puzzle), "1b 1b/1a 1b | 1b 1a/1b/1b");
        QCOMPARE(inksOf(puzzle), "#000000 #ff0000");
        QCOMPARE(puzzle.palette.background.name(), "#eeeeee");
    }

    void readsDatabaseColors()
    {
        const Puzzle puzzle =
            puzzleIn("color r #ff0000\ncolor g #0f0\nrows\n1g,1r\ncolumns\n1g\n1r\ngoal \"gr\"");
        QCOMPARE(drawing(*puzzle.picture), "ba");
        QCOMPARE(inksOf(puzzle), "#ff0000 #00ff00");
    }

    void cluesWinOverThePicture()
    {
        const auto file = readPuzzles(size + clues + "goal \"111000\"\n");
        QCOMPARE(outcome(file), eyes);
        QCOMPARE(drawing(*file->puzzles[0].disputedPicture), "###/...");
        QCOMPARE(file->warnings.value(0).line, 11);

        const auto cutShort = readPuzzles(size + clues + "goal \"101\"\n");
        QCOMPARE(outcome(cutShort), eyes);
        QVERIFY(cutShort->warnings.value(0).cause.contains("3 cell(s); expected 6"));
    }

    void replacingKeepsTheRestOfAPack()
    {
        const QByteArray first = "title   'Odd  layout'\nsaved \"1?????\"\n" + size + clues + "====\n";
        const QByteArray last = "====\nwidth 1\nrows\nbroken\n";
        const auto file = readPuzzles(first + size + clues + last);
        QCOMPARE(file->format, Format::NonPack);
        QCOMPARE(file->leftOut.size(), 1U);

        const Puzzle dot = Puzzle::fromPicture(drawn("#"));
        QCOMPARE(*replacePuzzle(*file, 1, dot), first + *writePuzzle(Format::Non, dot) + last);
        QCOMPARE(lossesOfReplacing(*file, 1, dot), QStringList());
        QCOMPARE(lossesOfReplacing(*file, 0, dot), QStringList("a player’s progress"));
    }

    void aPropertyCannotPassForAKeyword()
    {
        const Puzzle puzzle = Puzzle::fromPicture(drawn("#"), {}, {.other = {{"Width", "7"}, {"id", "7"}}});
        QCOMPARE(losses(Format::Non, puzzle), QStringList("the property “Width”"));
        QCOMPARE(puzzleIn(*writePuzzle(Format::Non, puzzle)).metadata.other, QList<Property>({{"id", "7"}}));
    }
};

GRIDWRIGHT_TEST(TestNon)

} // namespace tst_non

#include "tst_non.moc"
