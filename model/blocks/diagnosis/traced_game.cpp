// Programs pass through boards that the rules do not know: half turned, or with the visited cells marked. So
// the right game's boards are looked for among the program's, in order, and a few others may come between.
// The first one that does not come is the fault. Which phase made the board in its place is told by what has
// changed, and by whether the search for groups has run since.

#include "model/blocks/diagnosis/traced_game.h"

#include "model/base/tr.h"
#include "model/blocks/diagnosis/board_changes.h"
#include "model/blocks/diagnosis/fault_wording.h"
#include "model/blocks/diagnosis/narration.h"
#include "model/grid/transforms.h"

#include <list>

namespace gridwright {

namespace {

using ChoosingJob = ChoosingCode::Job;
using Frame = TracedGame::Frame;

std::vector<Frame> rightFrames(Blocks blocks)
{
    std::vector<Frame> frames;
    for (int step = 0;; ++step) {
        const std::optional<GameStep> played = playStep(blocks);
        const std::vector<Cell> group = played ? played->cells : std::vector<Cell>();
        frames.push_back({step, Phase::Choose, blocks, blocks, group, group});
        if (!played)
            return frames;
        for (const Phase phase : std::span(phases).subspan(1))
            frames.push_back({step, phase, played->after(phase), played->after(phase)});
        blocks = played->result();
    }
}

/// Follows one variable through the game.
class Follower
{
public:
    Follower(const Recording &recording, std::vector<ObservedBoard> boards, const CodeOutline &outline)
        : m_recording(recording), m_outline(outline), m_boards(std::move(boards)),
          m_frames(rightFrames(m_boards.front().blocks)), m_firstChoice(linesAfter(0), outline)
    {
        while (advance()) {
        }
    }

    /// The variable that gets furthest is the board. If none gets anywhere, it is the first that held it and
    /// changes.
    auto merit() const
    {
        return std::tuple(m_passed, m_boards.size() > 1,
                          -static_cast<std::ptrdiff_t>(m_boards.front().firstMoment));
    }

    bool hasPlayed() const { return m_passed > 0; }

    std::optional<TracedGame> game(qint64 score, const std::vector<KnownMistake> &mistakes) const
    {
        const ObservedBoard *next = m_board + 1 < m_boards.size() ? &m_boards[m_board + 1] : nullptr;
        const std::size_t due = nextChange();
        const bool isStepOver = m_passed == 0 || !next || m_firstChoice.searchesIn(linesAfter(m_board));
        if (!next && m_recording.isCutShort)
            return std::nullopt;
        if (isStepOver && (due == m_frames.size() || m_frames[due].phase == Phase::Remove))
            return faultyChoice(due - 1, next, score, mistakes);
        if (!isStepOver && next->blocks != turnedCounterClockwise(current())) {
            static const QRegularExpression turning(
                R"(rot|turn\w*\(|spin|clock|zip|-\s*1\s*-\s*\w|-\s*\w+\s*-\s*1\s*\])",
                QRegularExpression::CaseInsensitiveOption);
            const bool keepsBlocks = std::ranges::is_permutation(current().values(), next->blocks.values());
            const bool looksLikeTurn = m_outline.matches(next->code, turning);
            const bool isTurn = !keepsBlocks
                                    ? looksLikeTurn || bringsColorIntoColumn(current(), next->blocks)
                                    : !keepsColumns(current(), next->blocks)
                                          || (looksLikeTurn && isTurnedOrMirrored(current(), next->blocks));
            const ObservedBoard made = isTurn ? endOfTurn() : *next;
            for (std::size_t index = m_passed + 1; index <= due && index < m_frames.size(); ++index) {
                const Phase phase = m_frames[index].phase;
                if (phase > Phase::Remove && (phase == Phase::Turn) == isTurn
                    && made.blocks != m_frames[index].right)
                    return endingAt(index, made.blocks, (isTurn ? wrongTurn : wrongFall)(current(), made),
                                    codeBehind(made));
            }
        }
        return due < m_frames.size() && m_frames[due].phase > Phase::Remove ? idlePhase(due, mistakes)
                                                                            : std::nullopt;
    }

private:
    const Blocks &current() const { return m_boards[m_board].blocks; }

    std::size_t endOf(std::size_t board) const
    {
        return board + 1 < m_boards.size() ? m_boards[board + 1].firstMoment : m_recording.lines.size();
    }

