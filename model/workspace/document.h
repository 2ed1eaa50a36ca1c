#pragma once

#include "model/workspace/source.h"

#include <QUndoStack>

#include <functional>

namespace gridwright {

/// Makes a file's bytes from a snapshot that it owns, on any thread.
using Encoder = std::function<Result<QByteArray>()>;

/// What a tab edits: its undo history, where it is saved, and whether it needs saving.
class Document : public QObject
{
    Q_OBJECT

public:
    explicit Document(QObject *parent = nullptr);
    ~Document() override;

    QUndoStack &undoStack() { return m_undoStack; }

    const Location &location() const { return m_location; }
    /// The location's name, or "Untitled".
    QString displayName() const;
    bool isModified() const { return !m_undoStack.isClean(); }
    /// Whether someone else wrote the file since it was opened or saved.
    bool changedOnDisk() const;

    /// Grows with every edit, undo, redo and replacement.
    quint64 revision() const { return m_revision; }

    /// Call after replacing the content: clears the history. Pasted and recovered content counts as
    /// modified. The default source is a new, untitled document.
    void setOpened(const Source &source = {});
    /// Call when the content of `revision` was written; later edits keep the document modified.
    void setSaved(const Location &location, quint64 revision);

    /// A stable name for this kind of document in recovery files.
    virtual QString kind() const = 0;
    /// All that the tab needs to get the document back. It comes back as a Source::Origin::Recovery.
    virtual Encoder recoveryContent() const = 0;

signals:
    /// The revision, the location or the modified mark changed.
    void changed();

private:
    QUndoStack m_undoStack;
    Location m_location;
    quint64 m_revision = 0;
};

} // namespace gridwright
