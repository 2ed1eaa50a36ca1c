#include "model/nonogram/formats/reading.h"
#include "model/nonogram/hints/assessment.h"
#include "model/nonogram/publish/output.h"
#include "model/nonogram/repair/regrade.h"
#include "tests/app/window/window_bench.h"
#include "tests/support/suite.h"
#include "widgets/nonogram/collection/collection_page.h"
#include "widgets/nonogram/collection/collection_table.h"
#include "widgets/nonogram/collection/recipe_dialog.h"
#include "widgets/nonogram/import/import_dialog.h"
#include "widgets/shell/banner.h"

#include <QComboBox>
#include <QDir>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPainter>
#include <QPushButton>
#include <QSignalSpy>
#include <QTreeView>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_collection_page {

namespace {

/// Drawing and repairing take many seconds under sanitizers.
constexpr int patience = 120'000;

/// A collection made from a folder of three puzzles.
struct CollectionBench : PuzzleBench
{
    CollectionBench()
    {
        QDir().mkpath(home.path("Winter"));
        home.write("Winter/owl 10.txt", "2 2\n#.\n.#\n");
        home.write("Winter/owl 2.pbn", pbnOf("###/#../#.."));
        home.write("Winter/z.pbn", pbnOf("#", "<b>Dot"));
        home.write("Winter/notes.doc", "no puzzle");
        trigger(window, "collectFolder");
        pickFile(home.path("Winter"));
        QTRY_VERIFY_WITH_TIMEOUT(collection().partCount() == 3 && !collection().isChecking(), patience);
    }

    CollectionDocument &collection()
    {
        return static_cast<CollectionDocument &>(window.workspace().current(nonogramGame)->whole());
    }
    CollectionTable &table() const { return child<CollectionTable>(editor(), "puzzles"); }
    /// Comes back from another document, and gives the rows that are then marked.
    QList<int> changedRows()
    {
        CollectionDocument *book = &collection();
        QSignalSpy looked(book, &CollectionDocument::filesLookedAt);
        window.workspace().present(*window.workspace().documentAt(home.path("start.pbn")));
        window.workspace().present(*book);
        QList<int> rows;
        if (!looked.wait(patience))
            return {-1};
        for (int row = 0; row < book->partCount(); ++row) {
            const QModelIndex verdict = table().model()->index(row, CollectionModel::VerdictColumn);
            if (verdict.data().toString().startsWith("Its file has changed"))
                rows << row;
        }
        return rows;
    }
    QString titles()
    {
        QStringList names;
        for (int row = 0; row < collection().partCount(); ++row)
            names << collection().nameOf(row);
        return names.join(u'|');
    }
    void clickRow(int row, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::mouseClick(
            table().viewport(), Qt::LeftButton, modifiers,
            table().visualRect(table().model()->index(row, table().isColumnHidden(2) ? 0 : 2)).center());
    }
};

} // namespace

class TestCollectionPage : public QObject
{
    Q_OBJECT

private slots:
    void imagesBecomePuzzlesWhoseStyleCanChange()
    {
        CollectionBench bench;
        QImage disc(301, 301, QImage::Format_ARGB32);
        disc.fill(Qt::white);
        {
            QPainter painter(&disc);
            painter.setBrush(Qt::red);
            painter.drawEllipse(20, 20, 250, 250);
        }
        QDir().mkpath(bench.home.path("Art"));
        bench.home.write("Art/broken.png", "\x89PNG and no more");
        QVERIFY(disc.save(bench.home.path("Art/red_ball.png")));
        bench.home.write("Art/sheet.svg", R"(<svg viewBox="0 0 9 9"><desc>)"
                                              + QByteArray(exportCreator.data()) + "</desc></svg>");
        static_cast<CollectionPage &>(bench.editor()).addFiles({bench.home.path("Art")});
        awaitDialog<RecipeDialog>().accept();
        QTRY_COMPARE_WITH_TIMEOUT(bench.collection().partCount(), 4, patience);
        QVERIFY(bench.editor().banner().text().startsWith("broken.png: "));
        QVERIFY(bench.editor().banner().text().contains("sheet.svg: left out"));
        bench.clickRow(3);
        trigger(bench.editor(), "restyle");
        auto &dialog = awaitDialog<ImportDialog>();
        auto &gallery = child<QListWidget>(dialog, "gallery");
        QTRY_COMPARE_WITH_TIMEOUT(gallery.count(), 6, patience);
        gallery.setCurrentRow(4);
        dialog.accept();
        QTRY_VERIFY_WITH_TIMEOUT(bench.collection().member(3).puzzle->palette.inks.contains(QColor(Qt::red)),
                                 patience);
        QCOMPARE(bench.collection().nameOf(3), "Red ball");
    }