    /// Those that ran between the end of the code that made this board and the first write of the next.
    std::span<const int> linesAfter(std::size_t board) const
    {
        const std::span lines =
            std::span(m_recording.lines).first(endOf(board)).subspan(m_boards[board].lastMoment);
        return {std::ranges::find_if(lines, [&](int line) { return !m_boards[board].code.contains(line); }),
                lines.end()};
    }

    /// The first frame whose board differs from the current one.
    std::size_t nextChange() const
    {
        std::size_t index = m_passed + 1;
        while (index < m_frames.size() && m_frames[index].right == current())
            ++index;
        return index;
    }

    bool advance()
    {
        constexpr std::size_t mostBetween = 2;
        const std::size_t due = nextChange();
        if (due == m_frames.size() || m_frames[due].phase == Phase::Remove) {
            // A search may mark the board itself, and restore it.
            for (std::size_t later = m_board; later < m_boards.size(); ++later)
                m_board = m_boards[later].blocks == current() ? later : m_board;
        }
        for (std::size_t later = m_board + 1; later < m_boards.size() && later <= m_board + 1 + mostBetween;
             ++later) {
            if (later > m_board + 1 && m_frames[m_passed].phase != Phase::Choose
                && m_firstChoice.searchesIn(linesAfter(later - 1)))
                break;
            for (std::size_t index = due;
                 index < m_frames.size() && m_frames[index].step == m_frames[due].step; ++index) {
                // A wrong group may leave the same board in the end.
                if ((later == m_board + 1 || index == due) && pass(later, index))
                    return true;
            }
        }
        // A group may go in any number of parts.
        return due < m_frames.size() && m_frames[due].phase == Phase::Remove && m_board + 1 < m_boards.size()
               && pass(endOfRemoval(), due);
    }

    /// Moves on to this board if it shows this frame.
    bool pass(std::size_t board, std::size_t frame)
    {
        if (m_boards[board].blocks != m_frames[frame].right)
            return false;
        m_frames[frame].code = m_boards[board].code;
        m_board = board;
        m_passed = frame;
        return true;
    }

    /// A lone assignment stands for the code that made its value.
    std::optional<LineRange> codeBehind(const ObservedBoard &board) const
    {
        std::map<int, double> weights;
        for (const int line : linesAfter(m_board)) {
            if (!m_boards[m_board].code.contains(line) && !m_firstChoice.hasRunIn({line, line})
                && m_outline.functionAt(line) == m_outline.functionAt(board.code.first))
                weights[line] = 0.5;
        }
        for (int line = board.code.first; line <= board.code.last; ++line)
            weights[line] = 1;
        return heaviestLineRange(weights);
    }

    TracedGame endingAt(std::size_t index, const Blocks &own, const PhaseFault &fault,
                        std::optional<LineRange> code) const
    {
        TracedGame game{{m_frames.begin(), m_frames.begin() + static_cast<std::ptrdiff_t>(index) + 1}};
        Frame &last = game.frames.back();
        last.own = own;
        last.code = code;
        game.fault = {faultSentence(last.step, last.phase, fault.text), code, fault.line};
        game.brokenRule = fault.brokenRule;
        return game;
    }

