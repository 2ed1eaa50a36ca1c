#pragma once

#include "model/nonogram/editing/collection_document.h"

#include <QAbstractTableModel>

namespace gridwright {

/// A collection as a table. Titles, authors and difficulties can be edited, rows dragged, and sorting
/// reorders the collection itself; all of that can be undone.
class CollectionModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column {
        TitleColumn,
        AuthorColumn,
        SizeColumn,
        GradeColumn,
        LengthColumn,
        VerdictColumn,
        ColumnCount
    };
    /// Of the verdict's column, as an int. The title's decoration is the thumbnail, as a QImage.
    static constexpr int toneRole = Qt::UserRole;

    explicit CollectionModel(CollectionDocument &collection, QObject *parent = nullptr);

    /// The rows in the order of a book, whose numbers then head them. With none, they count from the top.
    void setPrintedOrder(const std::vector<int> &rows);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    void sort(int column, Qt::SortOrder order) override;

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override;
    QMimeData *mimeData(const QModelIndexList &indexes) const override;
    bool dropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                      const QModelIndex &parent) override;

private:
    QString text(int row, Column column) const;

    CollectionDocument &m_collection;
    QHash<int, int> m_printedNumbers;
};

} // namespace gridwright
