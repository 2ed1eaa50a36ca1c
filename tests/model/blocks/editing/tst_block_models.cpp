#include "model/base/files.h"
#include "model/blocks/diagnosis/trace.h"
#include "model/blocks/editing/board_document.h"
#include "model/blocks/editing/game_session.h"
#include "model/blocks/editing/game_tables.h"
#include "model/blocks/rules/mistake.h"
#include "tests/model/blocks/boards.h"
#include "tests/support/corpus.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>
#include <QDir>
#include <QTemporaryDir>

#include <set>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_block_models {

namespace {

QString rowText(const QAbstractItemModel &model, int row)
{
    QStringList cells;
    for (int column = 0; column < model.columnCount(); ++column)
        cells += model.index(row, column).data().toString();
    return cells.join(u'|');
}

} // namespace

class TestBlockModels : public QObject
{
    Q_OBJECT

private slots:
    void documentEditsUndo()
    {
        const Board first{blocksOf("1 2 3 / 4 0 -1 / 3 3 1"), 4};
        BoardDocument document(first);
        const QAbstractItemModelTester tester(&document.model());
        document.setColors(4);
        QVERIFY(!document.isModified());
        document.setColors(2);
        document.resize(4);
        QCOMPARE(*document.recoveryContent()(), "4 2\n1 2 1 -2\n2 0 -1 -2\n1 1 1 -2\n-2 -2 -2 -2\n");
        document.resize(1);
        document.resize(3);
        document.setColors(4);
        QCOMPARE(document.board(), first);
        document.resize(2);
        document.model().edit({}, blocksOf("4 4 / 4 4"));
        document.resize(3);
        QCOMPARE(document.board().blocks, blocksOf("4 4 -2 / 4 4 -2 / -2 -2 -2"));
        document.undoStack().setIndex(0);
        QCOMPARE(document.board(), first);
    }

    void resizingKeepsColoursThatWerePasted()
    {
        BoardDocument document({blocksOf("1 2 / 2 1"), 2});
        document.model().edit({}, blocksOf("3 4 / 5 5"));
        document.resize(1);
        document.resize(2);
        QCOMPARE(document.board(), (Board{blocksOf("3 4 / 5 5"), 5}));
    }

    void watchedMovesAreNotThePlayers()
    {
        GameSession session;
        session.start(blocksOf("1 1 / 2 2"));
        session.watch({{0, {0, 0}}});
        session.playback().seek(Moment::afterSteps(1));
        session.choose({1, 1});
        QVERIFY(!session.isWatching());
        QCOMPARE(session.firstOwnStep(), 1);
    }

    void listsGroups()
    {
        GroupModel model;
        const QAbstractItemModelTester tester(&model);
        model.setGroups(rankedGroups(blocksOf("1 0 / 2 2")));
        QCOMPARE(model.rowCount(), 2);
        QCOMPARE(rowText(model, 0), "A|2|3|1|2, 1");
        QCOMPARE(rowText(model, 1), "B|1|2|1|1, 1");
    }

    void listsSteps()
    {
        StepModel model;
        const QAbstractItemModelTester tester(&model);
        model.setTimeline(std::make_shared<Timeline>(blocksOf("1 0 / 2 2"), PlayerMoves{{0, {0, 0}}}));
        QCOMPARE(model.rowCount(), 2);
        QCOMPARE(rowText(model, 0), "1 (you)|1|2|+4|4");
        QCOMPARE(rowText(model, 1), "2|2|2|+4|8");
    }

    void aStoppedExportKeepsTheOldFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("trace.txt");
        QVERIFY(writeFile(path, "old"));
        QVERIFY(!saveTrace(path, Timeline(seededBlocks(5)), 5, Stop().within(Seconds(0)), {}));
        QCOMPARE(*readFile(path), "old");
    }

    void examplesOpenCleanly()
    {
        const QFileInfoList files = QDir(sourcePath("resources/examples/boards")).entryInfoList(QDir::Files);
        QVERIFY(files.size() >= 5);
        for (const QFileInfo &file : files) {
            const QByteArray bytes = *readFile(file.filePath());
            const auto loaded = readBoard(bytes);
            QVERIFY2(loaded && loaded->warnings.isEmpty() && looksLikeBoard(QString(bytes)),
                     qPrintable(file.fileName()));
            QVERIFY(playStep(loaded->board.blocks));
        }
    }

    void anEditedSampleIsSavedWithItsNewScoreAndUndoneWhole()
    {
        const QByteArray sample = "2 2\n1 1\n1 2\nOutput 1\n9\n";
        const LoadedBoard loaded = *readBoard(sample);
        BoardDocument document(loaded.board);
        document.setNotes(loaded.notes);
        document.model().edit({}, Blocks({2, 2}, 7));
        QCOMPARE(document.planSave({})()->bytes, "2 7\n7 7\n7 7\nOutput 1\n16\n");
        document.resize(3);
        document.undoStack().setIndex(0);
        QCOMPARE(document.planSave({})()->bytes, sample);
    }

    void aNumberThatWasNotTheScoreOutlivesAnEdit()
    {
        const LoadedBoard loaded = *readBoard("2 2\n1 1\n1 2\nseed: 42\n");
        BoardDocument document(loaded.board);
        document.setNotes(loaded.notes);
        document.model().edit({}, Blocks({2, 2}, 2));
        QCOMPARE(document.planSave({})()->bytes, "2 2\n2 2\n2 2\nseed: 42\n");
    }

    void oneExampleHasAScoreForEachMistake()
    {
        const Blocks blocks =
            readBoard(*readFile(sourcePath("resources/examples/boards/04-a-score-for-each-mistake.txt")))
                ->board.blocks;
        std::set<qint64> scores{plainScore(blocks)};
        for (const KnownMistake mistake : KnownMistake::all())
            QVERIFY(scores.insert(plainScore(blocks, mistake.madeIn())).second);
    }
};

GRIDWRIGHT_TEST(TestBlockModels)

} // namespace tst_block_models

#include "tst_block_models.moc"
