#pragma once

#include "model/workspace/recovery.h"

#include <QHash>

namespace gridwright {

class EditorTab;

/// Keeps each tab's unsaved work in a recovery file, and offers back what a crashed copy left behind.
class RecoveryOffers : public QObject
{
    Q_OBJECT

public:
    RecoveryOffers(const QList<EditorTab *> &tabs, QWidget *window);

    static QString folder();

    /// Asks about the orphaned files, one after the other.
    void offer();
    /// For a window that closes with the user's consent.
    void discardAll();

signals:
    void recovering(gridwright::EditorTab *tab);

private:
    struct Orphan
    {
        std::shared_ptr<RecoveryFile> file;
        RecoveredWork work;
    };

    void offerNext(QList<Orphan> orphans);
    void recover(EditorTab &tab, const Orphan &orphan);

    QWidget *m_window;
    QHash<EditorTab *, RecoveryKeeper *> m_keepers;
    /// A file is given up only when its tab really shows it.
    QHash<EditorTab *, std::shared_ptr<RecoveryFile>> m_beingRecovered;
    JobRunner m_finder;
};

} // namespace gridwright