    /// The phase has left the board as it was. Either its code ran to no effect, or nothing called it.
    std::optional<TracedGame> idlePhase(std::size_t index, const std::vector<KnownMistake> &mistakes) const
    {
        const bool isTurn = m_frames[index].phase == Phase::Turn;
        // A right program may turn the direction of gravity, and leave the board.
        if (isTurn && !mistakes.empty() && std::ranges::all_of(mistakes, [](KnownMistake each) {
                return each.madeIn().turn == RuleSet().turn;
            }))
            return std::nullopt;
        if (const std::optional<int> call = callThatDrops(m_frames[index].right))
            return endingAt(
                index, current(),
                PhaseFault::ofLine(Tr::tr("line %1 works out the right board, but the program goes "
                                          "on with the old one."),
                                   *call),
                LineRange{*call, *call});
        const std::optional<LineRange> nextCode =
            m_board + 1 < m_boards.size() ? std::optional(m_boards[m_board + 1].code) : std::nullopt;
        std::vector<LineRange> pieces;
        for (const int line : linesAfter(m_board)) {
            const LineRange piece = enclosingCodeRange(line, m_outline);
            if (m_firstChoice.searchesIn({&line, 1}) || piece == nextCode)
                break;
            if (piece.length() > 1 && piece != m_boards[m_board].code && !m_firstChoice.hasRunIn({line, line})
                && !m_outline.loopsAt(line).empty() && (pieces.empty() || pieces.back() != piece))
                pieces.push_back(piece);
        }
        // The phases before it that had nothing to do ran too.
        const std::size_t idle = index - m_passed - 1;
        const bool hasRun = idle < pieces.size();
        std::map<int, double> weights;
        for (int line = hasRun ? pieces[idle].first : 1; hasRun && line <= pieces[idle].last; ++line)
            weights[line] = 1;
        const Cell hanging = differingCells(current(), m_frames[index].right).front();
        const PhaseFault fault =
            isTurn ? PhaseFault{Tr::tr("the board does not turn."), "turn"}
                   : PhaseFault{Tr::tr("the block at %1 stays in the air.").arg(cellText(hanging))};
        return endingAt(index, current(), fault, hasRun ? heaviestLineRange(weights) : placeOfCall());
    }

    /// The line that calls a function which makes these blocks, and does nothing with what it returns.
    std::optional<int> callThatDrops(const Blocks &blocks) const
    {
        static const QRegularExpression returning(R"(\breturn\s+[^;\s])");
        const std::optional<std::size_t> moment =
            momentOfTable(m_recording, blocks, m_boards[m_board].lastMoment, endOf(m_board));
        const std::optional<LineRange> function =
            moment ? m_outline.functionAt(m_recording.lines[*moment - 1]) : std::nullopt;
        if (!function || !m_outline.matches(*function, returning))
            return std::nullopt;
        const std::optional<int> call = callerOf(*function, *moment);
        return call && m_outline.text(*call).trimmed().startsWith(m_outline.nameOf(*function) + u'(')
                   ? call
                   : std::nullopt;
    }

    /// The line that last called the function before this moment.
    std::optional<int> callerOf(LineRange function, std::size_t moment) const
    {
        const QString name = m_outline.nameOf(function);
        const std::span before = std::span(m_recording.lines).first(moment);
        const auto caller = std::find_if(before.rbegin(), before.rend(), [&](int line) {
            return !function.contains(line) && m_outline.text(line).contains(name);
        });
        return caller != before.rend() ? std::optional(*caller) : std::nullopt;
    }

    /// The score that the program's own removals come to. A step starts with each search.
    qint64 pointsOfBoards() const
    {
        qint64 points = 0;
        for (std::size_t start = 0, board = 1; board < m_boards.size(); ++board) {
            if (board + 1 == m_boards.size() || m_firstChoice.searchesIn(linesAfter(board))) {
                points +=
                    sizeSquared(blockCount(m_boards[start].blocks) - blockCount(m_boards[board].blocks));
                start = board;
            }
        }
        return points;
    }

    /// A turn may be made of two mirrorings, each by code of its own.
    ObservedBoard endOfTurn() const
    {
        ObservedBoard board = m_boards[m_board + 1];
        if (m_board + 2 < m_boards.size() && !m_firstChoice.searchesIn(linesAfter(m_board + 1))
            && m_boards[m_board + 2].blocks == rotated(current(), Turn::Clockwise)) {
            const ObservedBoard &second = m_boards[m_board + 2];
            board.blocks = second.blocks;
            board.code = {std::min(board.code.first, second.code.first),
                          std::max(board.code.last, second.code.last)};
        }
        return board;
    }

    /// If these cells are what the right rules remove once the empty cells count as rainbows, and they hold
    /// the rainbows' number: the line that first wrote it.
    std::optional<int> lineThatEmptiesWithZero(const std::vector<Cell> &removed) const
    {
        Blocks seen = current();
        forEachCell(seen.area(),
                    [&](Cell cell) { seen[cell] = seen[cell] == emptyBlock ? rainbowBlock : seen[cell]; });
        std::vector<Cell> cells = playStep(seen).value_or(GameStep()).cells;
        std::erase_if(cells, [&](Cell cell) { return current()[cell] == emptyBlock; });
        if (!m_boards[m_board].emptiesAreZero || !std::ranges::is_permutation(cells, removed))
            return std::nullopt;
        return std::ranges::find_if(m_boards, &ObservedBoard::emptiesAreZero)->writes.front().line;
    }

