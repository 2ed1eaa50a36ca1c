#pragma once

#include <QStyledItemDelegate>

namespace gridwright {

class DocumentTree;

/// Paints a line of the list of documents from its Summary.
class SummaryDelegate : public QStyledItemDelegate
{
public:
    SummaryDelegate(const DocumentTree &tree, QObject *parent) : QStyledItemDelegate(parent), m_tree(tree) {}

    /// Holds the modified mark, and under the pointer the cross that closes a whole.
    static QRect markArea(const QRect &line);

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    bool helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                   const QModelIndex &index) override;

private:
    const DocumentTree &m_tree;
};

/// For lists with verdicts, whose colours could not be read on the full highlight.
QPalette withTintedHighlight(QPalette palette);

/// As large as fits into `box`, with sharp cells and a thin frame.
void paintThumbnail(QPainter &painter, const QRect &box, const QImage &thumbnail);

} // namespace gridwright
