#pragma once

#include <QWidget>

class QGridLayout;

namespace gridwright {

/// Rows of labels, one of which is lit by a band and a bar at its edge.
class HighlightTable : public QWidget
{
public:
    explicit HighlightTable(QWidget *parent = nullptr);

    std::optional<int> litRow() const { return m_litRow; }

protected:
    QGridLayout &grid() const { return *m_grid; }
    void setLitRow(std::optional<int> row);
    void paintEvent(QPaintEvent *event) override;

private:
    QGridLayout *m_grid;
    std::optional<int> m_litRow;
};

} // namespace gridwright
