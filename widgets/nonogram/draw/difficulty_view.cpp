#include "widgets/nonogram/draw/difficulty_view.h"

#include "model/nonogram/editing/live_check.h"
#include "model/nonogram/editing/puzzle_document.h"
#include "model/nonogram/hints/wording.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/metrics.h"
#include "widgets/controls/progress_row.h"
#include "widgets/grid/grid_view.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLocale>
#include <QPainter>

namespace gridwright {

namespace {

constexpr int reasoningCount = static_cast<int>(Reasoning::Lookahead) + 1;

class HeatScale : public QWidget
{
public:
    HeatScale() { setFixedHeight(10); }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        for (int x = 0; x < width(); ++x)
            painter.fillRect(x, 0, 1, height(),
                             DifficultyLayer::heatColor(static_cast<float>(x) / static_cast<float>(width())));
    }
};

} // namespace

DifficultyView::DifficultyView(PuzzleDocument &document, GridView &view, QWidget *parent)
    : QWidget(parent), m_document(document), m_layer(this),
      m_toggle(makeAction(this, "difficultyMap", tr("&Difficulty Map"), tr("Ctrl+D"))),
      m_unfound(plainLabel())
{
    setAccessibleName(tr("Difficulty map"));
    m_toggle->setCheckable(true);
    createLegend();
    hide();

    view.addLayer(&m_layer, GridView::Depth::BelowLines);
    connect(&m_layer, &DifficultyLayer::changed, view.viewport(), qOverload<>(&QWidget::update));
    connect(&m_layer, &DifficultyLayer::changed, this, &DifficultyView::showCounts);
    connect(m_toggle, &QAction::toggled, this, &QWidget::setVisible);
    connect(m_toggle, &QAction::toggled, this, &DifficultyView::refresh);
    connect(&document.check(), &LiveCheck::changed, this, &DifficultyView::refresh);
    connect(&document, &PuzzleDocument::puzzleChanged, &m_layer, &DifficultyLayer::clear);
    refresh();
    showCounts();
}

void DifficultyView::createLegend()
{
    auto *progress = new ProgressRow(m_layer.runner());
    connect(progress, &ProgressRow::cancelled, m_toggle, &QAction::toggle);

    auto *scale = new QHBoxLayout;
    scale->addWidget(new QLabel(tr("Found early")));
    scale->addWidget(new HeatScale, 1);
    //: The other end of the scale from "Found early".
    scale->addWidget(new QLabel(tr("late")));

    auto *table = new QGridLayout;
    table->setVerticalSpacing(spacing::tight);
    table->setColumnStretch(1, 1);
    const auto addRow = [&](const QString &symbol, QLabel *name) {
        const int row = static_cast<int>(m_counts.size());
        table->addWidget(headingLabel(symbol), row, 0, Qt::AlignHCenter);
        table->addWidget(name, row, 1);
        table->addWidget(m_counts.emplace_back(new QLabel), row, 2, Qt::AlignRight);
    };
    for (int index = 0; index < reasoningCount; ++index) {
        const auto reasoning = static_cast<Reasoning>(index);
        addRow(DifficultyLayer::symbolOf(reasoning), plainLabel(reasoningName(reasoning)));
    }
    addRow(DifficultyLayer::symbolOf(std::nullopt), m_unfound);
    addRow(QStringLiteral("◇"), plainLabel(tr("Bottleneck")));

    // The progress shares the note's room, since it comes and goes with every stroke.
    QLabel *note = noteLabel(tr("An estimate; not tested with human solvers."));
    note->setFixedHeight(2 * fontMetrics().lineSpacing());
    auto *footer = new QHBoxLayout;
    footer->addWidget(note, 1);
    footer->addWidget(progress, 1);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(scale);
    layout->addLayout(table);
    layout->addLayout(footer);
}

void DifficultyView::refresh()
{
    const std::optional<Verdict> &verdict = m_document.check().verdict();
    const bool unique = verdict && verdict->kind == Verdict::Kind::Unique;
    if (verdict || m_document.unsolved())
        m_toggle->setEnabled(unique || m_toggle->isChecked());
    if (!unique || !m_toggle->isChecked())
        m_layer.clear();
    else if (!m_layer.map() && !m_layer.runner().isRunning())
        m_layer.setClues(m_document.shownClues());
}

void DifficultyView::showCounts()
{
    const DifficultyMap *map = m_layer.map();
    m_unfound->setText(m_layer.unfoundText());
    QList<int> counts(m_counts.size());
    if (map) {
        for (const auto &entry : map->cells.values())
            ++counts[entry ? static_cast<int>(entry->reasoning) : reasoningCount];
        counts.last() = static_cast<int>(map->bottlenecks.size());
    }
    for (int row = 0; row < counts.size(); ++row)
        m_counts[row]->setText(map ? locale().toString(counts[row]) : QString());
}

} // namespace gridwright
