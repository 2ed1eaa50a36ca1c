#include "app/window/theme.h"
#include "model/blocks/rules/board_text.h"
#include "model/workspace/document_tree.h"
#include "tests/app/window/monkey.h"
#include "tests/app/window/window_bench.h"
#include "tests/support/suite.h"

#include <QTreeView>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_monkey {

namespace {

/// Empty if all is well, here and below.
QString faultOf(PuzzleDocument &document)
{
    const Picture &picture = document.picture().cells();
    if (document.clues().clues() != (document.unsolved() ? document.unsolved()->clues : cluesOf(picture)))
        return "the clues are not the picture's";
    if (std::ranges::max(picture.values()) > document.picture().palette().inkCount())
        return "a cell has no ink";
    if (document.unsolved() && std::ranges::max(picture.values()) != backgroundInk)
        return "unsolved clues were painted on";
    if (document.locks().cells().size() != picture.size())
        return "the locks have another size";
    return {};
}

QString faultOf(const CollectionDocument &collection)
{
    for (auto *part : collection.findChildren<PuzzleDocument *>()) {
        const int row = collection.indexOfPart(*part);
        if (row < 0)
            continue;
        const Puzzle &member = *collection.member(row).puzzle;
        if (const Puzzle now = part->puzzle();
            now.clues != member.clues || now.metadata != member.metadata || now.palette != member.palette)
            return "a collection is behind its puzzle";
    }
    return {};
}

QString faultOf(MainWindow &window)
{
    Workspace &workspace = window.workspace();
    QSet<QString> files;
    for (Document *document : workspace.documents()) {
        if (const QString &file = document->location().identity;
            !file.isEmpty() && std::exchange(files, files + QSet{file}).contains(file))
            return "a file is open twice";
    }
    for (GameTab *tab : {static_cast<GameTab *>(&window.nonogramTab()), &window.blockTab()}) {
        if (!workspace.documents().contains(&workspace.current(tab->game())->whole()))
            return "a tab shows a closed document";
    }
    Document &shown = window.editor().document();
    if (child<QTreeView>(window.currentTab(), "documents").currentIndex().row()
        != DocumentTree(workspace, shown.game()).indexOf(shown).row())
        return "the list marks another document";
    if (window.isWindowModified() != shown.whole().isModified())
        return "the modified mark is wrong";
    if (const GridView *view = window.editor().gridView();
        view && view->gridGeometry().size != view->cellModel().cells().size())
        return "the view has another size than its model";
    if (shown.kind() == u"blocks" && !readBoard(*shown.recoveryContent()()))
        return "the board cannot be read back";
    const auto *collection = qobject_cast<CollectionDocument *>(&shown.whole());
    auto *puzzle = qobject_cast<PuzzleDocument *>(&shown);
    return (collection ? faultOf(*collection) : QString()) + (puzzle ? faultOf(*puzzle) : QString());
}

int setting(const char *name, int fallback)
{
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : fallback;
}

} // namespace

/// GRIDWRIGHT_MONKEY_ACTIONS and GRIDWRIGHT_MONKEY_SEED ask for another run.
class TestMonkey : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { applyTheme(Theme::Light); }

    void randomUseKeepsTheInvariants()
    {
        constexpr int actionsPerWindow = 500;
        const int actions = setting("GRIDWRIGHT_MONKEY_ACTIONS", 1000);
        const int firstSeed = setting("GRIDWRIGHT_MONKEY_SEED", 1);
        QVERIFY2(actions > 0, "GRIDWRIGHT_MONKEY_ACTIONS must be a positive number");
        for (int seed = firstSeed, left = actions; left > 0; ++seed, left -= actionsPerWindow) {
            const Home home;
            MainWindow window;
            startWindow(window,
                        {home.write("one.pbn", pbnOf("##./.##")), home.write("two.nonpack", twoPuzzles)});
            Monkey monkey(window, home, seed);
            QStringList done;
            for (int action = 0; action < std::min(left, actionsPerWindow); ++action) {
                done.append(monkey.act());
                QCoreApplication::processEvents();
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
                const QString broken = faultOf(window);
                QVERIFY2(broken.isEmpty(),
                         qPrintable(QString("seed %1: %2 after: %3")
                                        .arg(seed)
                                        .arg(broken,
                                             done.mid(std::max<qsizetype>(0, done.size() - 12)).join("; "))));
            }
            qInfo("Seed %d is done after %d actions", seed, static_cast<int>(done.size()));
        }
    }
};

GRIDWRIGHT_GUI_TEST(TestMonkey)

} // namespace tst_monkey

#include "tst_monkey.moc"
