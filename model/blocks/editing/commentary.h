#pragma once

#include "model/blocks/diagnosis/narration.h"
#include "model/blocks/editing/playback.h"
#include "model/blocks/editing/spotlight.h"

namespace gridwright {

/// A group and its place among those of its board, from 0, if that has been worked out.
struct RankedGroup
{
    Group group;
    std::optional<int> rank;
};

/// A move that leads to a good game.
struct MoveHint
{
    Cell anchor;
    qint64 finalScore = 0;
};

/// Follows a Playback, and decides what is said and pointed out at each moment.
class Commentary : public QObject
{
    Q_OBJECT

public:
    struct Options
    {
        /// At rest between steps, the next step is shown rather than the last phase.
        bool looksAhead = true;
        bool isSelfPlay = false;
        /// Nothing tells which group wins until one is chosen.
        bool isQuiz = false;
        /// Even where it is not close.
        bool showsRunnerUp = false;
        /// What rows and columns count from.
        int origin = 1;

        bool operator==(const Options &) const = default;
    };

    explicit Commentary(Playback &playback, QObject *parent = nullptr);

    Playback &playback() const { return m_playback; }
    const Options &options() const { return m_options; }
    void setOptions(const Options &options);
    /// Both last until the game moves.
    void setHint(const MoveHint &hint);
    void setSelectedRanks(const std::vector<int> &ranks);
    const std::vector<int> &selectedRanks() const { return m_selectedRanks; }

    Stage stage() const { return m_state.stage; }
    /// The one on show, from 0. After the last, their number.
    int step() const { return m_state.step; }
    QString heading() const;
    QString caption() const;
    Spotlight spotlight() const;
    /// Whether the winner is not to be told yet.
    bool isSecret() const;
    /// Those that the step on show chooses from, the best first. None while the game runs too fast to read.
    const std::vector<Group> &groups() const { return m_groups; }
    /// Group A, then the runner-up, or the group that goes in A's place.
    std::vector<RankedGroup> comparedGroups() const;

signals:
    void groupsChanged();
    void changed();

private:
    struct State
    {
        Moment moment;
        Stage stage = Stage::GameOver;
        int step = 0;         ///< From 0.
        bool isAhead = false; ///< The step has not begun.
        bool isSkipping = false;
        int floodedCells = 0;

        bool operator==(const State &) const = default;
    };

    State currentState() const;
    void follow(bool isNewGame);
    bool awaitsSearch() const;
    std::optional<RankedGroup> chosenGroup() const;
    QString choiceCaption() const;
    QString quizVerdict() const;

    Playback &m_playback;
    Options m_options;
    State m_state;
    std::vector<Group> m_groups;
    std::optional<MoveHint> m_hint;
    std::vector<int> m_selectedRanks;
};

} // namespace gridwright
