#include "model/hints/difficulty.h"

#include "model/base/tr.h"
#include "model/hints/positions.h"
#include "model/solver/logic.h"

#include <utility>

namespace gridwright {

namespace {

// The round in which the average cell is found, at most.
constexpr double veryEasyRounds = 2;
constexpr double easyRounds = 4;

/// Line logic in rounds. Within a round no line sees what another has found, so turning or mirroring
/// a puzzle cannot change how many rounds it takes.
class Rounds
{
public:
    explicit Rounds(const Clues &clues)
        : m_clues(clues), m_position(blankPosition(clues)), m_changed(clues.size(), 1),
          m_open(clues.size().width() * clues.size().height())
    {}

    int open() const { return m_open; }
    bool isStuck() const { return m_stuck; }

    /// False if it is stopped.
    bool play(const Stop &stop)
    {
        const Position before = m_position;
        m_stuck = true;
        const auto due = std::exchange(m_changed, PerLine<char>(m_clues.size()));
        for (const Line line : allLines(m_clues.size())) {
            if (!due[line])
                continue;
            if (stop.requested())
                return false;
            std::vector<InkSet> cells = before.line(line);
            if (settleLine(m_clues[line], cells))
                keep(line, cells);
        }
        return true;
    }

private:
    void keep(Line line, std::span<const InkSet> cells)
    {
        for (int position = 0; const InkSet inks : cells) {
            const Cell cell = line.cell(position++);
            InkSet &known = m_position[cell];
            if ((known & inks) == known)
                continue;
            known = known & inks;
            m_stuck = false;
            m_open -= known.isSettled();
            for (const Axis axis : axes)
                m_changed[lineThrough(cell, axis)] = 1;
        }
    }

    const Clues &m_clues;
    Position m_position;
    PerLine<char> m_changed;
    int m_open;
    bool m_stuck = false;
};

std::optional<Grade> gradeByRounds(const Clues &clues, const Stop &stop)
{
    Rounds rounds(clues);
    const double cellCount = rounds.open();
    double averageRound = 0;
    while (rounds.open() > 0) {
        averageRound += rounds.open() / cellCount;
        // No need to finish: the average can only grow.
        if (averageRound > easyRounds || rounds.isStuck())
            return Grade::Medium;
        if (!rounds.play(stop))
            return std::nullopt;
    }
    return averageRound > veryEasyRounds ? Grade::Easy : Grade::VeryEasy;
}

} // namespace

std::optional<Grade> gradeOf(const Clues &clues, Verdict::Logic logic, const Stop &stop)
{
    switch (logic) {
    case Verdict::Logic::Line:
        return gradeByRounds(clues, stop);
    case Verdict::Logic::Lookahead:
        return Grade::Hard;
    case Verdict::Logic::Search:
        return Grade::VeryHard;
    }
    Q_UNREACHABLE();
}

QString gradeName(Grade grade)
{
    switch (grade) {
    case Grade::VeryEasy:
        return Tr::tr("Very easy");
    case Grade::Easy:
        return Tr::tr("Easy");
    case Grade::Medium:
        return Tr::tr("Medium");
    case Grade::Hard:
        return Tr::tr("Hard");
    case Grade::VeryHard:
        return Tr::tr("Very hard");
    }
    Q_UNREACHABLE();
}

QString gradeText(Grade grade)
{
    return Tr::tr("%1 (%2 of 5)").arg(gradeName(grade)).arg(numberOf(grade));
}

} // namespace gridwright
