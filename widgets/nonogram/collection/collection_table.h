#pragma once

#include "model/nonogram/editing/collection_model.h"

#include <QTableView>

namespace gridwright {

/// The puzzles of a collection, with thumbnails. The selection stays with its puzzles when they move.
class CollectionTable : public QTableView
{
    Q_OBJECT

public:
    explicit CollectionTable(CollectionDocument &collection, QWidget *parent = nullptr);

    /// A narrow list with the titles alone.
    void setCompact(bool compact);
    void setPrintedOrder(const std::vector<int> &rows) { m_model.setPrintedOrder(rows); }

    /// Ascending.
    QList<int> selectedRows() const;
    void selectRows(int first, int count);
    /// 0 if there is none.
    int currentRow() const { return std::max(0, currentIndex().row()); }
    /// Commits a name that is being typed.
    void finishEditing();

signals:
    void selectionEdited();

protected:
    void initViewItemOption(QStyleOptionViewItem *option) const override;

private:
    QWidget *openEditor() const;
    void rememberSelection();
    void restoreSelection();

    CollectionDocument &m_collection;
    CollectionModel m_model;
    QSet<quint64> m_selected; ///< The puzzles' identities, while the rows change.
    int m_lastRow = 0;
};

} // namespace gridwright
