#include "model/base/limits.h"
#include "model/classifier/classifier.h"
#include "model/nonogram/formats/writing.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_classifier {

namespace {

/// "board", "image", the ids of the readings, or the cause of a refusal.
QString kindOf(const Result<Content> &content)
{
    if (!content)
        return content.error().cause;
    const auto *readings = std::get_if<FormatCandidates>(&*content);
    if (!readings)
        return std::holds_alternative<LoadedBoard>(*content) ? "board" : "image";
    QStringList ids;
    for (const PuzzleFile &file : *readings)
        ids << formatInfo(file.format).ids.first();
    return ids.join(u' ');
}

} // namespace

class TestClassifier : public QObject
{
    Q_OBJECT

private slots:
    void decides_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char *name, const QByteArray &bytes, const QString &expected) {
            QTest::newRow(name) << bytes << expected;
        };
        QBuffer png;
        pictureImage(drawn("#."), {}).save(&png, "png");
        add("board", "3 2\n1 2 -1\n0 1 1\n2 2 0\n", "board");
        add("board of zeros and ones", "2 1\n1 0\n0 1\n", "board");
        add("board with a slip", "3 2\n1 2 -1\n0 1\n2 2 0\n", "the row has 2 block(s); expected 3");
        add("picture", "1 2\n#.\n", "txt");
        add("clues that start like a board", "2 3\n1\n2\n1\n1 1\n2\n", "nin");
        add("two readings", "1\n1\n1\n1\n", "cwd grid");
        add("empty collection", *writeSet(Format::Webpbn, {}, {}), "pbn");
        add("PNG", png.data(), "image");
        add("PBM", "P1\n2 1\n10\n", "pbm");
        add("PBM past a puzzle's size", "P1\n1001 1\n" + QByteArray("1 ").repeated(1001), "image");
        add("SVG with an attribute a line",
            "<svg\n xmlns='http://www.w3.org/2000/svg'\n width='4' height='2'><rect\n x='1,1'\n "
            "y='1,1'\n/></svg>",
            "image");
        add("SVG", "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='2'/>", "image");
        add("XML without a puzzle", "<?xml version='1.0'?><puzzleset/>", "the file holds no puzzle");
    }
    void decides()
    {
        QFETCH(const QByteArray, bytes);
        QTEST(kindOf(classify(bytes)), "expected");
    }

    void refusesABoardWhereANonogramIsWanted()
    {
        for (const char *board :
             {"3 2\n1 2 -1\n0 1 1\n2 2 0\n", "2 1\n1 0\n0 1\n", "3 2\n1 2 -1\n0 1\n2 2 0\n"})
            QVERIFY(classifyAsNonograms(board).error().cause.contains("block game"));
        QVERIFY(classifyAsNonograms("1 2\n#.\n"));
    }

    void stops()
    {
        std::stop_source source;
        source.request_stop();
        QCOMPARE(kindOf(classify("1x1:1/1\n", {}, PreferredGame::Board, Stop(source.get_token()))),
                 "stopped before the file was read");
    }

    void setsAndImagesMayBeLarger()
    {
        QCOMPARE(sizeLimitOf("book.PBN"), limits::setFileBytes);
        QCOMPARE(sizeLimitOf("photo.png"), limits::imageFileBytes);
        QCOMPARE(sizeLimitOf("board.txt"), limits::fileBytes);
    }
};

GRIDWRIGHT_GUI_TEST(TestClassifier)

} // namespace tst_classifier

#include "tst_classifier.moc"
