#include "tests/app/window/window_bench.h"
#include "tests/support/suite.h"
#include "widgets/nonogram/import/import_dialog.h"

#include <QBuffer>
#include <QFileDialog>
#include <QPushButton>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_nonogram_import {

namespace {

QByteArray pngOf(const QString &rows)
{
    QBuffer png;
    pictureImage(drawn(rows), {}).save(&png, "PNG");
    return png.data();
}

void acceptImport()
{
    const QPointer dialog = &awaitDialog<ImportDialog>();
    QTRY_VERIFY(!dialog || !dialog->isVisible() || (dialog->accept(), false));
}

} // namespace

class TestNonogramImport : public QObject
{
    Q_OBJECT

private slots:
    void anImageCanGoUnderTheOpenPictureAndBeTakenAway()
    {
        PuzzleBench bench("#.");
        bench.window.workspace().openSource(
            {.origin = Source::Origin::Pasted, .image = pictureImage(drawn("#.#/.##"), {})});
        auto &trace = child<QPushButton>(awaitDialog<ImportDialog>(), "trace");
        QTRY_VERIFY(trace.isEnabled());
        trace.click();
        answer(1);
        QCOMPARE(bench.document().tracing().image.image().size(), QSize(3, 2));
        QCOMPARE(bench.shown(), "#.");
        QVERIFY(bench.document().isModified());
        trigger(bench.editor(), "removeTracing");
        QVERIFY(bench.document().tracing().image.isNull());
        bench.editor().undoStack().undo();
        QVERIFY(!bench.document().tracing().image.isNull());
    }

    void anImportedImageIsNeverOverwritten()
    {
        PuzzleBench bench;
        bench.open("art.png", pngOf("#.#/.##"));
        acceptImport();
        QCOMPARE(bench.shown(), "#.#/.##");
        bench.run("save");
        QVERIFY(awaitDialog<QFileDialog>().selectedFiles().first().endsWith("art.pbn"));
    }

    void severalImagesAreImportedInTurn()
    {
        PuzzleBench bench;
        bench.window.openFiles(
            {bench.home.write("a.png", pngOf("#.#/.##")), bench.home.write("b.png", pngOf("##./.##"))});
        settle(bench.window);
        QCOMPARE(bench.window.findChildren<ImportDialog *>().size(), 1);
        acceptImport();
        acceptImport();
        QCOMPARE(namesIn(bench.window), QStringList({"start.pbn", "a", "b"}));
    }
};

GRIDWRIGHT_GUI_TEST(TestNonogramImport)

} // namespace tst_nonogram_import

#include "tst_nonogram_import.moc"
