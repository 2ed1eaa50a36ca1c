#include "model/nonogram/play/play_session.h"

#include "model/grid/value_command.h"

namespace gridwright {

PlaySession::PlaySession(Puzzle puzzle, ProgressStore store, QObject *parent)
    : QObject(parent), m_puzzle(std::move(puzzle)), m_store(std::move(store)),
      m_marks(m_puzzle.palette, m_undoStack), m_meetsClue(m_puzzle.size()), m_saved{Marks(m_puzzle.size())}
{
    m_clueModel.reset(clues(), m_puzzle.palette);
    if (auto loaded = storedProgress())
        m_saved = *std::move(loaded);
    else
        m_loadProblem = loaded.error();
    m_marks.setCells(withGivens(m_saved.marks, clues()));
    restoreAllButMarks(m_saved);

    m_saveDelay.setSingleShot(true);
    m_saveDelay.setInterval(std::chrono::seconds(2));
    connect(&m_saveDelay, &QTimer::timeout, this, &PlaySession::save);
    connect(&m_saving, &QFutureWatcherBase::finished, this, &PlaySession::afterSave);
    connect(&m_marks, &CellModel::linesChanged, this, &PlaySession::updateLines);
    connect(&m_undoStack, &QUndoStack::indexChanged, this, &PlaySession::afterMove);
    afterMove();
}

PlaySession::~PlaySession()
{
    m_undoStack.disconnect(this); // It reports being cleared as it is destroyed.
    save();
}

void PlaySession::commitMove(const QString &undoText)
{
    if (m_crossesFinishedLines && m_marks.hasStroke()) {
        const Marks &before = m_marks.committedCells();
        std::vector<Line> lines = Difference::between(before, m_marks.cells()).lines;
        // Only as it becomes finished, or its crosses could never be cleared.
        std::erase_if(lines, [&](Line line) { return meetsClue(before.line(line), clues()[line]); });
        crossOutRestOf(lines);
    }
    m_marks.commitStroke(undoText);
}

void PlaySession::crossFinishedLines()
{
    crossOutRestOf(allLines(m_puzzle.size()));
}

void PlaySession::crossOutRestOf(const std::vector<Line> &lines)
{
    Marks marks = m_marks.cells();
    for (const Line line : lines) {
        for (int position = 0; m_meetsClue[line] && position < lineLength(marks.size(), line.axis);
             ++position) {
            if (Mark &mark = marks[line.cell(position)]; mark == noMark)
                mark = crossMark;
        }
    }
    m_marks.preview(std::move(marks));
}

void PlaySession::takeMarks(const QString &undoText, Marks marks)
{
    m_marks.edit(undoText, withGivens(std::move(marks), clues()));
}

void PlaySession::toggleTick(Line line, int run)
{
    if (m_ticks.erase({line, run}) == 0)
        m_ticks.emplace(line, run);
    updateLines({line});
    m_saveDelay.start();
}

void PlaySession::noteHinted(Cell cell, Mark mark)
{
    if (!m_hintedMarks)
        m_hintedMarks.emplace(m_puzzle.size());
    (*m_hintedMarks)[cell] = mark;
}

bool PlaySession::isHinted(Cell cell) const
{
    const Mark mark = m_marks.cells()[cell];
    return m_hintedMarks && mark != noMark && (*m_hintedMarks)[cell] == mark;
}

void PlaySession::beginTrying()
{
    setFirmMarks(m_marks.committedCells());
}

void PlaySession::endTrying(bool keeps)
{
    if (keeps || !m_firmMarks || withGivens(*m_firmMarks, clues()) == m_marks.committedCells()) {
        setFirmMarks(std::nullopt);
        return;
    }
    m_undoStack.beginMacro(tr("Drop the Tentative Marks"));
    takeMarks({}, *m_firmMarks);
    m_undoStack.push(new ValueCommand<std::optional<Marks>>(
        {}, m_firmMarks, std::nullopt, [this](const std::optional<Marks> &to) { setFirmMarks(to); }));
    m_undoStack.endMacro();
}

void PlaySession::setFirmMarks(std::optional<Marks> marks)
{
    m_firmMarks = std::move(marks);
    m_saveDelay.start();
    emit tryingChanged();
}

void PlaySession::restoreAllButMarks(const SavedProgress &progress)
{
    m_stopwatch = Stopwatch(progress.elapsed);
    m_hintCount = progress.hints;
    m_ticks = progress.ticks;
    m_firmMarks = progress.firmMarks;
    m_hintedMarks = progress.hintedMarks;
    updateLines(allLines(m_puzzle.size()));
    updateStopwatch();
    emit tryingChanged();
}

void PlaySession::restart()
{
    m_undoStack.beginMacro(tr("Start Again"));
    const SavedProgress before = progress();
    m_marks.edit({}, firstMarks());
    m_undoStack.push(new ValueCommand<SavedProgress>(
        {}, before, {}, [this](const SavedProgress &to) { restoreAllButMarks(to); }));
    m_undoStack.endMacro();
}

void PlaySession::setPlayerPresent(bool present)
{
    if (std::exchange(m_playerPresent, present) == present)
        return;
    if (present)
        takeUpNewerProgress();
    updateStopwatch();
    if (!present)
        save();
}

/// The same clues may have been played in another document meanwhile.
void PlaySession::takeUpNewerProgress()
{
    if (m_loadProblem || m_saveFailed || m_saving.isRunning() || progress() != m_saved)
        return;
    const Result<SavedProgress> stored = storedProgress();
    if (!stored || stored->marks == m_saved.marks)
        return;
    m_saved = *stored;
    restoreAllButMarks(*stored);
    takeMarks(tr("Load the Saved Progress"), stored->marks);
}

void PlaySession::replaceStoredProgress()
{
    m_loadProblem.reset();
    m_saved = {};
    save();
}

void PlaySession::save()
{
    m_saveDelay.stop();
    SavedProgress now = progress();
    if (m_loadProblem || now == m_saved)
        return;
    m_saving.setFuture(m_store.saveLater(clues(), now, now.marks == m_saved.marks));
    m_saved = std::move(now);
}

void PlaySession::afterSave()
{
    const Result<> result = m_saving.result();
    if (!result)
        m_saved = {}; // So that the next save tries again.
    if (!std::exchange(m_saveFailed, !result) && !result)
        emit saveFailed(result.error());
}

/// It may date from before the puzzle had givens.
Result<SavedProgress> PlaySession::storedProgress() const
{
    Result<SavedProgress> stored = m_store.load(clues());
    if (stored)
        stored->marks = withoutGivens(std::move(stored->marks), clues());
    return stored;
}

SavedProgress PlaySession::progress() const
{
    return {withoutGivens(m_marks.committedCells(), clues()),
            m_stopwatch.elapsed(),
            m_hintCount,
            m_ticks,
            m_firmMarks,
            m_hintedMarks};
}

void PlaySession::updateLines(const std::vector<Line> &lines)
{
    for (const Line line : lines) {
        const std::vector<Mark> marks = m_marks.cells().line(line);
        m_meetsClue[line] = meetsClue(marks, clues()[line]);
        LineState state = lineStateOf(marks, clues()[line]);
        for (int run = 0; !m_ticks.empty() && run < std::ssize(clues()[line]); ++run)
            state.tickedRuns.push_back(m_ticks.contains({line, run}));
        m_clueModel.setState(line, std::move(state));
    }
}

void PlaySession::afterMove()
{
    m_marks.cancelStroke(); // What a replay shows is not the player's.
    if (!m_saveDelay.isActive())
        m_saveDelay.start();
    const bool won =
        std::ranges::all_of(allLines(m_puzzle.size()), [this](Line line) { return m_meetsClue[line]; });
    const bool changed = std::exchange(m_won, won) != won;
    if (won && isTrying())
        endTrying(true);
    if (changed)
        updateStopwatch();
    emit moved();
    if (changed)
        emit wonChanged();
}

void PlaySession::updateStopwatch()
{
    m_stopwatch.setRunning(m_playerPresent && !m_won);
    emit stopwatchChanged();
}

} // namespace gridwright
