#include "model/base/files.h"
#include "tests/model/nonogram/formats/checks.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>
#include <QUrl>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_webpbn {

namespace {

const QByteArray clues = "<clues type='columns'><line><count>1</count></line><line/></clues>\n"
                         "<clues type='rows'><line>\n<count> 1 </count>\n</line></clues>\n";
const QString dot = "1 | 1/0";

QByteArray goal(const QByteArray &image)
{
    return "<solution><image>" + image + "</image></solution>";
}

QByteArray inSet(const QByteArray &content, const QByteArray &attributes = {})
{
    return "<puzzleset><puzzle " + attributes + ">\n" + content + "</puzzle></puzzleset>\n";
}

QByteArray withTitle(const QByteArray &title)
{
    return inSet("<title>" + title + "</title>" + clues);
}

QByteArray colors(int count)
{
    QByteArray definitions;
    QByteArray row;
    for (char symbol = 'a'; symbol < 'a' + count; ++symbol) {
        const QByteArray name(1, symbol);
        definitions += "<color name='" + name + "' char='" + name + "'>123</color>";
        row += symbol;
    }
    return inSet(definitions + goal('|' + row + '|'));
}

} // namespace

class TestWebpbn : public QObject
{
    Q_OBJECT

private slots:
    void anOversizedPuzzleLeavesTheRestOfItsSet()
    {
        const QByteArray count = "<count>1</count>";
        for (const QByteArray &excess :
             {"<clues type='rows'>" + QByteArray("<line/>").repeated(1001) + "</clues>",
              "<clues type='rows'><line>" + count.repeated(1001) + "</line></clues>",
              QByteArray("<note>n</note>").repeated(1001)}) {
            const auto file = readPuzzles(inSet(excess + "</puzzle><puzzle>" + clues));
            QCOMPARE(outcome(file), dot);
            QVERIFY(file->leftOut.at(0).problem.cause.contains("limit of 1000"));
        }
    }

    void reads_data()
    {
        addReadingColumns();
        addReading("clues", inSet(clues), dot);
        addReading("goal", inSet(clues + goal("\n  |X .|\n")), "#.");
        addReading("goal alone", inSet(goal("|X.||.X|")), "#./.#");
        addReading("goal with an open cell", inSet(clues + goal("|X?|")), dot);
        addReading("saved progress", inSet(clues + "<solution type='saved'><image>|?.|</image></solution>"),
                   dot);
        addReading("no set, upper case", "<PUZZLE TYPE='GRID'>" + clues + "</PUZZLE>", dot);
        addReading("blank line first", "\n<?xml version='1.0' encoding='UTF-8'?>" + inSet(clues), dot);
        addReading("saved again as UTF-16",
                   QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)
                       .encode(QString("<?xml version='1.0' encoding='UTF-8'?>" + inSet(clues))),
                   dot);
        addReading("unknown encoding", "<?xml version='1.0' encoding='none'?>" + inSet(clues), "1: …none");
        addReading("fault after blank lines", "\n\n" + inSet(clues, "type='triddler'"), "3: …triddler");
        addReading("endless prolog", "<!--" + QByteArray(70'000, 'x') + "-->" + inSet(clues),
                   "1: …first 64 KiB");
        addReading("unknown entity", "<!DOCTYPE pbn SYSTEM 'pbn.dtd'>" + withTitle("&what;"),
                   "2: …“&what;” is unknown");
        addReading("background as default", inSet(clues, "defaultcolor='white'"), dot);
        addReading("0 for an empty line",
                   inSet(QByteArray(clues).replace("<line/>", "<line><count>0</count></line>")), dot);
        addReading("26 inks", colors(26), "abcdefghijklmnopqrstuvwxyz");

        addReading("27 inks", colors(27), "2: …limit of 26");
        addReading("blot", inSet(QByteArray(clues).replace(" 1 ", "0")), "4: …hidden length");
        addReading("triddler", inSet(clues, "type='triddler'"), "1: …triddler");
        addReading("undefined colour", inSet(clues, "defaultcolor='red'"), "2: …“red” is not defined");
        addReading("not a number", inSet(QByteArray(clues).replace(" 1 ", "one")), "4: …“one”");
        addReading("uneven goal", inSet(goal("|X.|\n|X|")), "3: …1 cell(s); expected 2");
        addReading("cut short", inSet(clues).chopped(5), "6: …XML is damaged");
        addReading("control character", withTitle("\x1b[1m"), "2: …a control character");
        addReading("empty set", "<puzzleset/>", "1: …no puzzle");
        addReading("other XML", "<html><body/></html>", "1: …expected <puzzleset>");
        addReading("too many lines",
                   inSet("<clues type='rows'>" + QByteArray("<line/>").repeated(1001) + "</clues>"),
                   "2: …limit of 1000");
        addReading("too many properties",
                   inSet(R"(<?gridwright {"version":1,"properties":[)" + QByteArray("[],").repeated(1000)
                         + "[]]}?>" + clues),
                   "2: …limit of 1000");
        addReading("deep enough",
                   inSet(clues + QByteArray("<a>").repeated(62) + QByteArray("</a>").repeated(62)), dot);
        addReading("too deep", inSet(QByteArray("<a>").repeated(63)), "2: …limit of 64");
    }
    void reads() { checkReading(); }

