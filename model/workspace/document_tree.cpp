#include "model/workspace/document_tree.h"

#include "model/workspace/dragged_parts.h"

namespace gridwright {

namespace {

/// Null for the index of a whole.
Document *wholeAbove(const QModelIndex &index)
{
    return static_cast<Document *>(index.internalPointer());
}

} // namespace

DocumentTree::DocumentTree(Workspace &workspace, const QString &game, QObject *parent)
    : QAbstractItemModel(parent)
{
    const auto addOwn = [this, game](Document *document) {
        if (document->game() == game)
            add(document);
    };
    std::ranges::for_each(workspace.documents(), addOwn);
    connect(&workspace, &Workspace::added, this, addOwn);
    connect(&workspace, &Workspace::removed, this, &DocumentTree::remove);
}

void DocumentTree::add(Document *document)
{
    beginInsertRows({}, rowCount(), rowCount());
    m_documents.append(document);
    m_partCounts.insert(document, document->partCount());
    endInsertRows();
    connect(document, &Document::summaryChanged, this, [this, document] {
        const QModelIndex own = indexOf(*document);
        emit dataChanged(own, own);
    });
    connect(document, &Document::partsAboutToChange, this, [this, document] { setPartCount(document, 0); });
    connect(document, &Document::partsChanged, this,
            [this, document] { setPartCount(document, document->partCount()); });
    connect(document, &Document::partsUpdated, this, [this, document](int first, int last) {
        if (m_partCounts[document] > last)
            emit dataChanged(createIndex(first, 0, document), createIndex(last, 0, document));
    });
}

void DocumentTree::remove(Document *document)
{
    const auto row = static_cast<int>(m_documents.indexOf(document));
    if (row < 0)
        return;
    document->disconnect(this);
    beginRemoveRows({}, row, row);
    m_documents.removeAt(row);
    m_partCounts.remove(document);
    endRemoveRows();
}

/// From or to none.
void DocumentTree::setPartCount(Document *document, int count)
{
    if (const int before = m_partCounts[document]; before > 0) {
        beginRemoveRows(indexOf(*document), 0, before - 1);
        m_partCounts[document] = 0;
        endRemoveRows();
    } else if (count > 0) {
        beginInsertRows(indexOf(*document), 0, count - 1);
        m_partCounts[document] = count;
        endInsertRows();
    }
}

Summary DocumentTree::summary(const QModelIndex &index) const
{
    const Document *whole = wholeAbove(index);
    return whole ? whole->partSummary(index.row()) : m_documents[index.row()]->summary();
}

Document *DocumentTree::documentAt(const QModelIndex &index) const
{
    Document *whole = wholeAbove(index);
    return whole ? whole->part(index.row()) : m_documents.value(index.row());
}

QModelIndex DocumentTree::indexOf(Document &document) const
{
    Document &whole = document.whole();
    const QModelIndex top = index(static_cast<int>(m_documents.indexOf(&whole)), 0);
    return &whole == &document || !top.isValid() ? top : index(whole.indexOfPart(document), 0, top);
}

QModelIndex DocumentTree::index(int row, int column, const QModelIndex &parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, parent.isValid() ? m_documents[parent.row()] : nullptr);
}

QModelIndex DocumentTree::parent(const QModelIndex &index) const
{
    Document *whole = wholeAbove(index);
    return whole ? indexOf(*whole) : QModelIndex();
}

int DocumentTree::rowCount(const QModelIndex &parent) const
{
    if (!parent.isValid())
        return static_cast<int>(m_documents.size());
    return wholeAbove(parent) ? 0 : m_partCounts.value(m_documents[parent.row()]);
}

QVariant DocumentTree::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::AccessibleTextRole))
        return {};
    const Summary about = summary(index);
    if (role == Qt::DisplayRole)
        return about.name;
    QStringList words{about.name, about.size, about.verdict,
                      about.modified ? tr("unsaved changes") : QString()};
    words.removeAll(QString());
    return words.join(", ");
}

Qt::ItemFlags DocumentTree::flags(const QModelIndex &index) const
{
    if (!index.isValid())
        return {};
    const Qt::ItemFlags usual = QAbstractItemModel::flags(index);
    if (wholeAbove(index))
        return usual | Qt::ItemIsDragEnabled | Qt::ItemNeverHasChildren;
    return m_documents[index.row()]->hasParts() ? usual | Qt::ItemIsDropEnabled : usual;
}

QStringList DocumentTree::mimeTypes() const
{
    return {DraggedParts::mimeType};
}

QMimeData *DocumentTree::mimeData(const QModelIndexList &indexes) const
{
    Document *whole = wholeAbove(indexes.value(0));
    return whole ? new DraggedParts(*whole, indexes) : nullptr;
}

bool DocumentTree::dropMimeData(const QMimeData *data, Qt::DropAction, int row, int,
                                const QModelIndex &parent)
{
    return parent.isValid() && !wholeAbove(parent)
           && DraggedParts::drop(data, *m_documents[parent.row()], row);
}

} // namespace gridwright
