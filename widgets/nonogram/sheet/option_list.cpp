#include "widgets/nonogram/sheet/option_list.h"

#include <QKeyEvent>

namespace gridwright {

OptionList::OptionList(const QString &name, QWidget *parent) : QListWidget(parent)
{
    setAccessibleName(name);
    setMouseTracking(true);
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::entered, this,
            [this](const QModelIndex &index) { emit pointedAt(index.row()); });
    connect(this, &QListWidget::currentRowChanged, this, &OptionList::pointedAt);
    connect(this, &QListWidget::clicked, this,
            [this](const QModelIndex &index) { emit chosen(index.row()); });
}

void OptionList::focusOutEvent(QFocusEvent *event)
{
    QListWidget::focusOutEvent(event);
    emit pointedAt(-1);
}

// Not activated(): some styles emit that for a click too, which would apply two changes.
void OptionList::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter && event->key() != Qt::Key_Space)
        QListWidget::keyPressEvent(event);
    else if (count() > 0)
        emit chosen(std::max(0, currentRow()));
}

} // namespace gridwright
