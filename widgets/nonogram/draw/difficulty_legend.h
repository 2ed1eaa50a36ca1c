#pragma once

#include <QWidget>

class QLabel;

namespace gridwright {

class DifficultyLayer;

/// Explains a DifficultyLayer's colours and signs, counts the cells of each kind, and shows the
/// progress of its work. The layer must outlive it.
class DifficultyLegend : public QWidget
{
    Q_OBJECT

public:
    explicit DifficultyLegend(DifficultyLayer &layer, QWidget *parent = nullptr);

signals:
    /// The user cancelled the work, so there will be no map.
    void cancelled();

private:
    void showCounts();

    const DifficultyLayer &m_layer;
    QLabel *m_unfound;
    QList<QLabel *> m_counts; ///< For each kind of reasoning, then for guesses, then for bottlenecks.
};

} // namespace gridwright
