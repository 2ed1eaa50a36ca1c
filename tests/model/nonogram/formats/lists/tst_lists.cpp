#include "model/base/files.h"
#include "model/classifier/classifier.h"
#include "model/nonogram/formats/clue_text.h"
#include "tests/model/nonogram/formats/checks.h"
#include "tests/support/corpus.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_lists {

namespace {

const QString kitePicture = "###./#.##/...#/##.#";
/// Higher than wide, so that a wrong order shows.
const QString post = "2/1/3/1 | 1 1/4/1";
const QByteArray postRows = "2\n1\n3\n1\n";
const QByteArray postColumns = "1 1\n4\n1\n";

/// Such as "[[1, 2], []]".
QString bracketed(const std::vector<Clue> &clues)
{
    return u'['
           + formats::clueLines(clues, {.separator = u',', .empty = u""})
                 .chopped(1)
                 .prepend(u'[')
                 .replace(u'\n', "], [")
           + "]]";
}

} // namespace

class TestLists : public QObject
{
    Q_OBJECT

private slots:
    void clues_data()
    {
        addReadingColumns();
        addReading("blank line", postRows + "\n" + postColumns, post);
        addReading("divider", postRows + "&\n" + postColumns, post);
        addReading("no gap", postRows + postColumns, post);
        addReading("headings",
                   "My post\n# col 3\n" + postColumns + "\n// tall\nRows:\n" + postRows + "The end\n", post);
        addReading("remarks", "rows =\n2 ; 'top'\n1; 3 ; then row 4\n1 # foot\ncolumns = 1 1 ; 4 ; 1\n",
                   post);
        addReading("commented out",
                   "# rows = 1, 1\n# columns = 1, 1\nrows\n" + postRows + "columns\n" + postColumns, post);
        addReading("remarks of all kinds",
                   "rows\n2; head\n1 ; was [[4]]\n3 ; 3rd row\n1 ; (foot)\ncolumns\n" + postColumns, post);
        addReading("a remark in brackets", "rows = [[2], ; head\n[1], [3], [1]]; cols = [[1,1],[4],[1]];",
                   post);
        addReading("comments that name lines",
                   "Rows:\n2\n# Row 2: 5\n1\n# see column 1\n3\n1\nColumns:\n1 1\n# left eye\n4\n1\n", post);
        addReading("comments alone as headings",
                   "# rows 1-2\n2\n1\n# rows 3-4\n3\n1\n# columns\n" + postColumns, post);
        for (const QByteArray above : {"Arrow", "Chocolate", "rows: 4\ncols: 3", "<pre>"})
            addReading(above, above + "\n# columns\n" + postColumns + "# rows\n" + postRows, post);
        addReading("camel case", "topNumbers:\n1,1\n4\n1\nsideNumbers:\n" + postRows, post);
        addReading("numbered", "Row 1: 2\nRow 2: 1\nRow 3: 3\nRow 4: 1\nCol 1: 1 1\nCol 2: 4\nCol 3: 1\n",
                   post);
        addReading("numbered, with a comment",
                   "Row 1: 2\n# Row 2: 5\nRow 2: 1\nRow 3: 3\nRow 4: 1\nCol 1: 1 1\nCol 2: 4\nCol 3: 1\n",
                   post);
        addReading("a numbered list", "Rows\n1. 2\n2. 1\n3. 3\n4. 1\nColumns\n1) 1 1\n2) 4\n3) 1\n", post);
        addReading("full stops that count up", "Left\n1. 1\n2. 1\n4\nTop\n3\n2\n1\n3\n",
                   "1 1/2 1/4 | 3/2/1/3");
        addReading("a typo in the judge's clues", "1 2\n2 5 1\n1 3\n\n1 2\n1 2\n2 1 1\n1 2\n",
                   "2/5 1/3 | 2/2/1 1/2");
        addReading("full stops between runs", "Rows\n1. 1\n1. 1\nColumns\n2\n0\n2\n", "1 1/1 1 | 2/0/2");
        for (const QByteArray names :
             {"hClues vClues", "xclues yclues", "numbersleft numberstop", "rowlengths collengths"})
            addReading(names,
                       "{\"" + names.split(' ')[0] + "\": [[2],[1],[3],[1]], \"" + names.split(' ')[1]
                           + "\": [[1,1],[4],[1]]}",
                       post);
        addReading(
            "JSON, wrapped",
            R"({"rows": {"count": 4, "clues": [[2],[1],[3],[1]]}, "cols": {"clues": [[1,1],[4],[1]]}})",
            post);
        addReading("a typo under the height", "5 4\n2\n4\n1 1\n4\n1\n3\n2 2\n2 2\n3\n",
                   "2/4/1 1/4/1 | 3/2 2/2 2/3");
        addReading("dashes as spacing", "rows\n2\n1\n-\n3\n1\ncols\n" + postColumns, post);
        addReading("one line each", "2, 1, 3, 1\n1 1, 4, 1\n", post);
        addReading("Python",
                   "cols = [[1, 1], [4], [1]]  # top\nrows = [\n  [2], [1],\n  [3], [1],\n]\nprint(rows)\n",
                   post);
        addReading("JavaScript", "export const p = {left: [[2],[1],[3],[1]], top: [[1,1],[4],[1]]};", post);
        addReading("padded", "rows = [[2],[1],[3],[1]]\ncols = [[1,1],[0,4],[1,-1]]", post);
        addReading("cells spelled out",
                   "rows = [|1,1,1,-1|1,0,1,1|1,-1,-1,-1|1,1,0,1|];\ncols = [|1,1,0,1|1,0,1|1,1|1,1,1|];",
                   "3/1 2/1/2 1 | 2 1/1 1/2/3");
        addReading("JSON, deep",
                   R"({"a": {"b": {"columnHints": [[1,1],[4],[1]], "row_hints": [[2],[1],[3],[1]]}}})", post);
        addReading("JSON pair", "[[[2],[1],[3],[1]], [[1,1],[4],[1]]]", post);
        addReading("height first", "4 3\n" + postRows + postColumns, post);
        addReading("width first", "3\n4\n\n" + postRows + "\n" + postColumns, post);
        addReading("size with a sign", "3x4\n" + postRows + postColumns, post);
        addReading("counts", "4 3\n1 2\n1 1\n1 3\n1 1\n2 1 1\n1 4\n1 1\n", post);
        addReading("a wrong extension", "4 3\n" + postRows + postColumns, post, "post.nin");
        addReading("pzprv3", "pzprv3\nnonogram\n2\n3\n. . 2 1 2 \n1 c1 # . . \n. 3 . . + \n",
                   "1 1/3 | 2/1/2");

        addReading("totals differ", "2\n1\n\n1\n1\n", "2/1 | 1/1");
        addReading("mistyped", "rows\n2\n1?x\n3\n1\ncols\n" + postColumns, "3: …“1?x”");
        addReading("mistyped in brackets", "rows = [\n[2],\n[l],\n[3],\n[1],\n]\ncols = [[1,1],[4],[1]]\n",
                   "3: …“l”");
        addReading("no number in JSON",
                   "{\"rows\": [\n[\n2\n],\n[\nNaN\n],\n[\n3\n],\n[\n1\n]\n],\n\"cols\": [[1,1],[4],[1]]}",
                   "6: …“NaN”");
        addReading("mistyped on one line",
                   R"({"rows": [[NaN], [1]], "cols": [[1], [1]], "more": [[0, 0, 2]]})", "1: …“NaN”");
        addReading("code beside the clues",
                   "row_done = [[0] * 3]\nrows = [[2],[1],[3],[1]]\ncols = [[1,1],[4],[1]]", post);
        addReading("one list", "3 2\n2 2\n5\n1 1\n4\n", "1: …looks like clues");
        addReading("one list in a table", "3,2\n2,2\n5,0\n1,1\n4,0\n", "1: …looks like clues", "a.csv");
        addReading("other JSON", R"({"name": "x"})", "1: …holds no puzzle");
    }
    void clues() { checkReading(); }

