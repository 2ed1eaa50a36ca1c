#pragma once

#include "model/workspace/question.h"
#include "model/workspace/source.h"

#include <QImage>
#include <QPointer>
#include <QUndoStack>

#include <optional>

namespace gridwright {

/// Makes bytes from a snapshot that it owns, on any thread.
using Encoder = std::function<Result<QByteArray>()>;

/// One way to save a document, worked out before anything is written.
struct SavePlan
{
    QByteArray bytes;
    QStringList losses; ///< Translated items for a list.
    QString formatName;
    std::optional<SaveTarget> lossless; ///< Where the losses could be avoided.
    Continuation written;               ///< Runs on the document's thread, if the document still exists.
    bool changesVerdict = false;        ///< Whether the losses make it another puzzle to solve.
};

/// Makes a plan from a snapshot that it owns, on any thread.
using SavePlanner = std::function<Result<SavePlan>()>;

/// A document, or a part of one, as a list shows it.
struct Summary
{
    /// For a grid of this size: a pixel per cell, unless that would be more than a list can show.
    static QSize thumbnailSize(QSize grid)
    {
        constexpr QSize most(96, 96);
        return grid.boundedTo(grid.scaled(most, Qt::KeepAspectRatio)).expandedTo({1, 1});
    }

    QString name;
    QString size;
    QString verdict;
    Tone tone = Tone::Neutral;
    QImage thumbnail;
    QString icon; ///< The name of what stands in for a missing thumbnail.
    bool modified = false;
};

/// Something that the user edits: its undo history, where it is saved, and whether it needs saving.
///
/// A document may have parts, as a collection has puzzles. A part is a document that is made as a child of
/// its whole, and shares its history. Only a whole has a location, is saved, and is recovered.
class Document : public QObject
{
    Q_OBJECT

public:
    explicit Document(QObject *parent = nullptr);
    ~Document() override;

    /// Names the tab that shows it.
    virtual QString game() const = 0;
    /// A stable name for this kind of document in recovery files.
    virtual QString kind() const = 0;

    QUndoStack &undoStack() { return m_whole.m_undoStack; }
    const Location &location() const { return m_location; }
    /// The location's name, or else the title, or else "Untitled".
    QString displayName() const;
    /// Whether closing would lose something: there are edits, or the file is gone.
    bool isModified() const { return !m_whole.m_undoStack.isClean() || m_whole.m_isFileMissing; }
    bool isFileMissing() const { return m_isFileMissing; }
    void setFileMissing(bool missing);
    /// Grows with every edit, undo and redo.
    quint64 revision() const { return m_revision; }
    /// Whether it merely fills the window, so that the next document may take its place.
    bool isProvisional() const { return m_provisional; }
    /// For use that is no edit.
    void keep() { m_provisional = false; }

    /// The editor's mode, such as "solve", which outlasts the editor and the run. Empty for the usual one.
    const QString &mode() const { return m_mode; }
    void setMode(const QString &mode);

    /// Call once, when it has its content.
    void setOpened(Source::Origin origin, const Location &location = {});
    /// Call when the content of `revision` was written; later edits keep the document modified.
    void setSaved(const Location &location, quint64 revision);
    /// What reading it warned of, for whoever shows it first.
    QStringList takeWarnings() { return std::exchange(m_warnings, {}); }
    void setWarnings(const QStringList &warnings) { m_warnings = warnings; }

    /// Whether Save can write to the location, rather than ask for another.
    virtual bool savesInPlace() const { return m_location.isUsersFile(); }
    virtual QStringList saveFilters() const = 0;
    /// Where Save As starts.
    virtual SaveTarget suggestedTarget() const = 0;
    virtual SavePlanner planSave(const SaveTarget &target) = 0;
    /// All that is needed to get the document back, as a Source::Origin::Recovery.
    virtual Encoder recoveryContent() const = 0;
    /// What comes back with the document on this machine, but must not go into a file that may be shared.
    virtual Encoder privateNotes() const;

    /// May start the work that fills it in; summaryChanged() follows.
    virtual Summary summary() = 0;

    Document &whole() { return m_whole; }
    /// The whole or the part that the last step, undo or redo changed.
    Document &lastEdited() { return m_whole.m_lastEdited ? *m_whole.m_lastEdited : m_whole; }
    /// Whether it is a kind of document that has parts, even if it has none now.
    virtual bool hasParts() const { return false; }
    virtual int partCount() const { return 0; }
    virtual Summary partSummary(int /*index*/) const { return {}; }
    /// Made on demand, so that thousands of parts cost little.
    virtual Document *part(int /*index*/) { return nullptr; }
    /// -1 for a part that was removed.
    virtual int indexOfPart(const Document & /*part*/) const { return -1; }
    /// One undo step, which puts the parts before the one that is at `before` now.
    virtual void moveParts(const QList<int> & /*indexes*/, int /*before*/) {}

signals:
    /// The revision, the location, the mode or the modified mark changed.
    void changed();
    /// A step changed this document, or was undone or redone. For a whole, the steps of its parts count.
    void edited();
    void summaryChanged();
    /// Around any change of which parts there are, or of their order.
    void partsAboutToChange();
    void partsChanged();
    /// The summaries of these parts changed.
    void partsUpdated(int first, int last);

protected:
    virtual QString title() const { return {}; }
    /// A part calls this itself, once one of its steps has moved the history.
    void noteEdit();

private:
    Document &m_whole;
    QUndoStack m_undoStack;
    QPointer<Document> m_lastEdited;
    Location m_location;
    QString m_mode;
    QStringList m_warnings;
    quint64 m_revision = 0;
    bool m_provisional = false;
    bool m_isFileMissing = false;
};

} // namespace gridwright
