#include "model/base/files.h"
#include "model/nonogram/formats/reading.h"
#include "model/nonogram/formats/writing.h"
#include "model/nonogram/publish/output.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"
#include "tests/ui/ui.h"
#include "widgets/nonogram/publish/collection_preview.h"
#include "widgets/nonogram/publish/print_preferences.h"
#include "widgets/nonogram/publish/printing.h"
#include "widgets/nonogram/publish/publish_page.h"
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
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_publish_page {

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

struct WithBanner
{
    Banner banner;
};

struct Shown : WithBanner, PublishPage
{
    explicit Shown(CollectionDocument &collection) : PublishPage(collection, collection, banner) { show(); }
};

QString position(const QWidget &page)
{
    return page.findChild<QLabel *>("pagePosition")->text();
}

} // namespace

class TestPublishPage : public QObject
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
        Shown page(collection);
        QTRY_COMPARE(position(page), "Page 1 of 2");
        page.findChild<QAbstractButton *>("solutions")->click();
        trigger(page, "nextPage");
        QTRY_COMPARE(position(page), "Page 2 of 3");
        page.findChild<QComboBox *>("perPage")->setCurrentText("2");
        QTRY_COMPARE(position(page), "Page 2 of 2");
    }

    void thePreviewTurnsToTheSelectedPuzzle()
    {
        CollectionDocument collection(membersOf(std::vector(5, cluesOnly())));
        Shown page(collection);
        page.findChild<QComboBox *>("perPage")->setCurrentText("2");
        page.select(4);
        QTRY_COMPARE(position(page), "Page 3 of 3");
        page.select(3);
        QTRY_COMPARE(position(page), "Page 2 of 3");
    }

    void aBookShowsFacingPagesAndItsFlawsLeadToTheirPuzzles()
    {
        CollectionDocument collection(
            membersOf({cluesOnly(), Puzzle::fromPicture(drawn("#./.#"), {}, {"Pair"})}), {"Winter"});
        Shown page(collection);
        page.findChild<QComboBox *>("paper")->setCurrentText("5.5x8.5in");
        page.findChild<QAbstractButton *>("book")->click();
        auto &flaws = child<QListWidget>(page, "flaws");
        page.findChild<QComboBox *>("printer")->setCurrentText("Amazon KDP");
        QTRY_VERIFY(flaws.count() == 2 && flaws.item(0)->text().startsWith("Pair — Ambiguous"));
        const QSignalSpy chosen(&page, &PublishPage::flawChosen);
        flaws.setCurrentRow(0);
        QCOMPARE(chosen.last().first(), 1);
        page.select(1);
        QTRY_COMPARE(position(page), "Pages 8 and 9 of 10");
        QCOMPARE(collection.info().print["paper"], "5.5x8.5in");
    }

    void theCoverImageIsKeptWithTheCollection()
    {
        CollectionDocument collection(membersOf({cluesOnly()}), {"Winter", {}, {}, {{"book", true}}});
        Shown page(collection);
        QImage photo(300, 200, QImage::Format_RGB32);
        photo.fill(Qt::red);
        QVERIFY(photo.save(m_folder.filePath("photo.png")));
        page.findChild<QAbstractButton *>("coverImage")->click();
        pickFile(m_folder.filePath("photo.png"));
        QTRY_VERIFY(!collection.info().coverImage.isEmpty());

        const QByteArray file =
            *writeSet(nativeFormat, collection.info(), std::array{SetMember{collection.member(0).puzzle}});
        QVERIFY(file.contains(R"("version":3)"));
        const Booklet reopened({{cluesOnly()}}, savedOptions(readPuzzles(file, "a.pbn")->set));
        const QImage cover = coverImage(reopened, {400, 400});
        const QColor front = cover.pixelColor(cover.width() * 3 / 4, cover.height() * 2 / 3);
        QVERIFY(front.red() > 250 && front.green() < 5 && front.blue() < 5);

        collection.undoStack().undo();
        QCOMPARE(page.findChild<QAbstractButton *>("coverImage")->text(), "Use My Own Image…");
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
        Shown page(collection);
        page.print();
        auto *warning = &awaitDialog<QMessageBox>();
        QVERIFY(warning->text().contains("Pair — Ambiguous"));
        QVERIFY(!warning->text().contains("Corner"));
        warning->button(QMessageBox::Cancel)->click();
        QTRY_VERIFY(!page.findChild<QDialog *>());

        trigger(page, "export-pdf");
        warning = &awaitDialog<QMessageBox>();
        QVERIFY(!page.findChild<QFileDialog *>());
        warning->findChild<QAbstractButton *>("choice0")->click();
        awaitDialog<QFileDialog>();
    }

    void printsOnThePaperChosenInTheSystemsDialog()
    {
        SKIP_ON_WINDOWS("The dialog is no widget");
        CollectionDocument collection(membersOf({cluesOnly()}));
        Shown page(collection);
        trigger(page, "printPages");
        auto *printDialog = &awaitDialog<QPrintDialog>();
        const QString path = m_folder.filePath("printed.pdf");
        printDialog->printer()->setOutputFileName(path);
        printDialog->printer()->setPageSize(QPageSize(QPageSize::Legal));
        printDialog->done(QDialog::Accepted);
        QTRY_COMPARE(page.banner.text(), "Exported printed.pdf.");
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

    void thePreviewFollowsWhatWasChosenForAnotherPuzzle()
    {
        const Puzzle large = Puzzle::fromPicture(Picture({40, 40}, 1));
        CollectionDocument first(membersOf({large}));
        CollectionDocument second(membersOf({large}));
        Shown page(first);
        QTRY_VERIFY(first.member(0).assessment && position(page) == "Page 1 of 1");
        // One more layout, so that none is still owed to the check when the page is shown again.
        QSignalSpy planned(&page.preview(), &CollectionPreview::flawsFound);
        page.preview().select(0, true);
        QVERIFY(planned.wait());
        page.hide();
        Shown(second).findChild<QComboBox *>("paper")->setCurrentText("A5");
        page.show();
        QCOMPARE(page.findChild<QComboBox *>("paper")->currentText(), "A5");
        QTRY_COMPARE(position(page), "Page 1 of 2");
    }

    void remembersThePaper()
    {
        CollectionDocument collection;
        Shown(collection).findChild<QComboBox *>("paper")->setCurrentText("A5");
        QCOMPARE(printSettingsOf(CollectionDocument()).pageSize.id(), QPageSize::A5);
    }

private:
    QByteArray exported(const char *action, const QString &name) const
    {
        CollectionDocument collection(membersOf({cluesOnly()}));
        Shown page(collection);
        trigger(page, action);
        auto *chooser = &awaitDialog<QFileDialog>();
        chooser->setFocus(); // A name field that has the focus ignores selectFile().
        chooser->selectFile(m_folder.filePath(name));
        static_cast<QDialog *>(chooser)->accept();
        if (!QTest::qWaitFor([&] { return page.banner.text().startsWith("Exported " + name + "."); }))
            return {};
        return *readFile(m_folder.filePath(name));
    }

    QTemporaryDir m_folder;
};

GRIDWRIGHT_GUI_TEST(TestPublishPage)

} // namespace tst_publish_page

#include "tst_publish_page.moc"
