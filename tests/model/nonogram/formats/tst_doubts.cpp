#include "model/base/files.h"
#include "model/classifier/classifier.h"
#include "tests/model/nonogram/formats/checks.h"
#include "tests/support/corpus.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_doubts {

namespace {

/// Single quotes stand for double ones.
QByteArray json(QByteArray text)
{
    return text.replace('\'', '"');
}

/// Higher than wide, so that a wrong order shows.
const QString post = "2/1/3/1 | 1 1/4/1";
const QByteArray postRows = "2\n1\n3\n1\n";
const QByteArray postColumns = "1 1\n4\n1\n";
const QByteArray headedPost = "rows\n" + postRows + "columns\n" + postColumns;
/// It has two solutions, so a given cell matters.
const QByteArray diagonal = "Left:\n1\n1\nTop:\n1\n1\n";
const QByteArray jsonDiagonal = json("'rows': [[1],[1]], 'cols': [[1],[1]]");

/// With one cell or number changed, doubled or taken out.
QByteArray damaged(const QByteArray &bytes, Random &random)
{
    static const QRegularExpression cellOrNumber("(?<=[01])[01]|[01](?=[01])|[0-9]+|[#.X]");
    QList<QRegularExpressionMatch> places;
    for (const QRegularExpressionMatch &match : cellOrNumber.globalMatch(QString::fromLatin1(bytes)))
        places << match;
    if (places.isEmpty())
        return bytes;
    const QRegularExpressionMatch place = places[random.between(0, static_cast<int>(places.size()) - 1)];
    const QByteArray old = place.captured().toLatin1();
    const QByteArrayList mistakes{"",
                                  "l",
                                  "O",
                                  "?",
                                  "x",
                                  "-1",
                                  "0",
                                  "1",
                                  "2",
                                  "2.5",
                                  "oops",
                                  old + old,
                                  old + ' ' + old,
                                  QByteArray::number(old.toInt() + 1),
                                  QByteArray::number(old.toInt() - 1)};
    return QByteArray(bytes).replace(place.capturedStart(), place.capturedLength(),
                                     mistakes[random.between(0, static_cast<int>(mistakes.size()) - 1)]);
}

} // namespace

