#pragma once

#include "model/workspace/document_tree.h"

#include <QTreeView>

namespace gridwright {

/// The open documents of one game, with thumbnail, size, verdict and modified mark. It follows and sets the
/// workspace's current document, and hides while there is nothing to choose from.
class DocumentList : public QTreeView
{
    Q_OBJECT

public:
    DocumentList(Workspace &workspace, const QString &game);

    /// To the next line, or with -1 to the one before, going round at the ends.
    void turn(int direction);

    QSize sizeHint() const override;

signals:
    /// The user is done with choosing, and wants to work on the document.
    void entered();
    void closeWanted(gridwright::Document *whole);

protected:
    void initViewItemOption(QStyleOptionViewItem *option) const override;
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void mousePressEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    void follow();
    void closeWholeAt(const QModelIndex &index);

    Workspace &m_workspace;
    QString m_game;
    DocumentTree m_tree;
    bool m_following = false; ///< The current index is moved by the workspace, not by the user.
};

} // namespace gridwright
