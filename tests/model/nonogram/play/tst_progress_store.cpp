#include "model/base/files.h"
#include "model/nonogram/play/progress_store.h"
#include "tests/support/corpus.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_progress_store {

class TestProgressStore : public QObject
{
    Q_OBJECT

private slots:
    void findsAndOpensAVersion1File()
    {
        SavedProgress expected{Marks({3, 2}), std::chrono::milliseconds(83500), 2};
        expected.marks[{0, 0}] = 1;
        expected.marks[{0, 2}] = 2;
        expected.marks[{1, 0}] = crossMark;
        const auto loaded = m_samples.load(m_clues);
        QVERIFY(loaded);
        QVERIFY(*loaded == expected);
    }

    void opensAVersion2File()
    {
        const auto loaded = ProgressStore(sourcePath("tests/samples/play/version-2")).load(m_clues);
        QVERIFY(loaded);
        Marks hinted({3, 2});
        hinted[{0, 2}] = 2;
        QVERIFY(loaded->hintedMarks == hinted);
    }

    void savesWhatItLoads()
    {
        Random random(1);
        const QTemporaryDir folder;
        const ProgressStore store(folder.filePath("not/there/yet"));
        SavedProgress progress{randomPicture(random, {40, 30}, 26), std::chrono::hours(700), 9};
        const Clues clues = cluesOf(progress.marks);
        progress.marks[{3, 3}] = crossMark;
        QVERIFY(store.save(clues, progress));
        QVERIFY(*store.load(clues) == progress);
    }

    void laterSavesKeepTheirOrderAndAreSeenAtOnce()
    {
        const QTemporaryDir folder;
        const ProgressStore store(folder.path());
        SavedProgress progress{Marks(m_clues.size(), crossMark)};
        while (++progress.hints <= 100) {
            store.saveLater(m_clues, progress, false);
            QCOMPARE(store.load(m_clues)->hints, progress.hints);
        }
        ProgressStore::finishSaving();
        QVERIFY(readFile(store.pathFor(m_clues))->contains("\"hints\": 100"));
    }

    void refusesWhatItCannotTrust_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char *before, const char *after, const char *cause) {
            QTest::newRow(after) << QByteArray(before) << QByteArray(after) << cause;
        };
        add("}", "cut short", "not a progress file");
        add("\"version\": 1", "\"version\": 3", "newer version");
        add("a?b", "a?", "do not fit");
        add("a?b", "a?c", "do not fit");
        add("\"a?b\",", " ", "do not fit");
    }

    void refusesWhatItCannotTrust()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        const ProgressStore store(folder.path());
        QVERIFY(
            writeFile(store.pathFor(m_clues), readFile(m_samples.pathFor(m_clues))->replace(before, after)));
        const auto loaded = store.load(m_clues);
        QVERIFY(!loaded);
        QVERIFY2(loaded.error().cause.contains(cause), qPrintable(loaded.error().cause));
    }

private:
    const ProgressStore m_samples{sourcePath("tests/samples/play")};
    const Clues m_clues = cluesOf(drawn("aab/.b."));
};

GRIDWRIGHT_TEST(TestProgressStore)

} // namespace tst_progress_store

#include "tst_progress_store.moc"
