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

    QString kind() const override { return "note"; }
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
        note.setOpened({Source::Origin::File, {"메모.txt", "/some/메모.txt", {12, 34}}});
        auto keeper = std::make_unique<RecoveryKeeper>(note, folder.path());
        note.type("two\nlines");
        QTRY_COMPARE(filesIn(folder), 1);
        QVERIFY(RecoveryFile::claimOrphans(folder.path()).isEmpty());

        keeper.reset();
        QList<std::shared_ptr<RecoveryFile>> orphans;
        QVERIFY(QTest::qWaitFor([&] {
            if (orphans.isEmpty())
                orphans = RecoveryFile::claimOrphans(folder.path());
            return !orphans.isEmpty();
        }));
        QVERIFY(RecoveryFile::claimOrphans(folder.path()).isEmpty());
        const Result<RecoveredWork> work = orphans.first()->read();
        QVERIFY(work);
        QCOMPARE(work->kind, "note");
        QCOMPARE(work->source.bytes, "two\nlines");
        QVERIFY(work->source.location == note.location());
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
        QVERIFY(readRecovery(R"({"format":"gridwright-recovery","version":2})"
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
