#include "app/window/recovery_offers.h"

#include "widgets/shell/banner.h"
#include "widgets/shell/editor_tab.h"

#include <QStandardPaths>

namespace gridwright {

RecoveryOffers::RecoveryOffers(const QList<EditorTab *> &tabs, QWidget *window)
    : QObject(window), m_window(window)
{
    for (EditorTab *tab : tabs) {
        auto *keeper = new RecoveryKeeper(tab->document(), folder(), this);
        m_keepers.insert(tab, keeper);
        // Said once: it would come again with every stroke.
        connect(
            keeper, &RecoveryKeeper::failed, tab,
            [tab](const Problem &problem) {
                tab->banner().showMessage(
                    Tone::Warning,
                    tr("Unsaved work cannot be kept safe from a crash. %1").arg(problem.describe(folder())));
            },
            Qt::SingleShotConnection);
        connect(tab, &EditorTab::opened, this, [this, tab, keeper](const Source &source) {
            if (source.origin == Source::Origin::Recovery && m_beingRecovered.contains(tab))
                keeper->adopt(m_beingRecovered.take(tab));
        });
    }
}

QString RecoveryOffers::folder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery";
}

void RecoveryOffers::offer()
{
    m_finder.start(
        [path = folder()](const JobRunner::Context &) {
            QList<Orphan> orphans;
            for (const auto &file : RecoveryFile::claimOrphans(path)) {
                // What cannot be read stays where it is: a newer Gridwright may have written it.
                if (Result<RecoveredWork> work = file->read())
                    orphans.append({file, *std::move(work)});
            }
            return orphans;
        },
        [this](QList<Orphan> orphans) { offerNext(std::move(orphans)); });
}

void RecoveryOffers::offerNext(QList<Orphan> orphans)
{
    if (orphans.isEmpty())
        return;
    const Orphan orphan = orphans.takeFirst();
    const QList<EditorTab *> tabs = m_keepers.keys();
    const auto tab =
        std::ranges::find(tabs, orphan.work.kind, [](EditorTab *each) { return each->document().kind(); });
    if (tab == tabs.end()) {
        offerNext(orphans);
        return;
    }
    const Continuation accept = [this, tab = *tab, orphan, orphans]() mutable {
        recover(*tab, orphan);
        // A tab holds one document, so more of this kind wait for the next start.
        orphans.removeIf([&](const Orphan &other) { return other.work.kind == orphan.work.kind; });
        offerNext(orphans);
    };
    const Continuation drop = [this, orphan, orphans] {
        orphan.file->discard();
        offerNext(orphans);
    };
    const QString &name = orphan.work.source.location.name;
    ask(m_window, tr("Recover the unsaved work on “%1”?").arg(name.isEmpty() ? tr("Untitled") : name),
        tr("Gridwright did not close properly. The work is from %1.")
            .arg(QLocale().toString(orphan.work.time.toLocalTime(), QLocale::ShortFormat)),
        {{tr("&Recover"), accept},
         {tr("&Discard"), drop, QMessageBox::DestructiveRole},
         {tr("Ask &Next Time"), [this, orphans] { offerNext(orphans); }, QMessageBox::RejectRole}});
}

void RecoveryOffers::recover(EditorTab &tab, const Orphan &orphan)
{
    m_beingRecovered.insert(&tab, orphan.file);
    emit recovering(&tab);
    tab.load(orphan.work.source);
}

void RecoveryOffers::discardAll()
{
    for (RecoveryKeeper *keeper : std::as_const(m_keepers))
        keeper->discard();
}

} // namespace gridwright