/// Nothing is dropped, split or invented unnoticed, and only a certain reading is given.
class TestDoubts : public QObject
{
    Q_OBJECT

private slots:
    void everythingIsAccountedFor_data()
    {
        addReadingColumns();
        addReading("decimals", "[[2.0],[1.0],[3.00],[1.0]]\n[[1.0,1.0],[4.0],[1.0]]", post);
        addReading("a fraction", "rows = [[2],[1.5],[3],[1]]\ncols = [[1,1],[4],[1]]", "1: …“.5”");
        addReading("a dash between the lists", postRows + "-\n" + postColumns, post);
        addReading("a dash for an empty clue", "1\n-\n1\n\n1 1\n-\n", "1/0/1 | 1 1/0");
        addReading("sizes under headings",
                   "# cols\n3\n# rows\n4\n# row clues\n" + postRows + "# col clues\n" + postColumns, post);
        addReading("a word within a word", postRows + "# the arrow\n" + postColumns, post);
        addReading("a word in a remark", postRows + "# a row boat\n" + postColumns, post);
        addReading("one heading", postColumns + "Rows:\n" + postRows, post);
        addReading("counts with colons", "1: 2\n1: 1\n1: 3\n1: 1\n\n2: 1 1\n1: 4\n1: 1\n", post);
        addReading("brackets in a row", "[2], [1], [3], [1]\n[1, 1], [4], [1]\n", post);
        addReading("a blank line in unspaced lists", "$1\n3\n\n1\n2\n2\n1 1\n1\n1\n", "3/0/1/2 | 2/1 1/1/1");
        addReading("a blank line that starts a tournament's puzzle", "$1\n\n2\n1\n\n2\n1\n", "0/2/1 | 0/2/1");
        addReading("a typo among keywords, which another split of the lines would hide",
                   "width 5\nheight 5\n\nrows\n5\n1,1\n5\n1\n2\n\ncolumns\n5\n1,1\n1,1\n1,1\n3\n",
                   "5/1 1/5/1/2 | 5/1 1/1 1/1 1/3");
        addReading("a large typo under a size", "4 3\n" + postRows + "\n1 1\n44\n1\n", "2/1/3/1 | 1 1/44/1");
        addReading("a sign for a length", "left\n2\n* 1\n3\n1\ntop\n" + postColumns, "3: …“* 1”");
        addReading("a fraction in a plain list", "2\n2.5\n3\n1\n\n" + postColumns, "2: …“2.5”");
        addReading("full stops throughout", postRows + "\n1.1\n4\n1\n", post);
        addReading("a fraction in a .non", "rows\n2.5\ncolumns\n1\n1\n", "2: …“2.5”", "a.non");
        addReading("a digit in the first row", "12010\n11110\n01011\n", "1: …“2”");
        addReading("other symbols in the first row", "*,*,0,*\n1,1,1,0\n0,1,0,1\n0,1,0,0\n", "1: …“*”");
        addReading("colours from 0",
                   json("{'rows': [[[0,2]],[[1,2]]], 'cols': [[[0,1],[1,1]],[[0,1],[1,1]]]}"),
                   "1: …not a clue");
        addReading("a picture and its clues", "2 3\n##.\n.##\n\n2\n2\n\n1\n2\n1\n", "##./.##");
        addReading("clues and their solution", diagonal + "\n.#\n#.\n", ".#/#.");
        addReading("a blank grid beside clues", '{' + jsonDiagonal + json(", 'board': [[0,0],[0,0]]}"),
                   "1/1 | 1/1");

        addReading("a typo under headings", "left\n2\n1\n2\n1\ntop\n" + postColumns, "2/1/2/1 | 1 1/4/1");
        addReading("a typo beside a gap", "2\n1\n33\n1\n\n" + postColumns, "2/1/33/1 | 1 1/4/1");
        addReading("a typo and no gap", "2\n1\n3\n2\n" + postColumns, "1: …where the rows end");
        addReading("a header of another kind", "7 7 1\n" + postRows + '\n' + postColumns, post);
        addReading("a header or a row", "1\n" + postRows + '\n' + postColumns, "1: …a header or a row");
        addReading("a letter for a zero", "left\n1\nO\n1\ntop\n2\n", "3: …“O”");
        addReading("a line number left out", "Row 1: 1\nRow 3: 1\nCol 1: 1\nCol 2: 1\n", "2: …“Row 3: 1”");
        addReading("a size that disagrees", "w = 4\nh = 4\nleft\n" + postRows + "top\n" + postColumns,
                   "4: …not the size");
        addReading("a blank line either way", "left\n1\n\n1\ntop\n1\n1\n", "2: …two ways");
        addReading("lengths beside colours", "left\n3 1\n3 2\ntop\n1 1 1 2\n1 1 1 2\n1 1 1 2\n",
                   "2: …totals are far apart");
        addReading("colours before lengths",
                   json("{'rows': [[[1,2]],[[2,1]]], 'cols': [[[1,1],[2,1]],[[1,1]]]}"),
                   "0: …which are colours");

        const QString givens = "…may list given cells";
        addReading("givens as letters", diagonal + "Known:\nfu\nuu\n", "8: " + givens);
        addReading("givens as a picture", diagonal + "\n#?\n??\n", "8: " + givens);
        addReading("givens as commands", diagonal + "fill 0 0\n", "7: " + givens);
        addReading("givens above", "Given:\n0 0\nrows\n1\n1\ncolumns\n1\n1\n", "2: " + givens);
        addReading("givens by name", diagonal + "Filled: A1\n", "7: " + givens);
        addReading("givens among nulls", '{' + jsonDiagonal + json(", 'x1': [[1,null],[null,null]]}"),
                   "1: " + givens);
        addReading("givens as keys", '{' + jsonDiagonal + json(", 'marks': {'0,0': true}}"), "1: " + givens);
        addReading("givens in code", "rows = [[1],[1]]; cols = [[1],[1]]; known = [0, 0]", "1: " + givens);
        addReading("givens in JSON", '{' + jsonDiagonal + json(",\n'shaded': [[0,0]]}"), "2: " + givens);
        addReading("givens around JSON", json("{'start': ['x.', '..'], 'clues': {") + jsonDiagonal + "}}",
                   "1: " + givens);
        addReading("givens in a .non", "rows\n1\n1\ncolumns\n1\n1\ncells\n#?\n??\n", "8: " + givens, "a.non");

        addReading("a hidden length", "left\n1\n?\ntop\n1\n1\n", "3: …hidden length");
        addReading("a hidden length in a .non", "rows\n1 ?\ncolumns\n1\n", "2: …hidden length", "a.non");
        addReading("a hidden length in JSON", json("{'rows': [['?']], 'cols': [[1]]}"), "1: …hidden length");
        addReading("triangles", "◢■◣\n■■■\n■□■\n", "1: …triangle");
        addReading("a row in other symbols", "****\nx--x\nxx-x\n", "1: …“*”");
        addReading("a frame", "====\nx--x\nxx-x\n====\n", "#..#/##.#");
        addReading("a typo in the last row", "0,1,1\n1,1,1\n0,1,0\n0,l,0\n", "4: …“l”");
        addReading("a short first row", "1,1\n0,1,1\n0,0,1\n0,1,1\n", "2: …3 cell(s); expected 2");
        addReading("an empty clue too many", "1 2\n1\n1\n2\n0\n", "5: …more clues", "a.nin");
        addReading("a bitmap too large for its size", "P1\n2 1\n1 0\n0 1\n", "4: …more cells");
        addReading("a link cut off", "https://puzz.link/p?nonogram/3/2/1g1", "1: …fewer clues");
    }
    void everythingIsAccountedFor() { checkReading(); }

