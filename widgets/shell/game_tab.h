#pragma once

#include "model/workspace/workspace.h"
#include "widgets/shell/document_editor.h"

class QStackedWidget;

namespace gridwright {

class DocumentList;

/// One of the window's two tabs: the list of a game's open documents, and an editor for each that was shown.
/// It always has a document. The workspace must outlive it.
class GameTab : public QWidget
{
    Q_OBJECT

public:
    GameTab(Workspace &workspace, const QString &game);
    ~GameTab() override;

    const QString &game() const { return m_game; }
    /// That of the current document. It is made and brought to the front on demand.
    DocumentEditor &editor();
    /// The editor's, and the tab's own.
    virtual TabActions tabActions() { return editor().tabActions(); }
    /// Turns to the next document or part in the list, or with -1 to the one before.
    void turn(int direction);

    /// Asks first, if work is unsaved or still running.
    void closeDocument(Document &whole);
    /// For this whole, or else for any.
    virtual bool isWorking(const Document *whole = nullptr) const;

    /// Of the files that it opens, such as "*.txt".
    virtual QStringList filePatterns() const = 0;
    /// File > New.
    virtual void createNew() = 0;
    /// Holds an editor of each kind, which nobody sees, so that Help can ask for their keys.
    std::unique_ptr<QWidget> specimens();

signals:
    /// The editor or its mode changed.
    void editorChanged();
    void statusChanged();

protected:
    Workspace &workspace() const { return m_workspace; }
    /// For the end of the subclass's constructor.
    void fillIfEmpty();

    /// One of each kind. The first stands in while no other document is open.
    virtual std::vector<std::unique_ptr<Document>> blankDocuments() const = 0;
    virtual DocumentEditor *createEditor(Document &document) = 0;

private:
    void dropEditors(const std::function<bool(DocumentEditor &)> &isOutdated);

    Workspace &m_workspace;
    QString m_game;
    DocumentList *m_list;
    QStackedWidget *m_pages;
    QList<DocumentEditor *> m_editors; ///< The one shown last comes first.
    bool m_hadFocus = false;           ///< Of an editor that went, to pass on to the next.
};

/// Calls `then` at once, unless `isWorking`.
void confirmStopping(QWidget *parent, bool isWorking, const Continuation &then);

} // namespace gridwright
