#include "widgets/nonogram/draw/difficulty_view.h"

#include "model/nonogram/editing/live_check.h"
#include "model/nonogram/editing/puzzle_document.h"
#include "widgets/controls/controls.h"
#include "widgets/grid/grid_view.h"
#include "widgets/nonogram/draw/difficulty_legend.h"

#include <QBoxLayout>

namespace gridwright {

DifficultyView::DifficultyView(const PuzzleDocument &document, const LiveCheck &check, GridView &view,
                               QWidget *parent)
    : QWidget(parent), m_document(document), m_check(check), m_layer(this),
      m_toggle(makeAction(this, "difficultyMap", tr("&Difficulty Map"), tr("Ctrl+D")))
{
    m_toggle->setCheckable(true);
    auto *legend = new DifficultyLegend(m_layer);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(legend);
    hide();

    view.addLayer(&m_layer, GridView::Depth::BelowLines);
    connect(&m_layer, &DifficultyLayer::changed, view.viewport(), qOverload<>(&QWidget::update));
    connect(m_toggle, &QAction::toggled, this, &QWidget::setVisible);
    connect(m_toggle, &QAction::toggled, this, &DifficultyView::refresh);
    connect(legend, &DifficultyLegend::cancelled, m_toggle, &QAction::toggle);
    connect(&check, &LiveCheck::changed, this, &DifficultyView::refresh);
    connect(&document, &PuzzleDocument::puzzleChanged, &m_layer, &DifficultyLayer::clear);
    refresh();
}

void DifficultyView::refresh()
{
    const std::optional<Verdict> &verdict = m_check.verdict();
    const bool unique = verdict && verdict->kind == Verdict::Kind::Unique;
    if (verdict || m_document.unsolved())
        m_toggle->setEnabled(unique || m_toggle->isChecked());
    if (!unique || !m_toggle->isChecked())
        m_layer.clear();
    else if (!m_layer.map() && !m_layer.runner().isRunning())
        m_layer.setClues(m_document.shownClues());
}

} // namespace gridwright
