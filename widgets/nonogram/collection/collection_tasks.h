#pragma once

#include "model/base/job_runner.h"
#include "model/nonogram/editing/collection_redraw.h"
#include "model/nonogram/editing/collection_repair.h"

namespace gridwright {

class DocumentEditor;
class Workspace;

/// The long changes to many puzzles of a collection. Each runs in the background, is one undo step, and
/// reports on the editor's banner. Rows are ascending.
class CollectionTasks : public QObject
{
    Q_OBJECT

public:
    CollectionTasks(CollectionDocument &collection, Workspace &workspace, DocumentEditor &editor);

    /// For showing progress.
    bool isRunning() const { return m_runner.isRunning(); }
    JobRunner &runner() { return m_runner; }

    void repairAll(RepairGoal goal);
    /// One grade down (-1) or up (+1).
    void regrade(const QList<int> &rows, int step);
    void gradeAll();
    /// Asks for the style: with a gallery for one puzzle, and once for several.
    void restyle(const QList<int> &rows);
    void makeSmaller(const QList<int> &rows);

private:
    using Work = std::function<MemberChanges(const Stop &, const Progress &)>;

    /// `doneText` is translated with the number of puzzles that changed. For `sorts`, see applyChanges().
    void run(const QString &undoText, const char *doneText, const Work &work, bool sorts = false);
    /// It has no `fits` unless the collection is a book.
    SizeRule bookRule() const;
    void restyleOne(int row);

    CollectionDocument &m_collection;
    Workspace &m_workspace;
    DocumentEditor &m_editor;
    QString m_report; ///< It no longer holds once its step is undone.
    int m_reportedStep = 0;
    JobRunner m_runner;
};

} // namespace gridwright