    /// The first block of a group is often removed just before the loop that removes the others.
    std::size_t endOfRemoval() const
    {
        constexpr int mostLinesBetween = 6;
        std::size_t last = m_board + 1;
        while (last + 1 < m_boards.size() && onlyRemoves(m_boards[last].blocks, m_boards[last + 1].blocks)
               && m_outline.functionAt(m_boards[last].code.first)
                      == m_outline.functionAt(m_boards[last + 1].code.first)
               && m_boards[last].code.length() == 1
               && std::abs(m_boards[last + 1].code.first - m_boards[last].code.last) <= mostLinesBetween)
            ++last;
        return last;
    }

    /// Where the next phase should be called: after the call that made the current board.
    LineRange placeOfCall() const
    {
        const LineRange made = m_boards[m_board].code;
        const std::optional<LineRange> function = m_outline.functionAt(made.first);
        const bool isCalled = function && (function == made || !m_firstChoice.hasRunIn(*function));
        const int line = (isCalled ? callerOf(*function, m_boards[m_board].firstMoment) : std::nullopt)
                             .value_or(made.last);
        return {std::max(1, line - 3), std::min(line + 4, m_outline.lineCount())};
    }

    std::optional<TracedGame> faultyChoice(std::size_t index, const ObservedBoard *next, qint64 score,
                                           const std::vector<KnownMistake> &mistakes) const
    {
        const std::optional<GameStep> right = playStep(current());
        const std::vector<ChoosingJob> known = jobsSpoiledBy(mistakes, m_boards.front().blocks);
        const ChoosingCode choosing(linesAfter(m_board), m_outline);
        next = next ? &m_boards[endOfRemoval()] : nullptr;
        const std::vector<Cell> cells = next ? removedCells(current(), next->blocks) : std::vector<Cell>();
        const bool removes = !cells.empty();
        if (next && !removes && right) {
            const std::vector<Cell> changed = differingCells(current(), next->blocks);
            if (std::ranges::is_permutation(changed, right->cells))
                return endingAt(index + 1, next->blocks,
                                PhaseFault::ofLine(Tr::tr("line %1 does not leave the group’s cells empty."),
                                                   next->writes.front().line, "removed-whole"),
                                codeBehind(*next));
            if (!std::ranges::is_permutation(current().values(), next->blocks.values()))
                return std::nullopt;
        }
        qint64 points = 0;
        for (const Frame &frame : std::span(m_frames).first(index))
            points += sizeSquared(static_cast<int>(frame.rightGroup.size()));
        if (!removes && !right)
            return wrongScore(points, score, known);
        // With more points than its boards show, the game has gone on in some other variable.
        if (!removes && score > points)
            return std::nullopt;
        PhaseFault fault = wrongChoice(current(), right, cells, removes ? next->writes.front().line : 0);
        // If the score counts what is left, the search has found it.
        if (fault.brokenRule == u"removed-whole" && right && score > pointsOfBoards()
            && std::ranges::includes(sortedCells(right->cells), cells))
            return endingAt(index + 1, next->blocks,
                            PhaseFault::ofLine(Tr::tr("line %1 removes the group only in part, although the "
                                                      "score counts more blocks."),
                                               fault.line, fault.brokenRule),
                            codeBehind(*next));
        const bool isNoGroup = removes && fault.jobs.front() == ChoosingJob::Flooding;
        static const QRegularExpression floods(R"(\b4\b|\bd[rcxy]\b)");
        std::optional<LineRange> code;
        if (const std::optional<int> line = removes ? lineThatEmptiesWithZero(cells) : std::nullopt) {
            fault = PhaseFault::ofLine(Tr::tr("empty cells count as rainbows, since line %1 sets them to 0."),
                                       *line);
            code = {*line, *line};
        } else if (isNoGroup && known.empty() && m_outline.matches(next->code, floods)) {
            code = codeBehind(*next); // A removal that floods by itself decides what goes.
        } else {
            code =
                choosing.stretchFor(known.empty() ? fault.jobs : known, isNoGroup ? next->code : LineRange());
        }
        TracedGame game = endingAt(index, current(), fault, code);
        game.frames.back().ownGroup = cells;
        return game;
    }

