#pragma once

#include "model/nonogram/editing/collection_check.h"
#include "model/nonogram/editing/collection_order.h"
#include "model/nonogram/editing/collection_sources.h"
#include "model/nonogram/editing/metadata_field.h"
#include "model/nonogram/editing/nonogram_document.h"

namespace gridwright {

class PuzzleDocument;

/// Puzzles in an order, with a title, an author and print settings of their own.
///
/// It owns its puzzles. Its parts are PuzzleDocuments that edit them in place, with steps in the collection's
/// one history; member() always has them as they are now.
/// Verdicts are found in the background. Rows count from 0, and lists of rows are ascending.
class CollectionDocument : public NonogramDocument
{
    Q_OBJECT

public:
    using Texts = QMap<MetadataField, QString>;

    explicit CollectionDocument(CollectionMembers members = {}, SetInfo info = {}, QObject *parent = nullptr);
    ~CollectionDocument() override;

    const SetInfo &info() const { return m_info; }
    const CollectionMember &member(int row) const;
    CollectionMembers members() const;
    CollectionMembers members(const QList<int> &rows) const;
    /// Its title, or else its number.
    QString nameOf(int row) const;
    /// The first other puzzle with the same clues.
    std::optional<int> twinOf(int row) const;

    // Each of these is one undo step, unless nothing changes.
    /// Consecutive changes with one `mergeId` are one step, as typing should be.
    void setInfo(const QString &undoText, const SetInfo &info, int mergeId = -1);
    void insert(const QString &undoText, int row, CollectionMembers members);
    /// `firstRows` then move to the top, in that order.
    void replace(const QString &undoText, const std::map<int, CollectionMember> &members,
                 const std::vector<int> &firstRows = {});
    /// Each copy comes after its original.
    void duplicate(const QList<int> &rows);
    void remove(const QList<int> &rows);
    void moveParts(const QList<int> &rows, int before) override;
    void sort(SortKey key, Qt::SortOrder order);
    /// Swaps the rows and the columns of every puzzle.
    void transpose();
    void setTexts(const QString &undoText, const QList<int> &rows, const Texts &texts);
    /// Takes the `newVersion` of those that have one.
    void updateFromFiles(const QList<int> &rows);

    /// Finds the `newVersion` of each puzzle in the background, unless the rows change first. It is no edit.
    void lookAtFiles(const SourceFiles &files, PuzzleReader read);

    bool isChecking() const { return m_check.isRunning(); }
    /// For showing progress.
    JobRunner &checker() { return m_check.runner(); }
    /// Leaves the unchecked puzzles undecided.
    void stopChecking();
    /// Takes up those again.
    void resumeChecking();

    QString kind() const override { return QStringLiteral("collection"); }
    Encoder recoveryContent() const override;
    Encoder privateNotes() const override;
    Summary summary() override;
    bool hasParts() const override { return true; }
    int partCount() const override { return static_cast<int>(m_entries.size()); }
    Summary partSummary(int row) const override;
    Document *part(int row) override;
    int indexOfPart(const Document &part) const override;

signals:
    void allChecked();
    void filesLookedAt();

protected:
    QString title() const override { return m_info.title; }
    SavePlanner planIn(Format format, bool overwritesOwnFile) override;

private:
    friend class ChangeMembers;
    friend class ChangeMemberTexts;
    friend class ChangeSetInfo;

    struct Entry;
    using Entries = std::vector<std::shared_ptr<Entry>>;

    void changeEntries(const QString &undoText, Entries entries);
    void swapEntries(Entries &entries);
    void swapText(int row, MetadataField field, QString &text);
    void takeFromPart(Entry &entry);
    void announcePuzzles();

    SetInfo m_info;
    Entries m_entries;
    mutable std::optional<std::vector<int>> m_twins; ///< By row, with -1 for none; worked out on demand.
    CollectionCheck m_check;
    JobRunner m_fileReader;
};

} // namespace gridwright
