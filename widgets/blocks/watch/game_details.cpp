#include "widgets/blocks/watch/game_details.h"

#include "model/blocks/diagnosis/narration.h"
#include "widgets/controls/controls.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QScopedValueRollback>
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
        const int figures = table->fontMetrics().horizontalAdvance("+000000");
        header->resizeSection(column, std::max(header->sectionSizeHint(column), figures));
    }
    return table;
}

} // namespace

GameDetails::GameDetails(GameSession &session, QWidget *parent)
    : QWidget(parent), m_playback(session.playback()), m_groups(new GroupModel(this)),
      m_steps(new StepModel(this)), m_heading(headingLabel({})), m_reason(plainLabel()),
      m_groupTable(makeTable(m_groups, "groups", tr("Groups"))),
      m_stepTable(makeTable(m_steps, "steps", tr("Steps"))), m_tabs(new QTabWidget)
{
    m_reason->setObjectName("reason");
    QFont large = m_reason->font();
    large.setPointSizeF(1.25 * large.pointSizeF());
    m_reason->setFont(large);
    m_reason->setAlignment(Qt::AlignTop);
    // Room for the longest reason, so that the table does not jump from step to step.
    m_reason->setMinimumHeight(3 * m_reason->fontMetrics().lineSpacing());
    m_stepTable->setSelectionMode(QAbstractItemView::SingleSelection);
    m_tabs->setObjectName("details");
    m_tabs->setMinimumHeight(3 * fontMetrics().height()); // It gives way first on a low screen.
    QSizePolicy keepsRoom = m_tabs->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    m_tabs->setSizePolicy(keepsRoom);
    m_tabs->addTab(m_groupTable, tr("Groups"));
    m_tabs->addTab(m_stepTable, tr("Steps"));

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(m_heading);
    layout->addWidget(m_reason);
    layout->addWidget(m_tabs, 1);

    connect(&m_playback, &Playback::timelineChanged, this, [this] {
        m_steps->setTimeline(m_playback.sharedTimeline());
        m_listedStep.reset();
    });
    connect(&m_playback, &Playback::momentChanged, this, &GameDetails::followMoment);
    connect(&m_playback, &Playback::changed, this, [this] {
        if (m_skipping && !m_playback.isSkipping()) {
            followMoment();
            emit rivalsChanged();
        }
    });
    connect(m_groupTable->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &GameDetails::showSelectedGroups);
    const auto goToStep = [this](const QModelIndex &index) {
        if (index.isValid() && !m_syncing)
            m_playback.seek(Moment::after(index.row(), Phase::Choose));
    };
    connect(m_stepTable, &QTableView::clicked, this, goToStep);
    connect(m_stepTable->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [goToStep](const QItemSelection &selected) { goToStep(selected.indexes().value(0)); });
}

void GameDetails::followMoment()
{
    if (m_syncing)
        return;
    const QScopedValueRollback guard(m_syncing, true);
    const Moment moment = m_playback.moment();
    showStepRow(moment.startedSteps() - 1);

    // Nobody can read the groups at this speed, and ranking them would take half of each frame.
    m_skipping = m_playback.isSkipping() && m_playback.isPlaying();
    if (m_skipping) {
        if (std::exchange(m_listedStep, std::nullopt))
            m_groups->setGroups({});
        m_reason->setText(tr("Pause to see the groups."));
        return;
    }
    const int step = moment.finishedSteps();
    if (std::exchange(m_listedStep, step) != step)
        showGroups();
    else if (moment.phase() != Phase::Choose)
        m_groupTable->clearSelection();

    m_tabs->setVisible(!hidesWinner());
    const QString reason = reasonText();
    m_reason->setText(reason);
    m_groupTable->setAccessibleDescription(reason);
    m_heading->setText(moment.isBetweenSteps() ? tr("Next step") : tr("This step"));
}

bool GameDetails::hidesWinner() const
{
    return m_isQuiz && m_playback.moment().isBetweenSteps() && !m_groups->groups().empty();
}

QString GameDetails::reasonText() const
{
    const Moment moment = m_playback.moment();
    const bool isPlayers =
        m_playback.step() && m_playback.timeline().moves()[moment.startedSteps() - 1].byPlayer;
    QString question = tr("Which group does the autoplay take? Click it.");
    if (!isPlayers || (moment.isBetweenSteps() && !m_isQuiz))
        return hidesWinner() ? question : choiceReason(m_groups->groups(), m_origin);

    // The answer to a quiz stays until the next is given, since the step itself is soon over.
    const std::vector<Group> groups =
        moment.isBetweenSteps() ? rankedGroups(m_playback.step()->after(Phase::Choose)) : m_groups->groups();
    const auto chosen = std::ranges::find(groups, m_playback.step()->group);
    const auto rank = chosen - groups.begin() + 1;
    const QString verdict =
        !m_isQuiz   ? tr("You chose group %1. The autoplay always takes group 1.").arg(rank)
        : rank == 1 ? tr("Right!") + u' ' + choiceReason(groups, m_origin)
                    : tr("No, that was group %1.").arg(rank) + u' ' + choiceReason(groups, m_origin);
    return hidesWinner() ? verdict + u'\n' + question : verdict;
}

std::span<const Group> GameDetails::rivals() const
{
    const Moment moment = m_playback.moment();
    const std::span<const Group> groups = m_groups->groups();
    const bool areOnShow = (moment.isBetweenSteps() || moment.phase() == Phase::Choose) && !hidesWinner();
    return groups.first(areOnShow ? std::min<std::size_t>(2, groups.size()) : 0);
}

void GameDetails::setQuiz(bool isQuiz)
{
    m_isQuiz = isQuiz;
    followMoment();
    emit rivalsChanged();
}

void GameDetails::setOrigin(int origin)
{
    m_origin = origin;
    m_listedStep.reset();
    followMoment();
}

void GameDetails::showStepRow(int row)
{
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

void GameDetails::showGroups()
{
    const bool between = m_playback.moment().isBetweenSteps();
    m_groups->setGroups(rankedGroups(between ? m_playback.blocks() : m_playback.step()->after(Phase::Choose)),
                        m_origin);
    emit groupsSelected({});
}

void GameDetails::showSelectedGroups()
{
    // Each outline costs a pass over the board.
    constexpr int mostOutlines = 30;
    std::vector<Cell> anchors;
    for (const QItemSelectionRange &range : m_groupTable->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom() && anchors.size() < mostOutlines; ++row)
            anchors.push_back(m_groups->groups()[row].anchor);
    }
    if (const Moment now = m_playback.moment(); !anchors.empty())
        m_playback.seek(now.isBetweenSteps() ? now : Moment::after(now.finishedSteps(), Phase::Choose));
    emit groupsSelected(anchors);
}

} // namespace gridwright
