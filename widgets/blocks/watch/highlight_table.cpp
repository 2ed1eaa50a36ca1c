#include "widgets/blocks/watch/highlight_table.h"

#include "widgets/controls/icons.h"
#include "widgets/controls/metrics.h"

#include <QGridLayout>
#include <QPainter>

namespace gridwright {

HighlightTable::HighlightTable(QWidget *parent) : QWidget(parent), m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins(spacing::wide, spacing::tight, spacing::normal, spacing::tight);
    m_grid->setVerticalSpacing(spacing::narrow);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void HighlightTable::setLitRow(std::optional<int> row)
{
    if (std::exchange(m_litRow, row) != row)
        update();
}

void HighlightTable::paintEvent(QPaintEvent *)
{
    if (!m_litRow)
        return;
    const QRect row = m_grid->itemAtPosition(*m_litRow, 0)->geometry().adjusted(0, -2, 0, 2);
    const QColor accent = toneColor(Tone::Info, palette());
    QPainter painter(this);
    painter.fillRect(0, row.top(), width(), row.height(), withAlpha(accent, 55));
    painter.fillRect(0, row.top(), 4, row.height(), accent);
}

} // namespace gridwright
