#include "widgets/grid/option_bar.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/metrics.h"

#include <QBoxLayout>

namespace gridwright {

OptionBar::OptionBar(QWidget *title) : m_row(new QHBoxLayout(this)), m_title(adopt(title))
{
    setObjectName("optionBar");
    setAccessibleName(tr("Options of the tool"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(std::max(32, fontMetrics().height() + 14));
    m_row->setContentsMargins(spacing::narrow, 0, spacing::narrow, 0);
    m_row->setSpacing(spacing::narrow);
}

QWidget *OptionBar::adopt(QWidget *widget)
{
    widget->setParent(this);
    widget->hide();
    return widget;
}

QWidget *OptionBar::addCaption(const QString &text)
{
    QLabel *caption = plainLabel(text);
    caption->setWordWrap(false);
    caption->setContentsMargins(spacing::wide, 0, spacing::tight, 0);
    return adopt(caption);
}

void OptionBar::showOnly(const QWidgetList &widgets)
{
    while (const std::unique_ptr<QLayoutItem> item{m_row->takeAt(0)}) {
        if (item->widget() && !widgets.contains(item->widget()))
            item->widget()->hide();
    }
    QWidget *lastStop = nullptr;
    for (QWidget *widget : widgets) {
        m_row->addWidget(widget);
        widget->show();
        if (widget->focusPolicy() == Qt::NoFocus)
            continue;
        if (lastStop)
            setTabOrder(lastStop, widget);
        lastStop = widget;
    }
    m_row->addStretch();
    fitTitle();
}

void OptionBar::fitTitle()
{
    m_title->show();
    m_title->setVisible(m_row->minimumSize().width() <= width());
}

} // namespace gridwright