    void pictures_data()
    {
        addReadingColumns();
        addReading("x and dash", "xxx-\nx-xx\n---x\nxx-x\n", kitePicture);
        addReading("X and blank", "XXX\nX XX\n   X\nXX X\n", kitePicture);
        addReading("star and underscore", "Kite\n4 4\n* * * _\n* _ * *\n_ _ _ *\n* * _ *\n", kitePicture);
        addReading("emoji", "🟥🟥⬜\n⬜🟦🟦\n", "aa./.bb");
        addReading("matrix", "grid = [[1,1,1,0], [1,0,1,1], [0,0,0,1], [1,1,0,1]]", kitePicture);
        addReading("beside code", "grid = [[1,1,0],[0,1,1]]\nrows = [[len(x)] for x in grid]\n", "##./.##");
        addReading("a row a line", "[0,1,1,0],\n[1,1,1,1],\n[1,0,0,1],\n[1,1,1,1]\n", ".##./####/#..#/####");
        addReading("C under a size", "3 4\n{0,1,1,0},\n{1,1,1,1},\n{1,0,0,1},\n", ".##./####/#..#");
        addReading("beside a player's grid", R"({"board": [[1,0],[0,0]], "solution": [[1,1],[0,1]]})",
                   "##/.#");
        addReading("beside a state", R"({"data": [[1,1],[0,1]], "state": [[1,0],[0,0]]})", "##/.#");
        addReading("beside clues of another form",
                   R"({"rows": [{"clue": [2]}], "cols": [{"clue": [1]}], "solution": [[1,1],[0,1]]})",
                   "##/.#");
        addReading("beside a blank one", R"({"grid": [[0,0],[0,0]], "wanted": [[1,1],[0,1]]})", "##/.#");
        addReading("JSON", R"({"name": "Kite", "solution": [[true,true],[false,true]]})", "##/.#");
    }
    void pictures() { checkReading(); }