    void imagesFitTheirBookAndChangeTogether()
    {
        CollectionBench bench;
        CollectionDocument &book = bench.collection();
        book.remove({0, 1, 2});
        QDir().mkpath(bench.home.path("Art"));
        for (int holes = 1; holes <= 4; ++holes) {
            QImage image(401, 301, QImage::Format_ARGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setBrush(Qt::red);
            painter.drawEllipse(20, 20, 350, 250);
            painter.setBrush(Qt::darkBlue);
            for (int hole = 0; hole < holes; ++hole)
                painter.drawEllipse(60 + 70 * hole, 110, 45, 70);
            painter.end();
            QVERIFY(image.save(bench.home.path(QString("Art/%1.png").arg(holes))));
        }
        static_cast<CollectionPage &>(bench.editor()).addFiles({bench.home.path("Art")});
        auto &question = awaitDialog<RecipeDialog>();
        child<QComboBox>(question, "size").setCurrentText("To fit a book of 6x9in");
        question.accept();
        QTRY_COMPARE_WITH_TIMEOUT(book.partCount(), 4, patience);
        QCOMPARE(book.info().print["paper"], "6x9in");
        QCOMPARE(book.member(0).puzzle->size(), QSize(30, 25));
        // Its clues are longer, and leave less of the page.
        QCOMPARE(book.member(3).puzzle->size(), QSize(25, 20));

        bench.table().selectAll();
        trigger(bench.editor(), "restyle");
        auto &style = awaitDialog<RecipeDialog>();
        child<QComboBox>(style, "style").setCurrentText("Colour");
        style.accept();
        QTRY_VERIFY_WITH_TIMEOUT(bench.message().startsWith("Redrew 4 puzzle(s). (" + book.nameOf(0) + ", "),
                                 patience);
        QVERIFY(std::ranges::all_of(book.members(),
                                    [](const auto &each) { return each.puzzle->palette.inkCount() > 1; }));
        QCOMPARE(bench.table().selectedRows().size(), 4);
        book.undoStack().undo();
        QCOMPARE(bench.editor().banner().text(), QString());

        bench.table().selectRow(3);
        trigger(bench.editor(), "restyle");
        auto &gallery = awaitDialog<ImportDialog>();
        QTRY_VERIFY_WITH_TIMEOUT(child<QListWidget>(gallery, "gallery").count() > 0, patience);
        const auto before = book.member(3).puzzle;
        gallery.accept();
        QTRY_VERIFY_WITH_TIMEOUT(book.member(3).puzzle != before, patience);
        QVERIFY(book.member(3).puzzle->size().width() <= 25);
        book.undoStack().undo();

        const int steps = book.undoStack().index();
        trigger(bench.editor(), "gradeAll");
        child<QAbstractButton>(awaitDialog<QMessageBox>(), "choice0").click();
        QTRY_COMPARE_WITH_TIMEOUT(book.undoStack().index(), steps + 1, patience);
        for (const CollectionMember &member : book.members())
            QVERIFY(member.puzzle->size().width() >= 25);
        book.undoStack().undo();
        trigger(bench.editor(), "gradeAll");
        child<QAbstractButton>(awaitDialog<QMessageBox>(), "choice1").click();
        QTRY_COMPARE_WITH_TIMEOUT(book.undoStack().index(), steps + 1, patience);
        QTRY_VERIFY_WITH_TIMEOUT(!book.isChecking(), patience);
        QCOMPARE(book.member(0).puzzle->size().width(), 15);
        QCOMPARE(book.member(0).assessment->grade, Grade::VeryEasy);
        QVERIFY(book.member(3).assessment->grade >= Grade::Medium);

        // What the user has changed is not drawn from its image again.
        book.undoStack().undo();
        book.transpose();
        trigger(bench.editor(), "gradeAll");
        answer(0);
        QTRY_COMPARE_WITH_TIMEOUT(book.undoStack().index(), steps + 2, patience);
        for (const CollectionMember &member : book.members())
            QVERIFY(member.puzzle->size().height() >= 25);
    }

    void aPuzzleTooLargeForItsPageIsRedrawnOnRequest()
    {
        CollectionBench bench;
        CollectionDocument &book = bench.collection();
        Picture stairs({60, 60});
        forEachCell(stairs.area(),
                    [&](Cell cell) { stairs[cell] = cell.column <= cell.row ? 1 : backgroundInk; });
        book.insert({}, 0, {{std::make_shared<const Puzzle>(Puzzle::fromPicture(stairs, {}, {"Stairs"}))}});
        trigger(bench.editor(), "publishMode");
        child<QComboBox>(bench.editor(), "paper").setCurrentText("6x9in");
        child<QAbstractButton>(bench.editor(), "book").click();
        auto &redraw = child<QPushButton>(bench.editor(), "redrawSmaller");
        QTRY_VERIFY_WITH_TIMEOUT(redraw.isVisible(), patience);
        redraw.click();
        QTRY_COMPARE_WITH_TIMEOUT(book.member(0).puzzle->size(), QSize(30, 30), patience);
        QCOMPARE(book.nameOf(0), "Stairs");
        QCOMPARE(checkPuzzle(*book.member(0).puzzle).kind, Verdict::Kind::Unique);
    }

    void repairsAllPuzzlesInOneStep()
    {
        CollectionBench bench;
        const auto ambiguous = [&] {
            return std::ranges::count_if(bench.collection().members(), [](const CollectionMember &each) {
                return checkPuzzle(*each.puzzle).kind == Verdict::Kind::Ambiguous;
            });
        };
        for (const char *action : {"repairAll", "repairAllByGivens"}) {
            QCOMPARE(ambiguous(), 1);
            trigger(bench.editor(), action);
            QTRY_COMPARE_WITH_TIMEOUT(ambiguous(), 0, patience);
            bench.collection().undoStack().undo();
        }
    }

    void makesOnlyTheSelectedCopyHarder()
    {
        CollectionBench bench;
        const auto puzzle =
            std::make_shared<const Puzzle>(Puzzle::fromPicture(*randomPuzzle({15, 15}, Grade::Easy, 1, {})));
        bench.collection().replace({}, {{0, {puzzle}}, {1, {puzzle}}});
        bench.table().selectRow(1);
        trigger(bench.editor(), "harderPuzzles");
        QTRY_VERIFY_WITH_TIMEOUT(bench.message().startsWith("Made 1"), patience);
        QCOMPARE(assessmentOf(*bench.collection().member(0).puzzle, {}).grade, Grade::Easy);
        QCOMPARE(assessmentOf(*bench.collection().member(1).puzzle, {}).grade, Grade::Medium);
    }

    void aFolderGivesItsPuzzlesInTheOrderOfTheirNames()
    {
        CollectionBench bench;
        QCOMPARE(bench.titles(), "owl 2|owl 10|<b>Dot");
        QCOMPARE(bench.collection().info().title, "Winter");
        QCOMPARE(bench.message(), "");
        QCOMPARE(bench.table().model()->index(1, CollectionModel::VerdictColumn).data().toString().left(9),
                 "Ambiguous");
        trigger(bench.editor(), "publishMode");
        QTRY_COMPARE(bench.label("pagePosition"), "Page 1 of 3");
    }

    void everyChangeByKeyCanBeUndone()
    {
        CollectionBench bench;
        bench.clickRow(0);
        QStringList seen{bench.titles()};
        const auto expect = [&](const char *keys, const QString &titles) {
            press(bench.window, keys);
            QCOMPARE(bench.titles(), titles);
            seen << titles;
        };
        expect("Alt+Down", "owl 10|owl 2|<b>Dot");
        expect("Ctrl+D", "owl 10|owl 2|owl 2|<b>Dot");
        QVERIFY(bench.table()
                    .model()
                    ->index(2, CollectionModel::VerdictColumn)
                    .data()
                    .toString()
                    .endsWith("Duplicate of no. 2"));
        press(bench.window, "F2");
        QTest::keyClicks(QApplication::focusWidget(), "Fox");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QTRY_COMPARE(bench.titles(), "owl 10|Fox|owl 2|<b>Dot");
        seen << bench.titles();
        expect("Delete", "owl 10|owl 2|<b>Dot");
        for (seen.removeLast(); !seen.isEmpty(); seen.removeLast()) {
            press(bench.window, "Ctrl+Z");
            QCOMPARE(bench.titles(), seen.last());
        }
    }

    void aHeadingSortsBothWays()
    {
        CollectionBench bench;
        QHeaderView *header = bench.table().horizontalHeader();
        const QPoint size(header->sectionViewportPosition(CollectionModel::SizeColumn) + 20, 8);
        bench.clickRow(0);
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, size);
        QCOMPARE(bench.titles(), "<b>Dot|owl 10|owl 2");
        QCOMPARE(bench.table().selectedRows(), QList{2});
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, size);
        QCOMPARE(bench.titles(), "owl 2|owl 10|<b>Dot");
        trigger(bench.editor(), "sortByVerdict");
        QCOMPARE(bench.titles(), "owl 2|<b>Dot|owl 10");
    }

    void theFirstClickOnTheTitlesSortsThemUpwards()
    {
        CollectionBench bench;
        bench.collection().remove({2});
        bench.collection().moveParts({1}, 0);
        QTest::mouseClick(bench.table().horizontalHeader()->viewport(), Qt::LeftButton, {}, {20, 8});
        QCOMPARE(bench.titles(), "owl 2|owl 10");
    }

    void rowsAreDraggedInTheTableAndInTheList()
    {
        CollectionBench bench;
        const auto drag = [](QAbstractItemModel *model, int row, int before, const QModelIndex &parent) {
            const std::unique_ptr<QMimeData> data(model->mimeData({model->index(row, 0, parent)}));
            return model->canDropMimeData(data.get(), Qt::MoveAction, before, 0, parent)
                   && model->dropMimeData(data.get(), Qt::MoveAction, before, 0, parent);
        };
        QVERIFY(drag(bench.table().model(), 2, 0, {}));
        QCOMPARE(bench.titles(), "<b>Dot|owl 2|owl 10");
        QAbstractItemModel *list = child<QTreeView>(bench.window.nonogramTab(), "documents").model();
        QVERIFY(drag(list, 1, 3, list->index(1, 0)));
        QCOMPARE(bench.titles(), "<b>Dot|owl 10|owl 2");
    }

    void creditsAreSetForManyAtOnceAndSaved()
    {
        CollectionBench bench;
        bench.clickRow(0);
        bench.clickRow(2, Qt::ControlModifier);
        trigger(bench.editor(), "credits");
        auto &dialog = awaitDialog<QDialog>();
        QTest::keyClicks(&child<QLineEdit>(dialog, "author"), "A & B");
        QTest::keyClicks(&child<QLineEdit>(dialog, "license"), "CC0");
        dialog.accept();
        bench.run("save");
        pickFile(bench.home.path("book"));
        QTRY_VERIFY(!bench.collection().isModified());

        const PuzzleFile saved = *readPuzzles(bench.home.read("book.pbn"));
        QCOMPARE(saved.set.title, "Winter");
        QStringList credits;
        for (const Puzzle &puzzle : saved.puzzles)
            credits << puzzle.metadata.author + u'/' + puzzle.metadata.license;
        QCOMPARE(credits, QStringList({"A & B/CC0", "/", "A & B/CC0"}));
    }

    void aDuplicateAndABadFileArePointedOut()
    {
        CollectionBench bench;
        QMimeData pasted;
        pasted.setUrls({QUrl::fromLocalFile(bench.home.write("again.txt", "1 1\n#\n")),
                        QUrl::fromLocalFile(bench.home.write("bad.txt", "2 2\n#\n"))});
        QVERIFY(bench.editor().pasteInPlace(pasted));
        QTRY_COMPARE(bench.titles(), "owl 2|owl 10|<b>Dot|again");
        QVERIFY(bench.message().startsWith("bad.txt:"));
        QVERIFY(bench.message().endsWith("No. 4, “again”, is a duplicate of no. 3."));
    }

    void aRemovedPuzzleComesBackWithItsHistory()
    {
        CollectionBench bench;
        bench.clickRow(0);
        press(bench.window, "Return");
        dragThrough(bench.view(), {{2, 2}});
        QVERIFY(bench.window.windowTitle().startsWith("owl 2 – Winter"));
        bench.collection().remove({0});
        QCOMPARE(&bench.editor().document(), &bench.collection());
        settle(bench.window);
        press(bench.window, "Ctrl+Z");
        press(bench.window, "Ctrl+PgDown");
        QCOMPARE(bench.shown(), "###/#../#.#");
        press(bench.window, "Ctrl+Z");
        QCOMPARE(drawing(*bench.collection().member(0).picture()), "###/#../#..");
    }

    void undoShowsThePuzzleThatItChanges()
    {
        CollectionBench bench;
        CollectionDocument &book = bench.collection();
        Workspace &workspace = bench.window.workspace();
        book.moveParts({2}, 1);
        workspace.present(*book.part(0));
        dragThrough(bench.view(), {{2, 2}});
        workspace.present(*book.part(2));
        press(bench.window, "Ctrl+Z");
        QCOMPARE(workspace.current(nonogramGame), book.part(0));
        QCOMPARE(bench.shown(), "###/#../#..");
        press(bench.window, "Ctrl+Z");
        QCOMPARE(workspace.current(nonogramGame), &book);
        QCOMPARE(bench.titles(), "owl 2|owl 10|<b>Dot");
    }

    void aPuzzleThatIsBeingSolvedFollowsAnUndoInTheTable()
    {
        CollectionBench bench;
        CollectionDocument &book = bench.collection();
        Workspace &workspace = bench.window.workspace();
        static_cast<PuzzleDocument *>(book.part(0))->replacePicture({}, drawn("##"), {});
        book.part(0)->setMode(solvingMode);
        workspace.present(*book.part(0));
        workspace.present(book);
        press(bench.window, "Ctrl+Z");
        workspace.present(*book.part(0));
        QCOMPARE(bench.view().objectName(), "playGrid");
        QCOMPARE(bench.view().cellModel().cells().size(), QSize(3, 3));
    }

    void aCommandDuringARenameKeepsTheNameAndTheFocus()
    {
        CollectionBench bench;
        bench.clickRow(0);
        press(bench.window, "F2");
        QTest::keyClicks(QApplication::focusWidget(), "Fox");
        bench.collection().stopChecking(); // As any news about the rows.
        trigger(bench.editor(), "duplicatePuzzle");
        QCOMPARE(bench.titles(), "Fox|Fox|owl 10|<b>Dot");
        QCOMPARE(QApplication::focusWidget(), &bench.table());
        press(bench.window, "F2");
        trigger(bench.window, "undo");
        QCOMPARE(bench.titles(), "Fox|owl 10|<b>Dot");
        QCOMPARE(QApplication::focusWidget(), &bench.table());
        QCOMPARE(bench.collection().info().title, "Winter");
    }

    void undoInATextFieldIsTheDocumentsUndo()
    {
        CollectionBench bench;
        trigger(bench.editor(), "publishMode");
        child<QTabWidget>(bench.editor(), "printSettings").setCurrentIndex(1);
        auto &title = child<QLineEdit>(bench.editor(), "collectionTitle");
        title.setFocus();
        title.end(false);
        QTest::keyClicks(&title, " owls");
        bench.collection().duplicate({2});
        press(bench.window, "Ctrl+Z");
        QCOMPARE(bench.titles(), "owl 2|owl 10|<b>Dot");
        QCOMPARE(title.text(), "Winter owls");
        press(bench.window, "Ctrl+Z");
        QCOMPARE(title.text(), "Winter");
        press(bench.window, "Ctrl+Shift+Z");
        QCOMPARE(bench.collection().info().title, "Winter owls");
    }

    void aChangedFileIsMarkedAndTakenOnRequest()
    {
        CollectionBench bench;
        CollectionDocument &book = bench.collection();
        book.setTexts({}, {0}, {{MetadataField::Title, "Owl"}, {MetadataField::Author, "Kim"}});
        bench.home.write("Winter/owl 2.pbn", pbnOf("##"));
        bench.home.write("Winter/z.pbn", bench.home.read("Winter/z.pbn") + '\n');
        QFile::remove(bench.home.path("Winter/owl 10.txt"));
        QCOMPARE(bench.changedRows(), QList{0});
        QCOMPARE(drawing(*book.member(0).picture()), "###/#../#..");

        bench.editor().banner().findChild<QPushButton *>()->click();
        QCOMPARE(drawing(*book.member(0).picture()), "##");
        QCOMPARE(book.nameOf(0) + book.member(0).puzzle->metadata.author, "OwlKim");
        QCOMPARE(bench.changedRows(), QList<int>());
        book.undoStack().undo();
        QCOMPARE(drawing(*book.member(0).picture()), "###/#../#..");
        QCOMPARE(bench.changedRows(), QList{0});
    }

    void aPuzzleIsFoundAgainInASetThatChanged()
    {
        CollectionBench bench;
        const auto setOf = [](const QStringList &titles) {
            std::vector<Puzzle> puzzles;
            for (const QString &title : titles)
                puzzles.push_back(
                    Puzzle::fromPicture(Picture({1 + title[0].unicode() - u'A', 1}), {}, {title}));
            return *writePuzzles(nativeFormat, puzzles);
        };
        static_cast<CollectionPage &>(bench.editor())
            .addFiles({bench.home.write("set.pbn", setOf({"Apel", "Bear", "Cat"}))});
        QTRY_COMPARE(bench.collection().partCount(), 6);
        bench.home.write("set.pbn", setOf({"Cat"}));
        QCOMPARE(bench.changedRows(), QList<int>());
        bench.home.write("set.pbn", setOf({"Cat", "Apple"}));
        QCOMPARE(bench.changedRows(), QList{3});
        bench.clickRow(3);
        press(bench.window, "F5");
        QCOMPARE(bench.titles(), "owl 2|owl 10|<b>Dot|Apple|Bear|Cat");
    }

    void thePreviewFollowsTheSelectedPuzzleToItsNewPage()
    {
        CollectionBench bench;
        const auto large = std::make_shared<const Puzzle>(Puzzle::fromPicture(Picture({100, 100})));
        bench.collection().insert({}, 3, {{large}});
        trigger(bench.editor(), "publishMode");
        const auto pageCount = [&] { return bench.label("pagePosition").section(u' ', -1).toInt(); };
        QTRY_VERIFY(pageCount() > 4 && !bench.collection().isChecking());
        bench.clickRow(0);
        QTRY_VERIFY(bench.label("pagePosition").startsWith("Page 1 "));
        bench.collection().moveParts({3}, 0);
        QTRY_COMPARE(bench.label("pagePosition"),
                     QString("Page %1 of %2").arg(pageCount() - 2).arg(pageCount()));
    }

    void besideABookTheListHasItsNumbers()
    {
        CollectionBench bench;
        const auto numbers = [&] {
            QString all;
            for (int row = 0; row < 3; ++row)
                all += bench.table().model()->headerData(row, Qt::Vertical).toString();
            return all;
        };
        // The ambiguous one has no grade, and so comes last.
        bench.collection().moveParts({1}, 0);
        bench.collection().setInfo({}, {.print = {{"book", true}}});
        trigger(bench.editor(), "publishMode");
        QTRY_COMPARE(numbers(), "312");
        trigger(bench.editor(), "drawMode");
        QCOMPARE(numbers(), "123");
    }

    void anImageIsKnownByItsContentAndItsChangeIsNoticed()
    {
        CollectionBench bench;
        const auto saveImage = [&](const QString &rows) {
            return pictureImage(drawn(rows), {}).save(bench.home.path("sprite"), "PNG");
        };
        QVERIFY(saveImage("####./#..../###../#..../#...."));
        static_cast<CollectionPage &>(bench.editor()).addFiles({bench.home.path("sprite")});
        QTRY_COMPARE_WITH_TIMEOUT(bench.collection().partCount(), 4, patience);
        QCOMPARE(bench.changedRows(), QList<int>());
        const QString changed = "####../#...../###.../#...../####../......";
        QVERIFY(saveImage(changed));
        QCOMPARE(bench.changedRows(), QList{3});
        bench.collection().updateFromFiles({3});
        QCOMPARE(drawing(*bench.collection().member(3).picture()), changed);
    }

    void aPuzzleWithoutAFileMovesIntoTheCollection()
    {
        PuzzleBench bench;
        bench.window.workspace().add(std::make_unique<PuzzleDocument>(), Source::Origin::Pasted);
        bench.run("collectOpen");
        QCOMPARE(currentIn<CollectionDocument>(bench.window).partCount(), 2);
        QCOMPARE(namesIn(bench.window).size(), 2);
    }

    void aNameBeingTypedIsSaved()
    {
        CollectionBench bench;
        bench.clickRow(0);
        trigger(bench.window, "renamePuzzle");
        QTest::keyClicks(bench.table().findChild<QLineEdit *>(), "Barn owl");
        bench.saveAs("book.pbn");
        QVERIFY(bench.home.read("book.pbn").contains("Barn owl"));
    }

    void onePuzzleIsSavedAlone()
    {
        CollectionBench bench;
        press(bench.window, "Ctrl+PgDown");
        trigger(bench.window, "saveAlone");
        pickFile(bench.home.path("one.txt"));
        answer(1); // The judge's format has no title.
        QTRY_COMPARE(bench.home.read("one.txt"), "3 3\n###\n#..\n#..\n");
        QCOMPARE(bench.window.workspace().current(nonogramGame), bench.collection().part(0));
    }

    void undoingTheAddingOfAnUnsavedDrawingLosesNothing()
    {
        CollectionBench bench;
        CollectionDocument &collection = bench.collection();
        Workspace &workspace = bench.window.workspace();
        workspace.addBehind(std::make_unique<PuzzleDocument>(Puzzle::fromPicture(drawn("##/.#"))),
                            Source::Origin::Pasted);
        trigger(bench.editor(), "addOpen");
        QCOMPARE(drawing(*collection.member(4).picture()), "##/.#");
        collection.undoStack().undo();
        auto *original = qobject_cast<PuzzleDocument *>(workspace.documents().last());
        QVERIFY(original && original->isModified());
        QCOMPARE(drawing(original->picture().cells()), "##/.#");
        QCOMPARE(workspace.current(nonogramGame), &collection);
    }

    void leafingThroughKeepsOnlyTheEditorsThatHoldSomething()
    {
        PuzzleBench bench;
        bench.open("many.pbn",
                   *writePuzzles(nativeFormat, std::vector(20, Puzzle::fromPicture(drawn("##/#.")))));
        bench.run("nextDocument");
        bench.view().zoomBy(0.5);
        const QPointer zoomed = &bench.editor();
        for (int turn = 0; turn < 19; ++turn)
            bench.run("nextDocument");
        QVERIFY(zoomed);
        QVERIFY(bench.window.nonogramTab().findChildren<DocumentEditor *>().size() <= 8);
    }
};

GRIDWRIGHT_GUI_TEST(TestCollectionPage)

} // namespace tst_collection_page

#include "tst_collection_page.moc"