    void whatIsLeftOverBesideASoundPuzzleIsNamed()
    {
        const auto file = readPuzzles(headedPost + "Known:\n0 0\n1 1\n");
        QCOMPARE(outcome(file), post);
        QCOMPARE(file->report.leftOver, QList({11, 12}));
        QCOMPARE(file->warnings.value(0).line, 11);
    }

    void aBlankLineThatMayBeAnEmptyEdgeIsNamed_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("line");
        QTest::newRow("under a heading") << "left\n\n" + postRows + "top\n" + postColumns << 2;
        QTest::newRow("in a .non") << "rows\n" + postRows + "columns\n\n" + postColumns << 7;
        QTest::newRow("two after a list") << "left\n" + postRows + "\n\ntop\n" + postColumns << 6;
        QTest::newRow("usual spacing") << "left\n" + postRows + "\ntop\n" + postColumns << 0;
        QTest::newRow("a stated size") << "w = 3\nh = 4\nleft\n\n" + postRows + "top\n" + postColumns << 0;
    }
    void aBlankLineThatMayBeAnEmptyEdgeIsNamed()
    {
        QFETCH(QByteArray, bytes);
        const auto file = readPuzzles(bytes);
        QCOMPARE(outcome(file), post);
        QTEST(file->warnings.value(0).line, "line");
    }

    void aDoubtfulFileBecomesAClueSheet()
    {
        const auto content = classify(diagonal + "Known:\nfu\nuu\n");
        const auto &draft = std::get<ClueDraft>(*content);
        QCOMPARE(draft.source->leftOverLines, QList({8, 9}));
        QVERIFY(draft.source->text.startsWith("Left:"));
        QCOMPARE(draft.lists, draftOf(puzzleIn(diagonal)).lists);
    }

    void aFaultyPuzzleKeepsItsPlaceInASet()
    {
        const QByteArray sound = postRows + postColumns;
        const auto file = readPuzzles("$1\n" + sound + "$2\n2\n1\n3\n2\n" + postColumns + "$3\n" + sound);
        QCOMPARE(file->leftOut.size(), 1U);
        QCOMPARE(file->leftOut.front().number, 2);
        QCOMPARE(file->origins.back().number, 3);
    }

    void aPackHasTheSamePuzzlesWhetherOrNotItsFormatIsNamed()
    {
        const QByteArray pack = headedPost + "====\nrows\n9\n9\n9\ncolumns\n9\n";
        QCOMPARE(readPuzzles(pack)->puzzles.size(), 2U);
        QCOMPARE(readPuzzles(pack)->puzzles, readPuzzles(pack, {}, Format::NonPack)->puzzles);
    }

    void aLastCommaChangesNothing()
    {
        QCOMPARE(puzzleIn(json("{'title': 'A, }', 'rows': [[1],], 'cols': [[1]],}")).metadata.title, "A, }");
        QCOMPARE(puzzleIn(json("const p = {title: 'A, b', rows: [[1]], cols: [[1]]};")).metadata.title,
                 "A, b");
    }

    void damageNeverSilentlyChangesTheSize()
    {
        Random random(23);
        int read = 0;
        for (const FormatInfo &info : allFormats()) {
            for (int round = 0; round < 150 && info.writable; ++round) {
                const QSize size(random.between(3, 9), random.between(3, 9));
                Puzzle puzzle =
                    Puzzle::fromPicture(randomPicture(random, size, 1, round % 2 == 0 ? 0.55 : 0.25));
                if (round % 3 == 0 && info.holds(Feature::BareClues))
                    puzzle.picture.reset();
                const QByteArray bytes = damaged(*writePuzzle(info.format, puzzle), random);
                for (const QString &path : {"a." + info.extensions.first(), QString()}) {
                    const auto file = requireCertainPuzzleFile(classifyAsNonograms(bytes, path));
                    read += file ? 1 : 0;
                    const bool isNoticed =
                        !file || !file->warnings.isEmpty() || !file->assumedLayout.isEmpty();
                    QVERIFY2(isNoticed || file->puzzles.front().size() == size,
                             qPrintable(path + '\n' + bytes));
                }
            }
        }
        QVERIFY(read > 500);
    }

    void theSharedCasesAreReadRightOrRefused()
    {
        SKIP_WITHOUT_CORPUS();
        for (const auto &row : corpusTable("misread/expected.tsv")) {
            const QString path = corpusPath("misread/" + row["file"]);
            const auto file = requireCertainPuzzleFile(classifyAsNonograms(*readFile(path), path));
            QVERIFY2(row["must"] != (file ? "refuse" : "read"), qPrintable(path));
            if (!file)
                continue;
            const Puzzle &puzzle = file->puzzles.front();
            const Clues right = cluesOf(drawn(row["picture"]));
            QVERIFY2(puzzle.clues == right
                         || (!file->assumedLayout.isEmpty() && transposed(puzzle).clues == right),
                     qPrintable(path));
            QVERIFY2(!row["file"].contains("cells") && !row["file"].contains("givens"),
                     "the given cell was dropped");
        }
    }
};

GRIDWRIGHT_TEST(TestDoubts)

} // namespace tst_doubts

#include "tst_doubts.moc"
