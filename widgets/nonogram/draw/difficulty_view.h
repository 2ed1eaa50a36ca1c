#pragma once

#include "widgets/nonogram/draw/difficulty_layer.h"

#include <QWidget>

class QLabel;

namespace gridwright {

class GridView;
class PuzzleDocument;

/// Lays the difficulty map of a unique puzzle over the grid while toggleAction() is on. It is the map's
/// legend: it explains the colours and signs, counts the cells of each kind, and shows the progress of the
/// work.
class DifficultyView : public QWidget
{
    Q_OBJECT

public:
    DifficultyView(PuzzleDocument &document, GridView &view, QWidget *parent = nullptr);

    QAction *toggleAction() const { return m_toggle; }

private:
    void createLegend();
    void refresh();
    void showCounts();

    PuzzleDocument &m_document;
    DifficultyLayer m_layer;
    QAction *m_toggle;
    QLabel *m_unfound;
    QList<QLabel *> m_counts; ///< For each kind of reasoning, then for guesses, then for bottlenecks.
};

} // namespace gridwright
