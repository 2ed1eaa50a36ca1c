#include "model/nonogram/puzzle/look_alikes.h"
#include "tests/support/suite.h"
#include "tests/widgets/nonogram/editor_bench.h"
#include "widgets/nonogram/draw/add_ink_dialog.h"
#include "widgets/nonogram/draw/puzzle_clipboard.h"
#include "widgets/nonogram/play/play_page.h"

#include <QClipboard>
#include <QColorDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QTextDocumentFragment>
#include <QToolButton>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_palette_panel {

namespace {

using Names = QMap<Ink, QString>;

const QString markup = "<b>R&D %1";
const Palette named{Qt::white, {Qt::black, Qt::red}, {{2, markup}}};

QString shownTip(const QWidget &widget)
{
    return QTextDocumentFragment::fromHtml(widget.toolTip()).toPlainText();
}

} // namespace

class TestPalettePanel : public QObject
{
    Q_OBJECT

private slots:
    void namingAnInkIsAnUndoStep()
    {
        EditorBench bench("ab", paletteOf(2));
        const auto name = [&bench](const QString &text) {
            trigger(bench.editor, "nameInk");
            auto &dialog = awaitDialog<QInputDialog>();
            dialog.setTextValue(text);
            dialog.accept();
        };
        name(" Night sky ");
        QCOMPARE(bench.label("chosenInk"), "Night sky");
        name(" ");
        QCOMPARE(bench.document.picture().palette().names, Names());
        bench.document.undoStack().undo();
        QCOMPARE(bench.document.picture().palette().names, (Names{{1, "Night sky"}}));
    }

    void aNameIsShownAsPlainText()
    {
        const EditorBench bench("ab", named);
        const auto &swatch = child<QWidget>(bench.editor, "ink2");
        QCOMPARE(swatch.accessibleName(), markup);
        QVERIFY(shownTip(swatch).contains(markup));
        moveTo(bench.editor.view(), {0, 1});
        QVERIFY(bench.editor.status().contains(markup));
        QVERIFY(bench.editor.view().describe({0, 1}).contains(markup));
    }

    void aPaletteIsSavedAndLoadedWithoutTouchingThePicture()
    {
        EditorBench bench("ab", named);
        trigger(bench.editor, "savePalette");
        pickFile(bench.home.path("mine.gpl"));
        QTRY_VERIFY(QFile::exists(bench.home.path("mine.gpl")));

        bench.document.replacePicture({}, drawn("#."), {});
        trigger(bench.editor, "loadPalette");
        pickFile(bench.home.path("mine.gpl"));
        QTRY_VERIFY(bench.document.picture().palette() == named);
        QCOMPARE(bench.shown(), "#.");

        trigger(bench.editor, "loadPalette");
        pickFile(bench.home.write("bad.hex", "00ff00\nblue\n"));
        QTRY_VERIFY(bench.banner.text().endsWith("bad.hex:2: “blue” is not a colour such as #ff8800"));
        QVERIFY(bench.document.picture().palette() == named);
    }

    void testSolveHasTheNames()
    {
        const Home home;
        const PlayPage page(Puzzle::fromPicture(drawn("ab"), named));
        const auto *button =
            qobject_cast<QToolButton *>(child<QAction>(page, "mark-ink-b").associatedObjects().constLast());
        QVERIFY(button);
        QCOMPARE(button->toolButtonStyle(), Qt::ToolButtonTextBesideIcon);
        QVERIFY(button->text().startsWith("<b>R&&D"));
        QVERIFY(button->accessibleName().contains(markup));
        QVERIFY(shownTip(*button).contains(markup));
        QVERIFY(page.gridView().cellModel().valueName(2).contains(markup));
    }

    void aNameSurvivesAMergeAndAPaste()
    {
        EditorBench bench("ab", named);
        trigger(bench.editor, "copy");
        trigger(bench.editor, "mergeInto2");
        QCOMPARE(bench.document.picture().palette().names, (Names{{1, markup}}));

        bench.document.replacePicture({}, drawn(".."), {});
        QVERIFY(bench.editor.clipboard().paste(*QGuiApplication::clipboard()->mimeData()));
        QVERIFY(bench.document.picture().palette() == named);
    }

    void addInkOffersColoursThatStandApart()
    {
        EditorBench bench("ab", named);
        trigger(bench.editor, "addInk");
        auto &dialog = awaitDialog<AddInkDialog>();
        const QColor first = dialog.color();
        QTest::keyClick(&child<QListWidget>(dialog, "inkColors"), Qt::Key_Right);
        const QColor second = dialog.color();
        QVERIFY(second != first);
        QTest::keyClicks(&child<QLineEdit>(dialog, "inkName"), "Sea");
        dialog.accept();
        QCOMPARE(bench.document.picture().color(3), second);
        QCOMPARE(bench.label("chosenInk"), "Sea");
        QVERIFY(lookAlikes(bench.document.picture().palette()).isEmpty());
        QCOMPARE(bench.document.undoStack().count(), 1);
    }

    void anyOtherColourIsTakenWithAWarningThatMovesNothing()
    {
        const EditorBench bench("ab", named);
        const QRect before = bench.fieldsPlace();
        trigger(bench.editor, "addInk");
        auto &dialog = awaitDialog<AddInkDialog>();
        child<QAbstractButton>(dialog, "otherColor").click();
        auto &colors = awaitDialog<QColorDialog>();
        colors.setCurrentColor(QColor(0x101010));
        colors.accept();
        QCOMPARE(bench.label("inkNote"), "Hard to tell from black.");
        dialog.accept();
        QCOMPARE(bench.label("inkWarning"), "black (a) and black (c) look alike");
        QCOMPARE(bench.fieldsPlace(), before);
    }
};

GRIDWRIGHT_GUI_TEST(TestPalettePanel)

} // namespace tst_palette_panel

#include "tst_palette_panel.moc"