    void onlyADoubtfulOrderIsAnnounced()
    {
        QCOMPARE(readPuzzles("4 3\n" + postRows + postColumns)->assumedLayout,
                 "the file does not say which clues are the rows, and was read as the height, the width, 4 "
                 "row(s), 3 column(s)");
        const QByteArray nin = "3 4\n" + postRows + postColumns;
        QVERIFY(readPuzzles(nin)->assumedLayout.contains("the width, the height"));
        QCOMPARE(readPuzzles(nin, "post.nin")->assumedLayout, "");
        QCOMPARE(readPuzzles("cols\n" + postColumns + "rows\n" + postRows)->assumedLayout, "");
    }

    void lettersGetTheColoursThatTheTextDefines()
    {
        const auto file =
            readPuzzles("[colors]\nb = (navy) *\ng = (0, 204, 0) X\nr: #d00\nt = teal\n[clues]\n"
                        "columns =\n 1b\n 1g 1r\nrows =\n 1b 1g\n 1r\n");
        QCOMPARE(file->puzzles.front().palette.inks, (QList<QColor>{0x000080, 0x00cc00, 0xdd0000}));
        const auto headed =
            readPuzzles("r = crimson roof\nb: #036\nRows:\n1r 1b\nColumns:\n1r\n1b\n")->puzzles.front();
        QCOMPARE(headed.palette.color(headed.clues.rows[0][0].ink), QColor(0xdc143c));
        QCOMPARE(headed.palette.color(headed.clues.rows[0][1].ink), QColor(0x003366));
        const QByteArray clues = "rows =\n1b 1r\ncolumns =\n1b\n1r\n";
        QCOMPARE(readPuzzles("r = light blue\n" + clues)->puzzles.front().palette.inks,
                 (QList{readPuzzles(clues)->puzzles.front().palette.inks[0], QColor(0xadd8e6)}));
    }

    void eachPuzzleHasItsOwnKindOfHeadings()
    {
        const auto file =
            readPuzzles("Rows:\n2\nColumns:\n1\n1\n\n# columns\n" + postColumns + "# rows\n" + postRows);
        QCOMPARE(file->puzzles.size(), 2U);
        QCOMPARE(summary(file->puzzles[1]), post);
    }

    void noPuzzleOfJsonVanishes()
    {
        const auto file =
            readPuzzles(R"([{"rows": [[1],["l"]], "cols": [[2]]}, {"rows": [[1]], "cols": [[1]]}])");
        QCOMPARE(file->leftOut.size(), 1U);
        QVERIFY(file->leftOut.front().problem.cause.startsWith("“rows” holds"));
        const auto named = readPuzzles(R"({"cat": [[1,0],[1,1]], "dog": [[1,1],[0,1]]})");
        QCOMPARE(readPuzzles(R"({"arrow": {"grid": [[1,0],[1,1]]}, "chocolate": {"grid": [[1,1],[0,1]]}})")
                     ->puzzles.size(),
                 2U);
        QCOMPARE(named->puzzles.size(), 2U);
        QCOMPARE(named->puzzles[1].metadata.title, "dog");
    }

