#include "tests/model/nonogram/formats/checks.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_printed {

namespace {

const QString post = "2/1/3/1 | 1 1/4/1";

/// The whole table, with `nothing` in the corner, in the grid and before short clues.
QString tableText(const Clues &clues, const QString &nothing, const QString &between, const QString &lineEnd)
{
    const auto longest = [](const std::vector<Clue> &lines) {
        return std::ssize(std::ranges::max(lines, {}, &Clue::size));
    };
    const auto fieldOf = [&](const Clue &clue, std::ptrdiff_t fromEnd) {
        return -fromEnd <= std::ssize(clue) ? QString::number(clue.end()[fromEnd].length) : nothing;
    };
    QString text;
    for (auto row = -longest(clues.columns); row < std::ssize(clues.rows); ++row) {
        QStringList fields;
        for (auto column = -longest(clues.rows); column < std::ssize(clues.columns); ++column) {
            fields << ((row < 0) == (column < 0) ? nothing
                       : row < 0                 ? fieldOf(clues.columns[column], row)
                                                 : fieldOf(clues.rows[row], column));
        }
        text += fields.join(between) + lineEnd;
    }
    return text;
}

} // namespace

/// Clues around a grid, and FreeNono's XML.
class TestPrinted : public QObject
{
    Q_OBJECT

private slots:
    void cluesAroundAGrid_data()
    {
        addReadingColumns();
        addReading("spreadsheet", ",1,,\n,1,4,1\n2,,,\n1,,,\n3,,,\n1,,,\n", post, "a.csv");
        addReading("title and semicolons", "My post;;;\n;1;;\n;1;4;1\n2;;;\n1;;;\n3;;;\n1;;;\n", post);
        addReading("a clue in a cell", ",\"1\n1\",4,1\n2\t\n1\n3\n1\n", post);
        addReading("a typo", ",1,,\n,1,4,1\n2,,,\n1,,,\n2,,,\n1,,,\n", "2/1/2/1 | 1 1/4/1", "a.csv");
        addReading("a hidden length", ",1,,\n,1,4,1\n2,,,\n?,,,\n3,,,\n1,,,\n", "4: …hidden length");
        addReading("a word for a clue", ",NaN,,\n,1,4,1\n2,,,\n1,,,\n3,,,\n1,,,\n", "1: …“NaN”");
        addReading("solved", ",1,,\n,1,4,1\n2,x,x,\n1,,x,\n3,x,x,x\n1,,x,\n", "##./.#./###/.#.");
        addReading("given cells", ",1,1,2,2\n1,x,,,\n1,,,,\n2,,,,\n2,,,,\n", "2: …may list given cells");
        addReading("two blocks", "1 0 0\n1 4 1\n\n2\n1\n3\n1\n", post);
        addReading("the rows first", "0 2\n0 1\n0 3\n0 1\n1 0 0\n1 4 1\n", post);
        addReading("two blocks under sizes, with a typo", "3 4 1 2\n1 0 0\n1 4 1\n2\n1\n2\n1\n",
                   "2/1/2/1 | 1 1/4/1");
        addReading("spans and breaks",
                   "<table><tr><td rowspan=2></td><th>1</th><td colspan='2'>&nbsp;</td></tr>"
                   "<tr><td>1<td><b>4</b><td>1<tr><td>2<tr><td>1<tr><td>3<tr><td>1</table>",
                   post);
        addReading("tables within a table",
                   "<html><table><tr><td></td><td><table><tr><td>1<br>1</td><td>4</td><td>1</td></tr></"
                   "table></td></tr>"
                   "<tr><td><table><tr><td>2</td></tr><tr><td>1</td></tr><tr><td>3</td></tr><tr><td>1</td></"
                   "tr></table></td>"
                   "<td><table><tr><td></td></tr></table></td></tr></table></html>",
                   post);
    }
    void cluesAroundAGrid() { checkReading(); }

    void anyPuzzleComesBackFromItsTable()
    {
        Random random(3);
        for (int round = 0; round < 40; ++round) {
            const Clues clues =
                cluesOf(randomPicture(random, {random.between(4, 12), random.between(4, 12)}, 1, 0.6));
            for (const QString &text :
                 {tableText(clues, "", ",", "\n"), tableText(clues, "", "\t", "\r\n"),
                  tableText(clues, "0", " ", "\n"),
                  "<table><tr><td>" + tableText(clues, "", "<td>", "<tr><td>").chopped(8)}) {
                const auto file = readPuzzles(text.toUtf8());
                QVERIFY2(file && file->puzzles.front().clues == clues && file->assumedLayout.isEmpty(),
                         qPrintable(outcome(file) + '\n' + text));
            }
        }
    }

    void aSpareColumnIsNamed()
    {
        QCOMPARE(readPuzzles(",1,,,\n,1,4,1,\n2,,,,\n1,,,,\n3,,,,\n1,,,,\n")->warnings.size(), 1);
        QCOMPARE(readPuzzles(",1,,,\n,1,4,1,0\n2,,,,\n1,,,,\n3,,,,\n1,,,,\n")->warnings.size(), 0);
    }

    void freeNono()
    {
        const auto file =
            readPuzzles("<FreeNono><Nonograms>\n"
                        "<Nonogram name='Step' author='Ann' desc='Up' difficulty='2' width='2' height='2'>"
                        "<line> _ x </line><line> x x </line></Nonogram>\n"
                        "<Nonogram width='2' height='2'><line> _ x </line></Nonogram>\n"
                        "<Nonogram width='3' height='1'><line> _ x </line></Nonogram>\n"
                        "</Nonograms></FreeNono>");
        QCOMPARE(outcome(file), ".#/##");
        QCOMPARE(file->puzzles[0].metadata,
                 (Metadata{
                     .title = "Step", .author = "Ann", .description = "Up", .other = {{"difficulty", "2"}}}));
        QCOMPARE(file->leftOut.size(), 2U);
        QCOMPARE(file->leftOut[0].problem.line, 3);
        QVERIFY(file->leftOut[1].problem.cause.contains("expected 3"));
    }
};

GRIDWRIGHT_TEST(TestPrinted)

} // namespace tst_printed

#include "tst_printed.moc"