    void undecodableTextOpensAndIsListedAsALoss()
    {
        for (const QByteArray prolog : {"", "<?xml version='1.0' encoding='UTF-8'?>"}) {
            const auto file = readPuzzles(prolog + withTitle("Caf\xe9 noir"));
            QCOMPARE(outcome(file), dot);
            QCOMPARE(file->puzzles[0].metadata.title, "Caf\ufffd noir");
            QVERIFY(file->warnings.value(0).cause.contains("not valid UTF-8"));
            QVERIFY(lossesOfReplacing(*file, 0, file->puzzles[0]).value(0).contains("not valid UTF-8"));
        }
        QVERIFY(readPuzzles(withTitle(QByteArray("배\ufffd").repeated(30'000)))->warnings.isEmpty());
    }

    void readsColors()
    {
        const Puzzle puzzle = puzzleIn(
            inSet("<clues type='rows'><line><count>1</count><count color='white'>1</count></line></clues>"
                  "<clues type='columns'><line><count>1</count></line>"
                  "<line><count color='white'>1</count></line></clues>"
                  "<color name='black' char='X'>000</color><color name='sky' char=' '>00f</color>"
                  "<color name='red'>F00</color>",
                  "defaultcolor='red' backgroundcolor='sky'"));
        QCOMPARE(summary(puzzle), "1a 1b | 1a/1b");
        QCOMPARE(inksOf(puzzle), "#ff0000 #ffffff");
        QCOMPARE(puzzle.palette.background.name(), "#0000ff");
    }

    void suppliesEntities()
    {
        const QByteArray doctype = "<!DOCTYPE pbn SYSTEM \"pbn-0.3.dtd\" [<!ENTITY me 'A &amp; B'>]>";
        QCOMPARE(puzzleIn(withTitle("&copy; &lt;b&gt;")).metadata.title, "© <b>");
        QCOMPARE(puzzleIn(withTitle("&yuml;&Omega;&rarr;&bdquo;&diams;")).metadata.title, "ÿΩ→„♦");
        QCOMPARE(puzzleIn(doctype + withTitle("&copy; &me;")).metadata.title, "© A & B");
        QCOMPARE(puzzleIn("<?xml version='1.0' encoding='ISO-8859-1'?>" + withTitle("\xa9")).metadata.title,
                 "©");
    }

    void neverLoadsAnExternalEntity()
    {
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("other.txt"), "outside"));
        const QByteArray url = QUrl::fromLocalFile(folder.filePath("other.txt")).toEncoded();
        const QString found = outcome("<!DOCTYPE pbn [<!ENTITY x SYSTEM '" + url + "'>]>" + withTitle("&x;"));
        QVERIFY2(found.startsWith("2: the entity “&x;” is unknown"), qPrintable(found));
    }

    void boundsEntityExpansion()
    {
        QVERIFY(outcome("<!DOCTYPE pbn [<!ENTITY a 'aaaa'><!ENTITY b '&a;&a;'>]>" + withTitle("&b;"))
                    .contains("nested"));
        QVERIFY(outcome("<!DOCTYPE pbn [<!ENTITY a '<b/>'>]>" + withTitle("&a;")).contains("never expanded"));
        QVERIFY(outcome("<!DOCTYPE pbn [<!ENTITY a '" + QByteArray(1000, 'a') + "'>]>"
                        + withTitle(QByteArray("&a;").repeated(1000)))
                    .contains("limit"));
    }

    void aFaultDeepInOnePuzzleSparesTheNext()
    {
        const QByteArray faulty = QByteArray(clues).replace("<count>1<", "<count>5000<");
        const auto file = readPuzzles("<puzzleset><puzzle>" + faulty + "</puzzle><puzzle>" + clues
                                      + "</puzzle></puzzleset>");
        QCOMPARE(outcome(file), dot);
        QCOMPARE(file->origins[0].number, 2);
    }

    void replacingKeepsTheRestOfASet()
    {
        const QByteArray before = "<!DOCTYPE pbn SYSTEM 'pbn.dtd'>\n<puzzleset><title>Set &copy; 😀</title>\n"
                                  "<puzzle type='triddler'><odd/></puzzle> <!-- note -->\n";
        const QByteArray after = "<puzzle>" + clues + "</puzzle><author>Set author</author></puzzleset>\n";
        const auto file = readPuzzles(before + "<puzzle\n><extra/>" + clues + "</puzzle\n>" + after);
        QCOMPARE(file->puzzles.size(), 2U);
        QCOMPARE(file->origins[0].number, 2);
        QCOMPARE(file->puzzles[0].metadata, Metadata{.author = "Set author"});

        const Puzzle edited = Puzzle::fromPicture(drawn("##"));
        QCOMPARE(lossesOfReplacing(*file, 0, edited), QStringList("the XML element “extra”"));
        const QByteArray saved = *replacePuzzle(*file, 0, edited);
        QVERIFY(saved.startsWith(before + "<puzzle type"));
        QVERIFY(saved.endsWith("</puzzle>" + after));
        QCOMPARE(readPuzzles(saved)->puzzles, std::vector({edited, file->puzzles[1]}));
    }

    void replacingWorksFarIntoALargeSet()
    {
        Random random(1);
        std::vector<Puzzle> puzzles;
        while (puzzles.size() < 20)
            puzzles.push_back(Puzzle::fromPicture(randomPicture(random, {12, 12}), {}, {.title = "고양이"}));
        const auto file = readPuzzles(*writePuzzles(Format::Webpbn, puzzles));
        puzzles[18] = Puzzle::fromPicture(drawn("#"));
        QCOMPARE(*replacePuzzle(*file, 18, puzzles[18]), *writePuzzles(Format::Webpbn, puzzles));
    }

    void replacingDeclaresTheNewEncoding()
    {
        const auto file = readPuzzles("<?xml version='1.0' encoding='ISO-8859-1'?>" + withTitle("\xa9"));
        QVERIFY(
            replacePuzzle(*file, 0, file->puzzles[0])->startsWith("<?xml version='1.0' encoding='UTF-8'?>"));
    }

    void readsWhatItKnowsOfANewerInstruction()
    {
        const auto file = readPuzzles(inSet(
            R"(<?gridwright {"version":99,"license":"MIT","locked":[[0,1,9],[5,0,1]],"new":1}?>)" + clues));
        QCOMPARE(file->puzzles[0].metadata.license, "MIT");
        QCOMPARE(file->puzzles[0].lockedCells, std::vector({Cell{0, 1}}));
        QVERIFY(file->warnings.value(0).cause.contains("newer"));
        QCOMPARE(lossesOfReplacing(*file, 0, Puzzle::fromPicture(drawn("."))),
                 QStringList("data added by a newer version of Gridwright"));
    }

    void opensDespiteADamagedInstruction()
    {
        const auto file = readPuzzles(inSet("<?gridwright {\"vers?>" + clues));
        QCOMPARE(outcome(file), dot);
        QCOMPARE(file->warnings.value(0).line, 2);
    }

    void anEditByAnotherProgramWins()
    {
        QByteArray saved =
            *writePuzzle(Format::Webpbn, Puzzle::fromPicture(drawn("#"), {}, {.title = " Old "}));
        QCOMPARE(puzzleIn(saved).metadata.title, " Old ");
        QCOMPARE(puzzleIn(saved.replace(">Old<", ">New<")).metadata.title, "New");
    }

    void givensAreAlsoASavedPositionAndNoProgress()
    {
        const Picture picture = drawn("#./.#");
        const Puzzle puzzle{.clues = cluesOf(picture, {Given{{0, 0}, 1}, Given{{1, 0}, 0}}),
                            .picture = picture};
        QByteArray bytes = *writePuzzle(Format::Webpbn, puzzle);
        QVERIFY(bytes.contains("<solution type=\"saved\">\n<image>\n|X?|\n|.?|\n</image>"));
        const PuzzleFile back = *readPuzzles(bytes);
        QVERIFY(back.puzzles.front() == puzzle);
        QVERIFY(back.warnings.isEmpty() && back.origins.front().unread.isEmpty());

        const PuzzleFile played = *readPuzzles(bytes.replace("|.?|", "|.X|"));
        QVERIFY(played.puzzles.front() == puzzle);
        QCOMPARE(played.origins.front().unread, QStringList("a player’s progress"));
    }
};

GRIDWRIGHT_TEST(TestWebpbn)

} // namespace tst_webpbn

#include "tst_webpbn.moc"
