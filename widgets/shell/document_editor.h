#pragma once

#include "model/workspace/document.h"

#include <QWidget>

class QMenu;
class QMimeData;

namespace gridwright {

class Banner;
class GridView;

/// What a tab and its editor add to the window's menus while they are visible. They own all of it.
/// The window itself has New, Open, Save, Save As, Close, Undo, Redo, Paste and the zoom actions.
struct TabActions
{
    QList<QAction *> open;      ///< In File, below Open.
    QList<QAction *> save;      ///< In File, below Save As.
    QList<QAction *> clipboard; ///< In Edit, above Paste.
    QList<QAction *> edit;      ///< In Edit, below Paste.
    QList<QAction *> view;
    QList<QMenu *> menus;
    QList<QAction *> toolBar;        ///< At the far end of the tool bar, with their text.
    QAction *presentation = nullptr; ///< What Full Screen does in place of enlarging the window.
};

/// Shows and edits one document, which outlives it.
/// Neither it nor its pages may have a focus proxy: the Tab key would skip all that comes before the proxy.
class DocumentEditor : public QWidget
{
    Q_OBJECT

public:
    /// Starts by showing the document's warnings.
    explicit DocumentEditor(Document &document);

    Document &document() const { return m_document; }
    /// What Undo and Redo act on now.
    virtual QUndoStack &undoStack() { return m_document.undoStack(); }
    /// What the zoom actions act on now. May be null.
    virtual GridView *gridView() { return nullptr; }
    /// Gives the focus to where the work is done.
    virtual void focusContent();
    virtual TabActions tabActions() = 0;

    /// Pastes into the document, or returns false to have the data opened as a new one.
    virtual bool pasteInPlace(const QMimeData &) { return false; }
    /// Gets Save first, and returns true if that means something else here.
    virtual bool answerSave() { return false; }
    /// Whether a new editor for the document would be just as good.
    virtual bool isReplaceable() { return false; }
    /// Whether it is exporting, printing or changing the document, which its going would end.
    virtual bool isWorking() const { return false; }
    /// Makes what the hand is still drawing, or typing, part of the document.
    virtual void finishStroke();

    Banner &banner() const { return *m_banner; }
    const QString &status() const { return m_status; }

signals:
    /// The result of tabActions(), undoStack() or gridView() changed.
    void modeChanged();
    void statusChanged();

protected:
    /// Puts the pages below the banner.
    void setContent(QWidget *content);
    /// The text in the status bar.
    void setStatus(const QString &status);

private:
    Document &m_document;
    Banner *m_banner;
    QString m_status;
};

} // namespace gridwright
