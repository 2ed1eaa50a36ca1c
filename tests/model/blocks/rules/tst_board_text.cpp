#include "model/base/files.h"
#include "tests/model/blocks/boards.h"
#include "tests/support/corpus.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_board_text {

class TestBoardText : public QObject
{
    Q_OBJECT

private slots:
    void readsAPythonList()
    {
        QCOMPARE(boardText(parseBoard(u"[[2, 1], [-1, 0]]\n")->board), "2 2\n2 1\n-1 0\n");
        QVERIFY(looksLikeBoard(u"[[1,1,0],[2,3,2],[1,1,1]]"));
        const Problem problem = parseBoard(u"\n[[1, 1], [1]]").error();
        QCOMPARE(problem.describe("a"), "a:2: the row has 1 block(s); expected 2");
    }

    void readsUntidyFiles_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString clean = "3 2\n1 -1 0\n2 2 -2\n0 1 1\n";
        const auto changed = [&](const char *from, const QString &to) {
            return QString(clean).replace(from, to).toUtf8();
        };
        QTest::newRow("clean") << clean.toUtf8();
        QTest::newRow("CRLF") << changed("\n", "\r\n");
        QTest::newRow("CR") << changed("\n", "\r");
        QTest::newRow("BOM") << "\xef\xbb\xbf" + clean.toUtf8();
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(clean));
        QTest::newRow("blank lines and indentation") << "\n" + changed("\n", "  \n\n\t ");
        QTest::newRow("tabs") << changed(" ", "\t");
        QTest::newRow("non-breaking spaces") << changed(" ", QChar(0xa0));
        QTest::newRow("commas") << changed(" ", ", ");
        QTest::newRow("Unicode minus") << changed("-", QChar(0x2212));
        QTest::newRow("title") << ("예제 입력 1\n" + clean).toUtf8();
        QTest::newRow("title of two words") << ("Sample 2\n" + clean).toUtf8();
        QTest::newRow("title that is a number") << ("21609\n" + clean).toUtf8();
        QTest::newRow("title that starts with a number") << ("21609 input\n" + clean).toUtf8();
        QTest::newRow("no last newline") << clean.trimmed().toUtf8();
        QTest::newRow("no header") << clean.mid(4).toUtf8();
        QTest::newRow("title and no header") << ("My board\n" + clean.mid(4)).toUtf8();
    }

    void readsUntidyFiles()
    {
        QFETCH(QByteArray, bytes);
        const auto loaded = readBoard(bytes);
        QVERIFY2(loaded, qPrintable(loaded ? QString() : loaded.error().cause));
        QCOMPARE(boardText(loaded->board), "3 2\n1 -1 0\n2 2 -2\n0 1 1\n");
        QVERIFY(loaded->warnings.isEmpty());
    }

    void warns_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("board");
        QTest::addColumn<int>("line");
        QTest::newRow("colour above M") << "2 1\n1 1\n7 7\n" << "2 7\n1 1\n7 7\n" << 3;
        QTest::newRow("note below the board") << "2 1\n1 1\n1 1\n\nfrom the forum\n"
                                              << "2 1\n1 1\n1 1\n"
                                              << 5;
        QTest::newRow("two by two without a header") << "1 0\n-1 3\n" << "2 3\n1 0\n-1 3\n" << 1;
    }

    void warns()
    {
        QFETCH(QString, text);
        const auto loaded = parseBoard(text);
        QVERIFY(loaded);
        QTEST(boardText(loaded->board), "board");
        QCOMPARE(loaded->warnings.size(), 1);
        QTEST(loaded->warnings.first().line, "line");
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << "" << 1 << "no board";
        QTest::newRow("short row") << "3 2\n1 1 1\n\n1 1\n1 1 1\n" << 4 << "has 2 block";
        QTest::newRow("long row") << "2 2\n1 1 1\n1 1\n" << 2 << "too long";
        QTest::newRow("missing row") << "3 2\n1 1 1\n1 1 1\n" << 3 << "ends after 2 row";
        QTest::newRow("missing row of two") << "2 2\n1 1\n" << 2 << "ends after 1 row";
        QTest::newRow("extra row") << "2 2\n1 1\n1 1\n2 2\n" << 4 << "too many rows";
        QTest::newRow("letter") << "2 2\n1 1\n1 x\n" << 3 << "“x” in column 2";
        QTest::newRow("letter without a header") << "1 x 1\n1 1 1\n1 1 1\n" << 1 << "“x” in column 2";
        QTest::newRow("colour 10") << "2 2\n1 10\n1 1\n" << 2 << "“10”";
        QTest::newRow("minus three") << "2 2\n1 1\n-3 1\n" << 3 << "“-3”";
        QTest::newRow("size 0") << "0 1\n" << 1 << "size N is 0";
        QTest::newRow("size past the limit") << "201 5\n" << 1 << "limit of 200";
        QTest::newRow("size past any int") << "99999999999999 5\n" << 1 << "limit of 200";
        QTest::newRow("M taken for columns") << "12 12\n" << 1 << "M counts colours";
        QTest::newRow("half a header") << "3\n1 1 1\n1 1 1\n1 1 1\n" << 1 << "expected the header";
        QTest::newRow("endless row") << QString("1 ").repeated(5000) << 1 << "limit of 200";
    }

    void refuses()
    {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        const auto loaded = parseBoard(text);
        QVERIFY(!loaded);
        QVERIFY2(loaded.error().cause.contains(cause), qPrintable(loaded.error().cause));
        QTEST(loaded.error().line, "line");
    }

    void tellsBoardsFromNonograms_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("isBoard");
        QTest::newRow("board") << "2 2\n1 2\n0 1\n" << true;
        QTest::newRow("one cell") << "1 1\n1\n" << true;
        QTest::newRow("largest") << boardText({Blocks({200, 200}, 1), 1}) << true;
        QTest::newRow("title") << "Sample 1\n2 2\n1 2\n0 1\n" << true;
        QTest::newRow("no header") << "1 2 3\n3 2 1\n0 0 1\n" << true;
        QTest::newRow("a slip") << "3 2\n1 2 1\n1 1\n2 2 2\n" << true;
        QTest::newRow("broken, with black") << "5 2\n1 -1\n" << true;
        QTest::newRow("empty") << "" << false;
        QTest::newRow("picture") << "2 2\n#.\n.#\n" << false;
        QTest::newRow("PBM") << "P1\n2 2\n1 0\n0 1\n" << false;
        QTest::newRow("table of bits") << "1 0 1\n0 1 0\n1 1 1\n" << false;
        QTest::newRow("CSV") << "1,0,2\n0,1,0\n1,2,1\n" << false;
        QTest::newRow("clue lists") << "3 3\n1 1\n1\n3\n1 1\n2\n1 1\n" << false;
        QTest::newRow("keywords") << "width 3\nheight 2\nrows\n1 1\n1\ncolumns\n1\n1\n1\n" << false;
        QTest::newRow("XML") << "<puzzle>\n2 2\n1 1\n1 1\n" << false;
    }

    void tellsBoardsFromNonograms()
    {
        QFETCH(QString, text);
        QTEST(looksLikeBoard(text), "isBoard");
    }

    void readsWhatItWrites()
    {
        for (const int side : {1, 2, 3, 21, 200}) {
            const Board board{seededBlocks(side), 6};
            QCOMPARE(parseBoard(boardText(board))->board, board);
        }
    }

    void opensTheSavedSample()
    {
        const auto loaded = readBoard(*readFile(sourcePath("tests/samples/blocks/mid-game.txt")));
        QVERIFY(loaded);
        QCOMPARE(loaded->board, (Board{blocksOf("-2 -2 -2 9 / -2 -1 0 2 / 1 -2 2 2 / 1 3 -1 0"), 9}));
    }
};

GRIDWRIGHT_TEST(TestBoardText)

} // namespace tst_board_text

#include "tst_board_text.moc"
