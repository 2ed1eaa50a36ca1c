#include "widgets/shell/document_list.h"

#include "widgets/controls/controls.h"
#include "widgets/shell/summary_delegate.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QScopedValueRollback>

namespace gridwright {

DocumentList::DocumentList(Workspace &workspace, const QString &game)
    : m_workspace(workspace), m_game(game), m_tree(workspace, game)
{
    // Before the view's own connections, which move the current index off rows that go.
    connect(&m_tree, &DocumentTree::rowsAboutToBeRemoved, this, [this] { m_following = true; });
    setModel(&m_tree);
    setItemDelegate(new SummaryDelegate(m_tree, this));
    setObjectName("documents");
    setAccessibleName(tr("Open documents"));
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setFrameShape(NoFrame);
    setIndentation(14);
    setMouseTracking(true);
    setDragDropMode(DragDrop);
    setDefaultDropAction(Qt::MoveAction);
    setVerticalScrollMode(ScrollPerPixel);
    setMinimumWidth(130);
    hide();

    connect(&m_tree, &DocumentTree::rowsRemoved, this, [this](const QModelIndex &parent) {
        m_following = false;
        if (!parent.isValid())
            follow();
    });
    connect(&m_tree, &DocumentTree::rowsInserted, this, &DocumentList::follow);
    connect(&workspace, &Workspace::currentChanged, this, &DocumentList::follow);
    connect(this, &QTreeView::clicked, this, &DocumentList::entered);
    connect(this, &QTreeView::activated, this, &DocumentList::entered);
}

QSize DocumentList::sizeHint() const
{
    return {std::max(232, 14 * fontMetrics().height()), QTreeView::sizeHint().height()};
}

void DocumentList::initViewItemOption(QStyleOptionViewItem *option) const
{
    QTreeView::initViewItemOption(option);
    option->palette = withTintedHighlight(option->palette);
}

void DocumentList::follow()
{
    int lasting = 0;
    bool anyHasParts = false;
    for (int row = 0; row < m_tree.rowCount(); ++row) {
        const Document *document = m_tree.documentAt(m_tree.index(row, 0));
        // A provisional one that is about to give way must not make the list flash up.
        lasting += document->isProvisional() && row + 1 < m_tree.rowCount() ? 0 : 1;
        anyHasParts = anyHasParts || document->hasParts();
    }
    setRootIsDecorated(anyHasParts);
    Document *current = m_workspace.current(m_game);
    const bool isPart = current && current != &current->whole();
    setHidden(lasting <= 1 && !isPart);
    if (current) {
        const QScopedValueRollback following(m_following, true);
        setCurrentIndex(m_tree.indexOf(*current));
        // The editor of a whole lists its parts itself.
        setExpanded(m_tree.indexOf(current->whole()), isPart);
    }
}

void DocumentList::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTreeView::currentChanged(current, previous);
    if (!m_following && current.isValid())
        m_workspace.setCurrent(*m_tree.documentAt(current));
}

void DocumentList::turn(int direction)
{
    if (direction > 0)
        expand(currentIndex());
    QModelIndex next = direction > 0 ? indexBelow(currentIndex()) : indexAbove(currentIndex());
    if (!next.isValid())
        next = moveCursor(direction > 0 ? MoveHome : MoveEnd, {});
    if (next.isValid())
        setCurrentIndex(next);
}

void DocumentList::mousePressEvent(QMouseEvent *event)
{
    const QModelIndex index = indexAt(event->pos());
    const bool onCross = event->button() == Qt::LeftButton
                         && SummaryDelegate::markArea(visualRect(index)).contains(event->pos());
    if (index.isValid() && !index.parent().isValid() && (onCross || event->button() == Qt::MiddleButton))
        closeWholeAt(index);
    else
        QTreeView::mousePressEvent(event);
}

void DocumentList::contextMenuEvent(QContextMenuEvent *event)
{
    const QModelIndex at =
        event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex();
    const QPersistentModelIndex whole = at.parent().isValid() ? at.parent() : at;
    if (!whole.isValid())
        return;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Close “%1”").arg(escapeMnemonics(whole.data().toString())), this,
                    [this, whole] { closeWholeAt(whole); });
    menu->popup(event->globalPos());
}

void DocumentList::closeWholeAt(const QModelIndex &index)
{
    if (Document *document = m_tree.documentAt(index))
        emit closeWanted(document);
}

} // namespace gridwright
