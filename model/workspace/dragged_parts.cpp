#include "model/workspace/dragged_parts.h"

#include <set>

namespace gridwright {

DraggedParts::DraggedParts(Document &whole, const QModelIndexList &indexes)
    : m_whole(&whole), m_revision(whole.revision()), m_rows(rowsOf(indexes))
{
    setData(mimeType, "parts");
}

bool DraggedParts::drop(const QMimeData *data, Document &whole, int row)
{
    const auto *parts = qobject_cast<const DraggedParts *>(data);
    if (!parts || parts->m_whole != &whole || parts->m_revision != whole.revision())
        return false;
    whole.moveParts(parts->m_rows, row < 0 ? whole.partCount() : row);
    return true;
}

QList<int> rowsOf(const QModelIndexList &indexes)
{
    std::set<int> rows;
    for (const QModelIndex &index : indexes)
        rows.insert(index.row());
    return {rows.begin(), rows.end()};
}

} // namespace gridwright
