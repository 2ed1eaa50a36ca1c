#include "model/base/files.h"
#include "model/grid/value_command.h"
#include "model/workspace/recovery.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace gridwright;

namespace tst_recovery {

namespace {

class Note : public Document
{
public:
    void type(const QByteArray &text)
    {
        undoStack().push(new ValueCommand<QByteArray>({}, m_text, text,
                                                      [this](const QByteArray &value) { m_text = value; }));
    }

    QString game() const override { return "notes"; }
    QString kind() const override { return "note"; }
    QStringList saveFilters() const override { return {}; }
    SaveTarget suggestedTarget() const override { return {}; }
    SavePlanner planSave(const SaveTarget &) override { return {}; }
    Summary summary() override { return {}; }
    Encoder recoveryContent() const override
    {
        return [text = m_text] { return text; };
    }

private:
    QByteArray m_text;
};

qsizetype filesIn(const QTemporaryDir &folder)
{
    return QDir(folder.path()).entryList({"*.recovery"}).size();
}

} // namespace

class TestRecovery : public QObject
{
    Q_OBJECT

private slots:
    void aRunningCopyKeepsItsFile()
    {
        const QTemporaryDir folder;
        Note note;
        note.setOpened(Source::Origin::File,
                       {"메모.txt", "/some/메모.txt", {12, 34}, fileIdentity("/some/메모.txt")});
        auto keeper = std::make_unique<RecoveryKeeper>(note, folder.path());
        note.type("two\nlines");
        QTRY_COMPARE(filesIn(folder), 1);
        QVERIFY(claimOrphans(folder.path()).sound.isEmpty());

        keeper.reset();
        QList<Orphan> orphans;
        QVERIFY(QTest::qWaitFor([&] {
            if (orphans.isEmpty())
                orphans = claimOrphans(folder.path()).sound;
            return !orphans.isEmpty();
        }));
        QVERIFY(claimOrphans(folder.path()).sound.isEmpty());
        const Result<RecoveredWork> work = orphans.first().work;
        QCOMPARE(work->source.kind, "note");
        QCOMPARE(work->source.bytes, "two\nlines");
        QVERIFY(work->source.location == note.location());
    }

    void aLockThatNobodyHoldsDoesNotHideWork_data()
    {
        QTest::addColumn<QByteArray>("lock");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("another machine") << QByteArray("1\ngridwright\nelsewhere\n0123\n4567\n");
        QTest::newRow("damaged") << QByteArray(40, '\0');
    }

    void aLockThatNobodyHoldsDoesNotHideWork()
    {
        QFETCH(QByteArray, lock);
        const QTemporaryDir folder;
        QVERIFY(
            writeFile(folder.filePath("a.recovery"), writeRecovery({{.bytes = "work", .notes = "notes"}})));
        QVERIFY(writeFile(folder.filePath("a.recovery.lock"), lock));
        const QList<Orphan> orphans = claimOrphans(folder.path()).sound;
        QCOMPARE(orphans.size(), 1);
        QCOMPARE(orphans.first().work.source.bytes + '|' + orphans.first().work.source.notes, "work|notes");
    }

    void savingRemovesTheFile()
    {
        const QTemporaryDir folder;
        Note note;
        const RecoveryKeeper keeper(note, folder.path());
        note.type("text");
        QTRY_COMPARE(filesIn(folder), 1);
        note.setSaved({}, note.revision());
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void anEditDuringTheSaveStaysUnsaved()
    {
        Note note;
        note.type("first");
        const quint64 written = note.revision();
        note.type("second");
        note.setSaved({"a.txt"}, written);
        QVERIFY(note.isModified());
    }

    void anUnwritableFolderIsReported()
    {
        const QTemporaryDir folder;
        QFile obstacle(folder.filePath("file"));
        QVERIFY(obstacle.open(QIODevice::WriteOnly));
        Note note;
        const RecoveryKeeper keeper(note, folder.filePath("file/below"));
        QSignalSpy failed(&keeper, &RecoveryKeeper::failed);
        note.type("text");
        QVERIFY(failed.wait());
    }

    void newerAndForeignFilesAreRefused()
    {
        QVERIFY(readRecovery(R"({"format":"gridwright-recovery","version":3})"
                             "\n")
                    .error()
                    .cause.contains("newer"));
        QVERIFY(!readRecovery("3 4\n"));
        QVERIFY(!readRecovery({}));
    }
};

GRIDWRIGHT_TEST(TestRecovery)

} // namespace tst_recovery

#include "tst_recovery.moc"
