#pragma once

#include "model/workspace/write_queue.h"
#include "widgets/shell/file_dialogs.h"
#include "widgets/shell/question.h"

#include <QPointer>

class QMenu;
class QMimeData;

namespace gridwright {

class Banner;
class GridView;

/// What a tab adds to the window's menus while it is visible. The tab owns all of it.
/// The window itself has New, Open, Save, Save As, Undo, Redo, Paste and the zoom actions.
struct TabActions
{
    QList<QAction *> open;      ///< In File, below Open.
    QList<QAction *> save;      ///< In File, below Save As.
    QList<QAction *> clipboard; ///< In Edit, above Paste.
    QList<QAction *> edit;      ///< In Edit, below Paste.
    QList<QAction *> view;
    QList<QMenu *> menus;
    QList<QAction *> toolBar; ///< At the far end of the tool bar, with their text.
};

/// One of the window's tabs: a document, its editor, and the steps of saving it safely.
/// Neither it nor its pages may have a focus proxy: the Tab key would skip all that comes before the proxy.
class EditorTab : public QWidget
{
    Q_OBJECT

public:
    using SourceHandler = std::function<void(const Source &)>;

    explicit EditorTab(QWidget *parent = nullptr);

    virtual Document &document() = 0;
    /// What Undo and Redo act on now.
    virtual QUndoStack &undoStack() { return document().undoStack(); }
    /// What the zoom actions act on now.
    virtual GridView &gridView() = 0;
    virtual TabActions tabActions() = 0;
    /// Of the files that it opens, such as "*.txt".
    virtual QStringList filePatterns() const = 0;

    /// File > New. Like load(), it goes through replaceDocument().
    virtual void createNew() = 0;
    /// Reads `source`, then calls either showProblem() or replaceDocument().
    virtual void load(const Source &source) = 0;
    /// Pastes into the open document, or returns false to have the data opened as a new one.
    virtual bool pasteInPlace(const QMimeData &) { return false; }

    /// `saved` runs only after success.
    void save(const Continuation &saved = {});
    void saveAs(const Continuation &saved = {});
    void saveAs(const SaveTarget &suggestion, const Continuation &saved);
    /// The last step of a save, once nothing is left to ask.
    void writeDocument(const QString &path, const Encoder &encode, const Continuation &saved);
    bool isWriting() const { return m_writes.isBusy(); }
    /// Runs `then` once nothing can be lost: at once, after a save, or when the user lets the changes go.
    void confirmDiscard(const Continuation &then);

    Banner &banner() { return *m_banner; }
    /// Shows "FILE:LINE: cause" in the banner.
    void showProblem(const QString &file, const Problem &problem);

    /// Runs the reading of files, which may turn out to be for another tab.
    JobRunner &fileReader() { return m_fileReader; }
    /// Runs the making of a document from a source. Both show progress and Cancel when they take a while.
    JobRunner &parser() { return m_parser; }
    /// Reads a file in the background, and reports a failure.
    void readFile(const QString &path, const SourceHandler &then);

    const QString &status() const { return m_status; }

signals:
    /// The result of tabActions(), undoStack() or gridView() changed.
    void modeChanged();
    void statusChanged();
    /// The document now holds `source`.
    void opened(const gridwright::Source &source);
    void saved(const QString &path);

protected:
    /// Puts the editor below the banner.
    void setContent(QWidget *content);
    /// The tab's text in the status bar.
    void setStatus(const QString &status);

    /// Asks about unsaved work, runs `replace` to put the new content into the document, then starts
    /// the document afresh from `source` and shows the warnings. If the answer saved into that very file, it
    /// is read again and given to `reload`, or else to load().
    void replaceDocument(const Source &source, const Warnings &warnings, const Continuation &replace,
                         const SourceHandler &reload = {});

    /// Whether replaceDocument() need not ask, although the document is unsaved.
    virtual bool givesWayTo(const Source &) const { return false; }
    /// replaceDocument() waits for any open dialog but this one.
    void letOpenDocuments(QDialog *dialog) { m_openingDialog = dialog; }

    virtual QStringList saveFilters() const = 0;
    /// Where Save As starts.
    virtual SaveTarget suggestedTarget() = 0;
    /// Asks whatever the format calls for, then calls writeDocument(). Plain Save has an empty filter.
    virtual void saveTo(const SaveTarget &target, const Continuation &saved) = 0;

    /// Writes something else than the document, in the background, and reports a failure.
    void writeCopy(const QString &path, const Encoder &encode, const Continuation &written = {});

private:
    void confirmTarget(const SaveTarget &target, const Continuation &saved);
    void showWritten(const QString &path, const Result<> &result);

    Banner *m_banner;
    JobRunner m_fileReader;
    JobRunner m_parser;
    WriteQueue m_writes;
    int m_discardRequests = 0;
    QPointer<QDialog> m_openingDialog;
    QString m_writeFailure;
    QString m_status;
};

} // namespace gridwright
