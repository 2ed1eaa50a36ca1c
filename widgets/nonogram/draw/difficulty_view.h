#pragma once

#include "widgets/nonogram/draw/difficulty_layer.h"

#include <QWidget>

namespace gridwright {

class GridView;
class LiveCheck;
class PuzzleDocument;

/// The difficulty map of a unique puzzle. It shows the legend while toggleAction() is on.
class DifficultyView : public QWidget
{
    Q_OBJECT

public:
    DifficultyView(const PuzzleDocument &document, const LiveCheck &check, GridView &view,
                   QWidget *parent = nullptr);

    QAction *toggleAction() const { return m_toggle; }

private:
    void refresh();

    const PuzzleDocument &m_document;
    const LiveCheck &m_check;
    DifficultyLayer m_layer;
    QAction *m_toggle;
};

} // namespace gridwright
