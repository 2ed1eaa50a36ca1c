#pragma once

#include "model/nonogram/editing/collection_document.h"

/// The undo steps of a CollectionDocument, which stand in one history with those of its puzzles. Each holds
/// the value that the collection does not have now, so undo and redo are the same exchange.

namespace gridwright {

class CollectionCommand : public QUndoCommand
{
public:
    CollectionCommand(CollectionDocument &collection, const QString &text)
        : QUndoCommand(text), m_collection(collection)
    {}

    void undo() final { redo(); }

protected:
    CollectionDocument &m_collection;
};

/// Which puzzles there are, and their order. It keeps those that it takes out alive for the earlier steps.
class ChangeMembers : public CollectionCommand
{
public:
    ChangeMembers(CollectionDocument &collection, const QString &text, CollectionDocument::Entries entries)
        : CollectionCommand(collection, text), m_entries(std::move(entries))
    {}

    void redo() override { m_collection.swapEntries(m_entries); }

private:
    CollectionDocument::Entries m_entries;
};

class ChangeMemberTexts : public CollectionCommand
{
public:
    struct Change
    {
        int row = 0;
        MetadataField field = MetadataField::Title;
        QString value;
    };

    ChangeMemberTexts(CollectionDocument &collection, const QString &text, std::vector<Change> changes)
        : CollectionCommand(collection, text), m_changes(std::move(changes))
    {}

    void redo() override
    {
        for (auto &[row, field, value] : m_changes)
            m_collection.swapText(row, field, value);
        m_collection.announcePuzzles();
    }

private:
    std::vector<Change> m_changes;
};

class ChangeSetInfo : public CollectionCommand
{
public:
    ChangeSetInfo(CollectionDocument &collection, const QString &text, SetInfo info, int mergeId)
        : CollectionCommand(collection, text), m_info(std::move(info)), m_mergeId(mergeId)
    {}

    void redo() override { std::swap(m_collection.m_info, m_info); }
    int id() const override { return m_mergeId; }
    bool mergeWith(const QUndoCommand *next) override
    {
        if (!dynamic_cast<const ChangeSetInfo *>(next))
            return false;
        setObsolete(m_info == m_collection.info());
        return true;
    }

private:
    SetInfo m_info;
    int m_mergeId;
};

} // namespace gridwright
