#include "widgets/blocks/watch/game_details.h"

#include "widgets/blocks/watch/group_comparison.h"
#include "widgets/blocks/watch/score_chart.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/metrics.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QTabWidget>
#include <QTableView>

namespace gridwright {

namespace {

QTableView *makeTable(QAbstractItemModel *model, const QString &objectName, const QString &accessibleName)
{
    auto *table = new QTableView;
    table->setObjectName(objectName);
    table->setAccessibleName(accessibleName);
    table->setModel(model);
    table->setFrameShape(QFrame::NoFrame);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setAlternatingRowColors(true);
    table->setTabKeyNavigation(false);
    table->setIconSize({12, 12});
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 7);
    QHeaderView *header = table->horizontalHeader();
    header->setHighlightSections(false);
    header->setSectionsClickable(false);
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setStretchLastSection(true);
    // By the titles alone: measuring thousands of rows at every step would be too slow.
    for (int column = 0; column < header->count(); ++column) {
        const int figures = table->fontMetrics().horizontalAdvance(column == 0 ? "000 (0000)" : "+000000");
        header->resizeSection(column, std::max(header->sectionSizeHint(column), figures));
    }
    return table;
}

QWidget *makeWhyPage(GroupComparison *comparison, const QList<QAction *> &switches)
{
    auto *column = new QVBoxLayout;
    column->setContentsMargins(spacing::normal, 0, spacing::normal, 0);
    column->setSpacing(spacing::tight);
    for (QAction *action : switches)
        column->addWidget(actionCheckBox(action));
    auto *content = new QWidget;
    auto *layout = new QVBoxLayout(content);
    layout->setContentsMargins(0, spacing::narrow, 0, spacing::narrow);
    layout->addWidget(comparison);
    layout->addStretch();
    layout->addLayout(column);
    auto *page = new QScrollArea;
    page->setFrameShape(QFrame::NoFrame);
    page->setFocusPolicy(Qt::NoFocus);
    page->setWidgetResizable(true);
    page->setWidget(content);
    return page;
}

QWidget *makeStepsPage(QTableView *table, ScoreChart *chart)
{
    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(table, 1);
    layout->addWidget(chart);
    return page;
}

} // namespace

GameDetails::GameDetails(GameSession &session, Commentary &commentary, const QList<QAction *> &switches,
                         QWidget *parent)
    : QWidget(parent), m_playback(session.playback()), m_commentary(commentary),
      m_groups(new GroupModel(this)), m_steps(new StepModel(this)), m_card(new Card("stage")),
      m_groupTable(makeTable(m_groups, "groups", tr("Groups"))),
      m_stepTable(makeTable(m_steps, "steps", tr("Steps"))), m_tabs(new QTabWidget)
{
    QLabel &reason = m_card->detailsLabel();
    setTextSize(reason, TextSize::Large);
    reason.setAlignment(Qt::AlignTop);
    // Room for the longest reason, so that the table does not jump from step to step.
    reason.setMinimumHeight(3 * reason.fontMetrics().lineSpacing());
    m_card->column().setSpacing(spacing::tight);
    m_stepTable->setSelectionMode(QAbstractItemView::SingleSelection);
    m_tabs->setObjectName("details");
    m_tabs->setMinimumHeight(3 * fontMetrics().height()); // It gives way first on a low screen.
    m_tabs->addTab(makeWhyPage(new GroupComparison(commentary), switches), tr("Why"));
    m_tabs->addTab(m_groupTable, tr("Groups"));
    m_tabs->addTab(makeStepsPage(m_stepTable, new ScoreChart(session)), tr("Steps"));

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(spacing::narrow);
    layout->addWidget(m_card);
    layout->addWidget(m_tabs, 1);

    connect(&m_playback, &Playback::timelineChanged, this, [this, &session] {
        const QScopedValueRollback guard(m_syncing, true);
        m_steps->setTimeline(m_playback.sharedTimeline(), session.firstOwnStep());
    });
    connect(&m_playback, &Playback::momentChanged, this,
            [this] { showStepRow(m_playback.moment().startedSteps() - 1); });
    connect(&commentary, &Commentary::groupsChanged, this,
            [this] { m_groups->setGroups(m_commentary.groups(), m_commentary.options().origin); });
    connect(&commentary, &Commentary::changed, this, &GameDetails::followCommentary);
    connect(m_groupTable->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &GameDetails::selectGroups);
    const auto goToStep = [this](const QModelIndex &index) {
        if (index.isValid() && !m_syncing)
            m_playback.seek(Moment::after(index.row(), Phase::Choose));
    };
    connect(m_stepTable, &QTableView::clicked, this, goToStep);
    connect(m_stepTable->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [goToStep](const QItemSelection &selected) { goToStep(selected.indexes().value(0)); });
}

void GameDetails::followCommentary()
{
    m_card->setMessage(Tone::Neutral, {}, m_commentary.heading(), m_commentary.caption());
    m_groupTable->setAccessibleDescription(m_commentary.caption());

    // The lists would give the answer away.
    const bool hidesLists = m_commentary.options().isQuiz;
    if (hidesLists)
        m_tabs->setCurrentIndex(0);
    for (const int list : {1, 2})
        m_tabs->setTabEnabled(list, !hidesLists);

    if (!m_syncing && m_commentary.selectedRanks().empty()) {
        const QScopedValueRollback guard(m_syncing, true);
        m_groupTable->clearSelection();
    }
}

void GameDetails::showStepRow(int row)
{
    const QScopedValueRollback guard(m_syncing, true);
    const QModelIndex index = m_steps->index(row, 0);
    QItemSelectionModel *selection = m_stepTable->selectionModel();
    {
        // Told of a new current cell, a table takes a screen reader there even without having the focus.
        const QSignalBlocker unspoken(m_stepTable->hasFocus() ? nullptr : selection);
        selection->setCurrentIndex(index, QItemSelectionModel::NoUpdate);
    }
    selection->select(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    m_stepTable->scrollTo(index);
}

void GameDetails::selectGroups()
{
    if (m_syncing)
        return;
    const QScopedValueRollback guard(m_syncing, true);
    // Each outline costs a pass over the board.
    constexpr int mostOutlines = 30;
    std::vector<int> ranks;
    for (const QItemSelectionRange &range : m_groupTable->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom() && ranks.size() < mostOutlines; ++row)
            ranks.push_back(row);
    }
    m_commentary.setSelectedRanks(ranks);
}

} // namespace gridwright
