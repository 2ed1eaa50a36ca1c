#include "tests/support/suite.h"
#include "tests/widgets/nonogram/tab_bench.h"
#include "widgets/nonogram/import/import_dialog.h"
#include "widgets/nonogram/publish/booklet_list.h"
#include "widgets/nonogram/publish/publish_dialog.h"

#include <QBuffer>
#include <QFileDialog>
#include <QPushButton>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_nonogram_exchange {

class TestNonogramExchange : public QObject
{
    Q_OBJECT

private slots:
    void anImageCanGoUnderTheOpenPicture()
    {
        TabBench bench("#.");
        bench.tab.importImage(pictureImage(drawn("#.#/.##"), {}));
        auto &trace = child<QPushButton>(awaitDialog<ImportDialog>(), "trace");
        QTRY_VERIFY(trace.isEnabled());
        trace.click();
        answer(1);
        QCOMPARE(bench.tab.document().tracing().size(), QSize(3, 2));
        QCOMPARE(bench.shown(), "#.");
    }

    void aBookletOutlastsItsDialog()
    {
        TabBench bench("#.");
        trigger(bench.tab, "print");
        auto &dialog = awaitDialog<PublishDialog>();
        dialog.findChild<BookletList *>()->addFiles({bench.home.write("set.nonpack", twoPuzzles)});
        QTRY_COMPARE(dialog.puzzleCount(), 3);
        const auto reopen = [&](int choice) {
            dialog.reject();
            trigger(bench.tab, "print");
            answer(choice);
            return awaitDialog<PublishDialog>().puzzleCount();
        };
        QCOMPARE(reopen(0), 3);
        bench.tab.document().setText(PuzzleDocument::Field::Title, "Changed");
        QCOMPARE(reopen(0), 3);
        QCOMPARE(dialog.findChild<PuzzleListModel *>()->items().first().name, "Changed");
        dialog.reject();
        bench.tab.undoStack().undo();
        bench.open("other.txt", "1 3\n###\n");
        QCOMPARE(reopen(0), 4);
        QCOMPARE(reopen(1), 1);
    }

    void anImportedImageIsNeverOverwritten()
    {
        TabBench bench;
        QBuffer png;
        QVERIFY(pictureImage(drawn("#.#/.##"), {}).save(&png, "PNG"));
        bench.offer("art.png", png.data());
        awaitDialog<ImportDialog>();
        QTRY_VERIFY(!bench.tab.findChild<ImportDialog *>()
                    || (bench.tab.findChild<ImportDialog *>()->accept(), false));
        QCOMPARE(bench.shown(), "#.#/.##");
        bench.tab.save();
        QVERIFY(awaitDialog<QFileDialog>().selectedFiles().first().endsWith("art.pbn"));
    }
};

GRIDWRIGHT_GUI_TEST(TestNonogramExchange)

} // namespace tst_nonogram_exchange

#include "tst_nonogram_exchange.moc"
