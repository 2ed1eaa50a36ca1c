#include "app/window/open_menus.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/preferences.h"

#include <QDir>

namespace gridwright {

namespace {

const Preference<QStringList> recentFiles{"files/recent"};
constexpr qsizetype maxRecentFiles = 10;

QFileInfoList examplesIn(const QString &kind)
{
    return QDir(":/examples/" + kind).entryInfoList(QDir::Files, QDir::Name);
}

/// "01-paper-boat" is "Paper boat", in the current language.
QString titleOf(const QString &baseName)
{
    // Listed for lupdate alone.
    [[maybe_unused]] constexpr std::array titles{QT_TRANSLATE_NOOP("examples", "Night owl"),
                                                 QT_TRANSLATE_NOOP("examples", "Tea break"),
                                                 QT_TRANSLATE_NOOP("examples", "Fair wind"),
                                                 QT_TRANSLATE_NOOP("examples", "Forest floor"),
                                                 QT_TRANSLATE_NOOP("examples", "Deep breath"),
                                                 QT_TRANSLATE_NOOP("examples", "Harbour light"),
                                                 QT_TRANSLATE_NOOP("examples", "Night watch"),
                                                 QT_TRANSLATE_NOOP("examples", "First draft"),
                                                 QT_TRANSLATE_NOOP("examples", "First game"),
                                                 QT_TRANSLATE_NOOP("examples", "Shared rainbows"),
                                                 QT_TRANSLATE_NOOP("examples", "Four ways to win"),
                                                 QT_TRANSLATE_NOOP("examples", "A score for each mistake"),
                                                 QT_TRANSLATE_NOOP("examples", "Heart"),
                                                 QT_TRANSLATE_NOOP("examples", "Full size"),
                                                 QT_TRANSLATE_NOOP("examples", "Nine colours")};
    QString title = baseName.section(u'-', 1).replace(u'-', u' ');
    title.replace(0, 1, title.left(1).toUpper());
    return QCoreApplication::translate("examples", title.toUtf8());
}

} // namespace

RecentFilesMenu::RecentFilesMenu(QWidget *parent) : QMenu(tr("Open &Recent"), parent)
{
    setObjectName("recentFiles");
    setToolTipsVisible(true);
    // Filled afresh each time, because other running copies add to the list too.
    connect(this, &QMenu::aboutToShow, this, &RecentFilesMenu::fill);
}

void RecentFilesMenu::remember(const QString &path)
{
    QStringList paths = recentFiles.value();
    paths.removeAll(path);
    paths.prepend(path);
    recentFiles.set(paths.mid(0, maxRecentFiles));
}

void RecentFilesMenu::fill()
{
    clear();
    for (const QString &path : recentFiles.value()) {
        QAction *action = addAction(escapeMnemonics(QFileInfo(path).fileName()));
        action->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
        connect(action, &QAction::triggered, this, [this, path] { emit chosen(path); });
    }
    const bool any = !isEmpty();
    addSeparator();
    addAction(tr("&Clear the List"), this, [] { recentFiles.set({}); })->setEnabled(any);
}

ExamplesMenu::ExamplesMenu(QWidget *parent) : QMenu(tr("E&xamples"), parent)
{
    setObjectName("examples");
    const auto addExamples = [this](const QString &kind, const QString &iconName) {
        addSeparator();
        for (const QFileInfo &file : examplesIn(kind)) {
            addAction(gridwright::icon(iconName), titleOf(file.completeBaseName()), this,
                      [this, path = file.filePath()] { emit chosen(path); });
        }
    };
    addExamples("puzzles", "nonogram");
    addExamples("boards", "blocks");
}

QString ExamplesMenu::firstIn(const QString &kind)
{
    return examplesIn(kind).value(0).filePath();
}

} // namespace gridwright
