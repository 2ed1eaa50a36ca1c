#pragma once

#include "model/workspace/document.h"

#include <QMimeData>
#include <QModelIndexList>
#include <QPointer>

namespace gridwright {

/// Parts of a document on their way to another place within it.
class DraggedParts : public QMimeData
{
    Q_OBJECT

public:
    static constexpr auto mimeType = "application/x-gridwright-parts";

    /// The rows of `indexes` are the parts.
    DraggedParts(Document &whole, const QModelIndexList &indexes);

    /// Moves the parts before `row`, or to the end if that is negative. False for anything but parts of
    /// `whole`.
    static bool drop(const QMimeData *data, Document &whole, int row);

private:
    QPointer<Document> m_whole;
    quint64 m_revision;
    QList<int> m_rows;
};

/// Ascending, and each once.
QList<int> rowsOf(const QModelIndexList &indexes);

} // namespace gridwright
