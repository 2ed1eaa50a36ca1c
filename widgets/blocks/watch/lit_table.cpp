#include "widgets/blocks/watch/lit_table.h"

#include "widgets/controls/icons.h"

#include <QGridLayout>
#include <QPainter>

namespace gridwright {

LitTable::LitTable(QWidget *parent) : QWidget(parent), m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins(10, 2, 6, 2);
    m_grid->setVerticalSpacing(4);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void LitTable::setLitRow(std::optional<int> row)
{
    if (std::exchange(m_litRow, row) != row)
        update();
}

void LitTable::paintEvent(QPaintEvent *)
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