    TracedGame wrongScore(qint64 right, qint64 score, std::vector<ChoosingJob> jobs) const
    {
        static const QRegularExpression squaring(R"(\*\*\s*2|pow\s*\(.*2|([\w.()\[\]]+)\s*\*\s*\1)");
        const ChoosingCode all(std::span(m_recording.lines).subspan(m_boards.front().lastMoment), m_outline);
        const std::optional<LineRange> scoring = all.stretchFor({ChoosingJob::Scoring});
        // A sum that squares is right, so the size that it is given is not.
        const bool countsWrongly = right > 0 && score > 0 && score != right + 1 && scoring
                                   && m_outline.matches(*scoring, squaring)
                                   && m_frames.size() == phases.size() + 1;
        if (jobs.empty())
            jobs = {countsWrongly ? ChoosingJob::Flooding : ChoosingJob::Scoring};
        // A lone block was scored, or the last group was not.
        if (score == right + 1 || score == 0)
            jobs.push_back(ChoosingJob::Counting);
        TracedGame game =
            endingAt(m_frames.size() - 1, current(), {},
                     (jobs.front() == ChoosingJob::Flooding ? m_firstChoice : all).stretchFor(jobs));
        game.fault.text =
            Tr::tr(
                "Every board is right, but the removed groups score %1 in total, and the program prints %2.")
                .arg(right)
                .arg(score);
        game.isInPhase = false;
        return game;
    }

    const Recording &m_recording;
    const CodeOutline &m_outline;
    std::vector<ObservedBoard> m_boards;
    std::vector<Frame> m_frames;
    ChoosingCode m_firstChoice;
    std::size_t m_board = 0;  ///< The last that was right,
    std::size_t m_passed = 0; ///< and the frame that it shows.
};

} // namespace

QString phaseId(Phase phase)
{
    return std::array{"choose", "remove", "fall", "turn", "fall-again"}.at(static_cast<std::size_t>(phase));
}

bool TracedGame::rulesOut(const RuleSet &rules) const
{
    if (!isInPhase)
        return false;
    // A mistake in the choice shows as a wrong removal too.
    const auto phase = static_cast<std::size_t>(std::max(frames.back().phase, Phase::Remove));
    Blocks before = frames.front().right;
    for (int step = 0;; ++step) {
        const std::optional<GameStep> right = playStep(before);
        const std::optional<GameStep> own = step < rules.mostSteps ? playStep(before, rules) : std::nullopt;
        if (!right || !own)
            return right.has_value() == own.has_value() || step != frames.back().step
                   || phases[phase] != Phase::Remove;
        const auto agreeAfter = [&](Phase each) { return right->after(each) == own->after(each); };
        if (step == frames.back().step)
            return agreeAfter(phases[phase]) || !agreeAfter(phases[phase - 1]);
        if (right->result() != own->result())
            return true;
        before = right->result();
    }
}

std::optional<Fault> faultOfMistakes(const Recording &recording, const Blocks &start,
                                     const Combination &mistakes, const CodeOutline &outline)
{
    const std::vector<ChoosingJob> jobs = jobsSpoiledBy(mistakes.mistakes, start);
    const ChoosingCode choosing(recording.lines, outline);
    const std::optional<LineRange> code =
        choosing.hasLineFor(jobs) ? choosing.stretchFor(jobs) : std::nullopt;
    if (!code)
        return std::nullopt;
    return Fault{Tr::tr("All of the program’s scores match a known mistake: %1.").arg(mistakes.title()),
                 code};
}

std::optional<TracedGame> tracedGame(const Recording &recording, const Blocks &start, qint64 score,
                                     const std::vector<KnownMistake> &mistakes, const CodeOutline &outline)
{
    std::list<Follower> followers;
    for (std::vector<ObservedBoard> &boards : observedBoards(recording, start, outline))
        followers.emplace_back(recording, std::move(boards), outline);
    followers.sort([](const Follower &one, const Follower &other) { return one.merit() > other.merit(); });
    // A place on the stack that held the board may be put to another use, which no game explains.
    for (const Follower &follower : followers) {
        if (std::optional<TracedGame> game = follower.game(score, mistakes); game || follower.hasPlayed())
            return game;
    }
    return std::nullopt;
}

} // namespace gridwright
