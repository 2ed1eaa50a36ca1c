#include "model/blocks/rules/board_text.h"
#include "tests/app/monkey.h"
#include "tests/app/window_bench.h"
#include "tests/support/suite.h"

using namespace gridwright;
using namespace gridwright::test;

namespace tst_monkey {

namespace {

/// Empty if all is well.
QString brokenInvariant(const MainWindow &window)
{
    PuzzleDocument &document = window.nonogramTab().document();
    const Picture &picture = document.picture().cells();
    if (document.clues().clues() != (document.unsolved() ? document.unsolved()->clues : cluesOf(picture)))
        return "the clues are not the picture's";
    if (std::ranges::max(picture.values()) > document.picture().palette().inkCount())
        return "a cell has no ink";
    if (document.unsolved() && std::ranges::max(picture.values()) != backgroundInk)
        return "unsolved clues were painted on";
    if (document.locks().cells().size() != picture.size())
        return "the locks have another size";
    if (window.isWindowModified() != window.currentTab().document().isModified())
        return "the modified mark is wrong";
    const GridView &view = window.currentTab().gridView();
    if (view.gridGeometry().size != view.cellModel().cells().size())
        return "the view has another size than its model";
    const Result<QByteArray> board = window.blockTab().document().recoveryContent()();
    if (!board || !readBoard(*board))
        return "the board cannot be read back";
    return {};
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
    void randomUseKeepsTheInvariants()
    {
        constexpr int actionsPerWindow = 500;
        const int actions = setting("GRIDWRIGHT_MONKEY_ACTIONS", 1000);
        const int firstSeed = setting("GRIDWRIGHT_MONKEY_SEED", 1);
        for (int seed = firstSeed; seed < firstSeed + actions / actionsPerWindow; ++seed) {
            const Home home;
            MainWindow window;
            startWindow(window);
            Monkey monkey(window, home, seed);
            QStringList done;
            for (int action = 0; action < actionsPerWindow; ++action) {
                done.append(monkey.act());
                QCoreApplication::processEvents();
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
                const QString broken = brokenInvariant(window);
                QVERIFY2(broken.isEmpty(),
                         qPrintable(QString("seed %1: %2 after: %3")
                                        .arg(seed)
                                        .arg(broken, done.mid(done.size() - 12).join("; "))));
            }
            qInfo("Seed %d is done", seed);
        }
    }
};

GRIDWRIGHT_GUI_TEST(TestMonkey)

} // namespace tst_monkey

#include "tst_monkey.moc"
