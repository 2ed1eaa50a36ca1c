#pragma once

#include "model/workspace/workspace.h"

#include <QAbstractItemModel>

namespace gridwright {

/// The open documents of one game, with their parts below them. Parts can be dragged within their whole.
class DocumentTree : public QAbstractItemModel
{
    Q_OBJECT

public:
    DocumentTree(Workspace &workspace, const QString &game, QObject *parent = nullptr);

    Summary summary(const QModelIndex &index) const;
    /// Makes a part if need be.
    Document *documentAt(const QModelIndex &index) const;
    QModelIndex indexOf(Document &document) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &index) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & = {}) const override { return 1; }
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override;
    QMimeData *mimeData(const QModelIndexList &indexes) const override;
    bool dropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                      const QModelIndex &parent) override;

private:
    void add(Document *document);
    void remove(Document *document);
    void setPartCount(Document *document, int count);

    QList<Document *> m_documents;
    QHash<const Document *, int> m_partCounts; ///< As the views know them.
};

} // namespace gridwright
