#include "model/blocks/editing/commentary.h"

namespace gridwright {

namespace {

/// A runner-up of this share of the winner's size cannot be told from it by eye.
constexpr double closeShare = 0.9;

Stage stageOf(Phase phase)
{
    constexpr std::array stages{Stage::Choose, Stage::Remove, Stage::Fall, Stage::Turn, Stage::FallAgain};
    return stages[static_cast<std::size_t>(phase)];
}

int rankOfAnchor(std::span<const Group> ranked, Cell anchor)
{
    return static_cast<int>(std::ranges::find(ranked, anchor, &Group::anchor) - ranked.begin());
}

} // namespace

Commentary::Commentary(Playback &playback, QObject *parent) : QObject(parent), m_playback(playback)
{
    connect(&playback, &Playback::timelineChanged, this, [this] { follow(true); });
    connect(&playback, &Playback::changed, this, [this] { follow(false); });
    connect(&playback, &Playback::showsSearchChanged, this, &Commentary::changed);
    follow(true);
}

void Commentary::setOptions(const Options &options)
{
    if (std::exchange(m_options, options) != options)
        follow(true);
}

void Commentary::setHint(const MoveHint &hint)
{
    m_hint = hint;
    emit changed();
}

void Commentary::setSelectedRanks(const std::vector<int> &ranks)
{
    // The groups lie on the board that their step began with.
    if (!ranks.empty())
        m_playback.seek(m_state.isAhead && !m_playback.isMoving()
                            ? m_state.moment
                            : Moment::after(m_state.step, Phase::Choose));
    m_selectedRanks = ranks;
    emit changed();
}

Commentary::State Commentary::currentState() const
{
    const Moment moment = m_playback.moment();
    const bool isSkipping = m_playback.isSkipping() && m_playback.isPlaying();
    if (const auto search = m_playback.searchFrame()) {
        const auto flooded = static_cast<int>(search->flooded.size());
        return {moment, search->stage, moment.finishedSteps(), true, false, flooded};
    }

    const bool isOver = moment == m_playback.timeline().end();
    const bool looksAhead = m_options.looksAhead || m_options.isSelfPlay || isOver;
    const bool isPastLastPhase =
        moment.frame == 0 || m_playback.isSkipping() || (looksAhead && !m_playback.isMoving());
    if (moment.isBetweenSteps() && isPastLastPhase)
        return {moment, isOver ? Stage::GameOver : Stage::Choose, moment.finishedSteps(), true, isSkipping};
    return {moment, stageOf(moment.phase()), moment.startedSteps() - 1, false, isSkipping};
}

void Commentary::follow(bool isNewGame)
{
    const State old = std::exchange(m_state, currentState());
    if (old == m_state && !isNewGame)
        return;
    m_hint.reset();
    m_selectedRanks.clear();
    if (isNewGame || old.step != m_state.step || old.isSkipping != m_state.isSkipping) {
        // Ranking the groups would take half of each frame.
        if (m_state.isSkipping)
            m_groups.clear();
        else
            m_groups =
                rankedGroups(m_state.isAhead ? m_playback.blocks() : m_playback.step()->after(Phase::Choose));
        emit groupsChanged();
    }
    emit changed();
}

bool Commentary::awaitsSearch() const
{
    return m_playback.showsSearch() && m_state.isAhead && !m_options.isSelfPlay;
}

bool Commentary::isSecret() const
{
    return m_state.isAhead && !m_groups.empty()
           && (m_options.isQuiz || awaitsSearch() || m_state.stage < Stage::Choose);
}

std::optional<RankedGroup> Commentary::chosenGroup() const
{
    const Timeline &timeline = m_playback.timeline();
    if (isSecret() || m_state.step >= timeline.stepCount())
        return std::nullopt;
    const Group &played = timeline.moves()[m_state.step].group;
    const int rank = rankOfAnchor(m_groups, m_hint ? m_hint->anchor : played.anchor);
    return rank < std::ssize(m_groups) ? RankedGroup{m_groups[rank], rank}
                                       : RankedGroup{played, std::nullopt};
}

std::vector<RankedGroup> Commentary::comparedGroups() const
{
    const auto chosen = chosenGroup();
    if (!chosen || !chosen->rank)
        return {};
    std::vector<RankedGroup> compared{{m_groups.front(), 0}};
    if (const int other = std::max(1, *chosen->rank); other < std::ssize(m_groups))
        compared.push_back({m_groups[other], other});
    return compared;
}

Spotlight Commentary::spotlight() const
{
    if (m_state.stage != Stage::Choose)
        return {};
    const auto marked = [&blocks = m_playback.blocks()](const RankedGroup &ranked) {
        return Spotlight::Marked{ranked.group,
                                 {blocks.size(), groupCells(blocks, ranked.group.anchor)},
                                 ranked.rank ? groupLetter(*ranked.rank) : QString()};
    };
    const std::optional<RankedGroup> chosen = chosenGroup();
    Spotlight spotlight{.lifted = chosen ? std::optional(marked(*chosen)) : std::nullopt};
    // A player who is still choosing needs to see all the blocks.
    const bool isPlayersTurn = m_options.isSelfPlay && m_state.isAhead && !m_playback.isMoving() && !m_hint;
    spotlight.recedes = (chosen && !isPlayersTurn) || !m_selectedRanks.empty();

    std::vector<int> outlined = m_selectedRanks;
    if (const auto compared = comparedGroups(); compared.size() == 2 && chosen->rank == 0) {
        const Group &winner = compared.front().group;
        const Group &second = compared.back().group;
        const bool isClose = second.size >= closeShare * winner.size && spotlight.recedes && !m_hint;
        if ((isClose || m_options.showsRunnerUp) && std::ranges::count(outlined, 1) == 0)
            outlined.push_back(1);
        spotlight.showsAnchors =
            !outlined.empty() && decidingCriterion(winner, second) >= Criterion::AnchorRow;
    }
    for (const int rank : outlined) {
        if (!chosen || chosen->rank != rank)
            spotlight.outlined.push_back(marked({m_groups[rank], rank}));
    }
    return spotlight;
}

QString Commentary::heading() const
{
    if (m_state.stage < Stage::Choose)
        return tr("Search for groups");
    if (m_state.stage == Stage::GameOver)
        return m_groups.empty() ? tr("Game over") : QString();
    if (m_hint)
        return tr("Hint");
    return m_state.isAhead ? tr("Next step") : phaseDescription(m_state.moment.phase());
}

QString Commentary::caption() const
{
    if (m_state.isSkipping)
        return tr("Pause to see why a group is chosen.");
    switch (m_state.stage) {
    case Stage::Scan:
        return tr("Scan in reading order for a coloured block that is not visited yet.");
    case Stage::Flood:
        return tr("Flood-fill from the anchor through blocks of its colour and rainbows: %n block(s).",
                  nullptr, m_state.floodedCells);
    case Stage::FreeRainbows:
        return tr("Mark its rainbows as not visited, so that the next group can use them too.");
    case Stage::Choose:
        return choiceCaption();
    case Stage::GameOver:
        // A large game has no steps while it is being worked out.
        return m_groups.empty() ? (quizVerdict() + u'\n' + choiceReason({})).trimmed() : QString();
    default:
        return phaseCaption(m_playback.step()->group, m_state.moment.phase());
    }
}

QString Commentary::choiceCaption() const
{
    if (isSecret() && !m_options.isQuiz)
        return tr("Take a step to watch the search for groups.");
    if (isSecret())
        return (quizVerdict() + u'\n'
                + (m_options.isSelfPlay ? tr("Which group does the autoplay take? Click it.")
                                        : tr("Which group does the autoplay take?")))
            .trimmed();
    const int rank = chosenGroup().value_or(RankedGroup{}).rank.value_or(0);
    if (m_hint)
        return tr("Remove the raised group. With it, a final score of %1 is possible.")
            .arg(m_hint->finalScore);
    if (rank > 0)
        return tr("Group %1 is removed. The autoplay would have removed group A.").arg(groupLetter(rank));
    return choiceReason(m_groups, m_options.origin);
}

// It stands beside the next question, since the step itself is soon over.
QString Commentary::quizVerdict() const
{
    if (!m_options.isQuiz || m_state.step == 0 || !m_playback.timeline().moves()[m_state.step - 1].byPlayer)
        return {};
    const GameStep &last = *m_playback.step();
    const std::vector<Group> groups = rankedGroups(last.after(Phase::Choose));
    const int rank = rankOfAnchor(groups, last.group.anchor);
    // The board has moved on, so a letter alone would say nothing.
    return (rank == 0
                ? tr("Right!")
                : tr("No, that was group %1. Group A had colour %2 and its anchor at row %3, column %4.")
                      .arg(groupLetter(rank))
                      .arg(blockNumber(groups.front().color))
                      .arg(groups.front().anchor.row + m_options.origin)
                      .arg(groups.front().anchor.column + m_options.origin))
           + u' ' + choiceReason(groups, m_options.origin);
}

} // namespace gridwright
