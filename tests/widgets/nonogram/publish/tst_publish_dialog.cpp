#include "model/base/files.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"
#include "tests/ui/ui.h"
#include "widgets/nonogram/publish/collection_preview.h"
#include "widgets/nonogram/publish/collection_table.h"
#include "widgets/nonogram/publish/print_preferences.h"
#include "widgets/nonogram/publish/printing.h"
#include "widgets/nonogram/publish/publish_dialog.h"
#include "widgets/shell/banner.h"

#include <QAbstractButton>
#include <QAction>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QListWidget>
#include <QPrintDialog>
#include <QPrinter>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>
#include <QTreeView>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_publish_dialog {

namespace {

Puzzle cluesOnly()
{
    return {cluesOf(drawn("##/#.")), {}, {"Corner"}};
}

CollectionMembers membersOf(const std::vector<Puzzle> &puzzles)
{
    CollectionMembers members;
    for (const Puzzle &puzzle : puzzles)
        members.push_back({std::make_shared<const Puzzle>(puzzle)});
    return members;
}

QString position(const QWidget &dialog)
{
    return dialog.findChild<QLabel *>("pagePosition")->text();
}

} // namespace

class TestPublishDialog : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { QSettings().clear(); }

    void initTestCase()
    {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        QCoreApplication::setOrganizationName("Test");
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_folder.path());
    }

    void thePreviewFollowsTheOptions()
    {
        CollectionDocument collection(membersOf({cluesOnly(), cluesOnly()}));
        PublishDialog dialog(collection, 0);
        dialog.open();
        QTRY_COMPARE(position(dialog), "Page 1 of 2");
        dialog.findChild<QAbstractButton *>("solutions")->click();
        trigger(dialog, "nextPage");
        QTRY_COMPARE(position(dialog), "Page 2 of 3");
        dialog.findChild<QComboBox *>("perPage")->setCurrentText("2");
        QTRY_COMPARE(position(dialog), "Page 2 of 2");
    }

    void thePreviewTurnsToTheSelectedPuzzle()
    {
        CollectionDocument collection(membersOf(std::vector(5, cluesOnly())));
        PublishDialog dialog(collection, 0);
        dialog.open();
        dialog.findChild<QComboBox *>("perPage")->setCurrentText("2");
        dialog.findChild<CollectionTable *>()->selectRows(4, 1);
        QTRY_COMPARE(position(dialog), "Page 3 of 3");
        dialog.findChild<CollectionTable *>()->selectRows(3, 1);
        QTRY_COMPARE(position(dialog), "Page 2 of 3");
    }

    void aBookShowsFacingPagesAndItsFlawsLeadToTheirPuzzles()
    {
        CollectionDocument collection(
            membersOf({cluesOnly(), Puzzle::fromPicture(drawn("#./.#"), {}, {"Pair"})}), {"Winter"});
        PublishDialog dialog(collection, 0);
        dialog.open();
        dialog.findChild<QComboBox *>("paper")->setCurrentText("5.5x8.5in");
        dialog.findChild<QAbstractButton *>("book")->click();
        auto &flaws = child<QListWidget>(dialog, "flaws");
        QTRY_COMPARE(flaws.count(), 2);
        QVERIFY(flaws.item(1)->text().startsWith("Pair — Ambiguous"));
        flaws.setCurrentRow(1);
        QCOMPARE(dialog.findChild<CollectionTable *>()->currentRow(), 1);
        QTRY_COMPARE(position(dialog), "Pages 8 and 9 of 10");
        QCOMPARE(collection.info().print["paper"], "5.5x8.5in");
    }

    void exportsEachKind()
    {
        QVERIFY(exported("export-pdf", "a.pdf").startsWith("%PDF"));
        QVERIFY(exported("export-svg", "a.svg").contains("2 × 2 · Very easy"));
        QVERIFY(QImage::fromData(exported("export-png", "a.png")).height() > 3000);
        QVERIFY(exported("export-html", "a.html").contains("<script>"));
        QCOMPARE(QImage::fromData(exported("export-grid", "g.png")).size(), QSize(240, 240));
        const QImage bare = QImage::fromData(exported("export-picture", "b.png"));
        QCOMPARE(bare.scaled(2, 2), pictureImage(drawn("##/#."), {}));
    }

    void warnsBeforeAnAmbiguousPuzzleGoesOut()
    {
        CollectionDocument collection(
            membersOf({cluesOnly(), Puzzle::fromPicture(drawn("#./.#"), {}, {"Pair"})}));
        PublishDialog dialog(collection, 0);
        dialog.open();
        dialog.findChild<QAbstractButton *>("print")->click();
        auto *warning = &awaitDialog<QMessageBox>();
        QVERIFY(warning->text().contains("Pair — Ambiguous"));
        QVERIFY(!warning->text().contains("Corner"));
        warning->button(QMessageBox::Cancel)->click();
        QTRY_VERIFY(!dialog.findChild<QDialog *>());

        trigger(dialog, "export-pdf");
        warning = &awaitDialog<QMessageBox>();
        QVERIFY(!dialog.findChild<QFileDialog *>());
        warning->findChild<QAbstractButton *>("choice0")->click();
        awaitDialog<QFileDialog>();
    }

    void printsOnThePaperChosenInTheSystemsDialog()
    {
        SKIP_ON_WINDOWS("The dialog is no widget");
        PublishDialog dialog(cluesOnly(), {});
        dialog.open();
        QTest::keyClick(dialog.findChild<QWidget *>("smallestCell"), Qt::Key_Return);
        auto *printDialog = &awaitDialog<QPrintDialog>();
        const QString path = m_folder.filePath("printed.pdf");
        printDialog->printer()->setOutputFileName(path);
        printDialog->printer()->setPageSize(QPageSize(QPageSize::Legal));
        printDialog->done(QDialog::Accepted);
        QTRY_COMPARE(dialog.findChild<Banner *>()->text(), "Exported printed.pdf.");
        QVERIFY(readFile(path)->contains(" 1008"));
    }

    void aStoppedPrintLeavesItsFileAlone()
    {
        const QString path = m_folder.filePath("earlier.pdf");
        QVERIFY(writeFile(path, "earlier"));
        QPrinter printer;
        printer.setOutputFileName(path);
        std::stop_source stopper;
        const Booklet booklet(QList<SheetEntry>(3, {cluesOnly()}), {});
        QVERIFY(!sendToPrinter(booklet, printer, Stop(stopper.get_token()),
                               [&](double) { stopper.request_stop(); }));
        QCOMPARE(*readFile(path), "earlier");
    }

    void remembersThePaper()
    {
        PublishDialog(cluesOnly(), {}).findChild<QComboBox *>("paper")->setCurrentText("A5");
        QCOMPARE(printSettingsOf(CollectionDocument()).pageSize.id(), QPageSize::A5);
    }

private:
    QByteArray exported(const char *action, const QString &name) const
    {
        PublishDialog dialog(cluesOnly(), "corner.non");
        dialog.open();
        trigger(dialog, action);
        auto *chooser = &awaitDialog<QFileDialog>();
        chooser->setFocus(); // A name field that has the focus ignores selectFile().
        chooser->selectFile(m_folder.filePath(name));
        static_cast<QDialog *>(chooser)->accept();
        if (!QTest::qWaitFor(
                [&] { return dialog.findChild<Banner *>()->text() == "Exported " + name + "."; }))
            return {};
        return *readFile(m_folder.filePath(name));
    }

    QTemporaryDir m_folder;
};

GRIDWRIGHT_GUI_TEST(TestPublishDialog)

} // namespace tst_publish_dialog

#include "tst_publish_dialog.moc"
