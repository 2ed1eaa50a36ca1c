#pragma once

#include "model/base/random.h"
#include "tests/ui/ui.h"

#include <QTimer>

class QFileDialog;

namespace gridwright {
class MainWindow;
}

namespace gridwright::test {

/// Uses the window at random. It saves only into its home, prints nothing, and types no letters into
/// text fields, so it cannot name a program for the judge to run.
class Monkey
{
public:
    Monkey(MainWindow &window, const Home &home, std::uint64_t seed);

    /// Does one thing, and says what.
    QString act();

private:
    template <typename List>
    auto anyOf(const List &list)
    {
        return list[m_random.below(static_cast<int>(list.size()))];
    }

    QString actInDialog(QDialog &dialog);
    QString chooseFile(QFileDialog &dialog);
    QString chooseTool();
    QString useMouse();
    QString pressKey();
    QString changeDocument();
    QString triggerAction();
    QString useControl(QWidget &within);
    QString paste();

    MainWindow &m_window;
    const Home &m_home;
    Random m_random;
    QStringList m_files;
    QTimer m_popupCloser;
};

} // namespace gridwright::test