    void jsonKeepsItsGivens()
    {
        const QByteArray pair =
            R"({"rows": [[[1,2]],[[1,2]]], "columns": [[[1,2]],[[1,2]]], "givens": [%1]})";
        const auto read = [&](const char *givens) {
            return readPuzzles(QByteArray(pair).replace("%1", givens));
        };
        QVERIFY((read("[1,0,0], [0,0,2]")->puzzles.front().clues.givens == Givens{{{0, 0}, 1}, {{1, 0}, 0}}));
        QVERIFY((read("[0,0,0], [0,0,2]")->puzzles.front().clues.givens == Givens{{{0, 0}, 1}}));
        QVERIFY(!read("[0,0,1]"));
        for (const char *other : {"[2,0,2]", "[0,0]"})
            QVERIFY(read(other).error().cause.contains("may list given cells"));
    }

    void anArrayOfPuzzlesIsACollection()
    {
        const auto file = readPuzzles(
            R"([{"title": "Dot", "rows": [[1]], "cols": [[1]]}, {"title": "Bar", "rows": [[2]], "cols": [[1], [1]]}])");
        QVERIFY(file->isCollection());
        QCOMPARE(file->puzzles[1].metadata.title, "Bar");
        QCOMPARE(summary(file->puzzles[1]), "2 | 1/1");
    }

    void anyPuzzleComesBackFromAnyLayout()
    {
        Random random(1);
        for (int round = 0; round < 40; ++round) {
            const QSize size(random.between(4, 12), random.between(4, 12));
            const Clues clues = cluesOf(randomPicture(random, size, 1, 0.6));
            const QString rows = formats::clueLines(clues.rows);
            const QString columns = formats::clueLines(clues.columns, {.separator = u','});
            const QString sides = QString("%1 %2\n").arg(size.height()).arg(size.width());
            for (const QString &text :
                 {rows + u'\n' + columns, rows + "&\n" + columns, "Top\n" + columns + "Left\n" + rows,
                  sides + rows + columns,
                  QString("cols = %1\nrows = %2\n").arg(bracketed(clues.columns), bracketed(clues.rows)),
                  QString(R"({"rows": %1, "columns": %2})")
                      .arg(bracketed(clues.rows), bracketed(clues.columns))}) {
                const auto file = readPuzzles(text.toUtf8());
                QVERIFY2(file && file->puzzles.front().clues == clues, qPrintable(text));
            }
        }
    }

    void rowsMayCountFromTheBottom()
    {
        Clues clues =
            cluesOf(drawn("########/######../#......./#..##.../#......./#.....#./##....../........"));
        const Clues upright = clues;
        std::ranges::reverse(clues.rows);
        const auto file = readPuzzles(
            "8 8\n" + (formats::clueLines(clues.rows) + formats::clueLines(clues.columns)).toUtf8());
        QVERIFY(file->puzzles.front().clues == upright);
        QVERIFY(file->assumedLayout.contains("from the bottom"));
    }

    void zerosAndOnesGoToTheGameThatIsWanted()
    {
        const QByteArray square = "[[1,1,0],[0,1,1],[1,0,0]]";
        QVERIFY(std::holds_alternative<LoadedBoard>(*classify(square, {}, PreferredGame::Board)));
        QCOMPARE(outcome(requireCertainPuzzleFile(classifyAsNonograms(square))), "##./.##/#..");
        QVERIFY(!classifyAsNonograms("[[1,2,0],[0,1,1],[1,-1,0]]"));
    }

    void everydayFilesGiveTheirPictures()
    {
        SKIP_WITHOUT_CORPUS();
        for (const auto &row : corpusTable("everyday/expected.tsv")) {
            const QString path = corpusPath("everyday/" + row["file"]);
            const auto file = requireCertainPuzzleFile(classifyAsNonograms(*readFile(path), path));
            QVERIFY2(file, qPrintable(path));
            const Puzzle &puzzle = file->puzzles.front();
            if (row["picture"].isEmpty()) {
                QVERIFY2(!file->assumedLayout.isEmpty(), qPrintable(path));
                continue;
            }
            // Its bytes cannot be told from those of a higher picture with its rows first.
            const bool needsSwap = row["file"] == "width-height-columns-first.txt";
            QVERIFY(!needsSwap || !file->assumedLayout.isEmpty());
            QVERIFY2((needsSwap ? transposed(puzzle) : puzzle).clues == cluesOf(drawn(row["picture"])),
                     qPrintable(path));
        }
    }
};

GRIDWRIGHT_TEST(TestLists)

} // namespace tst_lists

#include "tst_lists.moc"
