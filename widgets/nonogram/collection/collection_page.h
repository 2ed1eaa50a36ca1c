#pragma once

#include "model/nonogram/editing/collection_document.h"
#include "model/nonogram/editing/collection_repair.h"
#include "model/workspace/job_queue.h"
#include "widgets/shell/document_editor.h"

class QLabel;

namespace gridwright {

class CollectionPanel;
class CollectionTable;
class Workspace;

/// A collection as a table, with the means to add, arrange and remove its puzzles.
class CollectionPage : public DocumentEditor
{
    Q_OBJECT

public:
    CollectionPage(CollectionDocument &collection, Workspace &workspace, QAction *print);
    ~CollectionPage() override;

    /// Reads files and folders in the background, and adds their puzzles at the end.
    void addFiles(const QStringList &paths);

    void focusContent() override;
    void finishStroke() override;
    TabActions tabActions() override;
    bool pasteInPlace(const QMimeData &mime) override;

protected:
    bool event(QEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    QAction *makeCommand(const char *name, const QString &text, const QKeySequence &keys,
                         const QString &iconName, const Continuation &run);
    QMenu *createAddMenu();
    QMenu *createSortMenu();
    QMenu *createRepairMenu();
    QWidget *createCommands();
    void restyle();
    void repairAll(RepairGoal goal);
    /// The selected puzzles, one grade down (-1) or up (+1).
    void regrade(int step);
    void append(CollectionMembers members, QStringList problems = {});
    void lookAtFiles();
    QList<int> outdatedRows() const;
    void offerUpdates();
    void moveSelection(int direction);
    void editCredits();
    void refresh();

    CollectionDocument &m_collection;
    Workspace &m_workspace;
    JobQueue m_reader;
    JobRunner m_repairer;
    QString m_offer; ///< What the banner last said of changed files.
    CollectionTable *m_table;
    CollectionPanel *m_panel;
    QLabel *m_emptyNote;
    QMenu *m_menu;
    QList<QAction *> m_needSelection;
    QAction *m_restyle = nullptr;
    QAction *m_update = nullptr;
    QAction *m_hidePictures = nullptr;
    std::optional<std::pair<int, Qt::SortOrder>>
        m_lastSort; ///< So that a second click on a heading reverses it.
};

} // namespace gridwright
