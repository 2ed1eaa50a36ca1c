#pragma once

#include "model/nonogram/editing/collection_document.h"
#include "model/workspace/job_queue.h"
#include "widgets/nonogram/collection/collection_tasks.h"
#include "widgets/shell/document_editor.h"

class QLabel;

namespace gridwright {

class CollectionTable;
class PublishPage;
class Workspace;

/// A collection as a table, with the means to add, arrange and remove its puzzles. In Publish mode the table
/// is a narrow list beside the pages.
class CollectionPage : public DocumentEditor
{
    Q_OBJECT

public:
    CollectionPage(CollectionDocument &collection, Workspace &workspace);
    ~CollectionPage() override;

    /// Reads files and folders in the background, and adds their puzzles at the end.
    void addFiles(const QStringList &paths);
    /// Shows the pages, at this row's unless it is negative. Without a row, prints them if they are shown.
    void publish(int row);

    void focusContent() override;
    bool isWorking() const override;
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
    void createModes();
    void setPublishing(bool on);
    void askForRecipe(const QStringList &paths, int imageCount);
    void gather(const QStringList &paths, const ImageRecipe &recipe);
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
    CollectionTasks m_tasks;
    QString m_offer; ///< What the banner last said of changed files.
    CollectionTable *m_table;
    PublishPage *m_publish;
    QWidget *m_divider;
    QWidget *m_checking;
    QWidget *m_bar = nullptr;
    QLabel *m_emptyNote;
    QMenu *m_menu;
    QList<QAction *> m_needSelection;
    QAction *m_restyle = nullptr;
    QAction *m_update = nullptr;
    QAction *m_arrangeMode = nullptr;
    QAction *m_hidePictures = nullptr;
    QAction *m_publishMode = nullptr;
    QAction *m_showList = nullptr;
};

} // namespace gridwright
