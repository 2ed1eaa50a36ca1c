#pragma once

#include "model/blocks/editing/commentary.h"
#include "widgets/blocks/watch/highlight_table.h"

class QLabel;

namespace gridwright {

class IconLabel;

/// Group A beside its rival, with the line that decides between them lit.
class GroupComparison : public HighlightTable
{
    Q_OBJECT

public:
    explicit GroupComparison(const Commentary &commentary, QWidget *parent = nullptr);

private:
    void refresh();

    struct Column
    {
        IconLabel *icon = nullptr;
        QLabel *letter = nullptr;
        std::array<QLabel *, 4> values{};
    };

    const Commentary &m_commentary;
    std::array<Column, 2> m_columns;
};

} // namespace gridwright
