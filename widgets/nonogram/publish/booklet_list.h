#pragma once

#include "model/base/job_runner.h"

#include <QWidget>

class QTreeView;

namespace gridwright {

class PuzzleListModel;

/// The puzzles to publish, in order, with the means to add, move and remove them. One always stays.
class BookletList : public QWidget
{
    Q_OBJECT

public:
    explicit BookletList(PuzzleListModel &model, QWidget *parent = nullptr);

    int currentRow() const;
    /// Reads in the background, and adds every puzzle of every file.
    void addFiles(const QStringList &paths);
    bool isReading() const { return m_reader.isRunning(); }
    void stopReading() { m_reader.cancel(); }

signals:
    void currentChanged();
    /// One "FILE:LINE: cause" each, for files that were left out and for warnings.
    void problemsFound(const QStringList &problems);

private:
    void enableActions();

    PuzzleListModel &m_model;
    JobRunner m_reader;
    QTreeView *m_view;
    QAction *m_up;
    QAction *m_down;
    QAction *m_remove;
};

} // namespace gridwright
