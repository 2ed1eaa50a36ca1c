#include "widgets/blocks/watch/game_board.h"

namespace gridwright {

GameBoard::GameBoard(const Commentary &commentary, QWidget *parent)
    : BoardDisplay(parent), m_commentary(commentary), m_playback(commentary.playback())
{
    connect(&commentary, &Commentary::changed, this, &GameBoard::showStage);
    connect(&m_playback, &Playback::changed, this, &GameBoard::showFrame);
    showStage();
}

QPoint GameBoard::removalPoint() const
{
    QRect area;
    for (const Cell cell : m_playback.step()->cells)
        area |= cell.area();
    const QPoint middle = gridGeometry().rectOf(area).center().toPoint();
    return {std::clamp(middle.x(), 0, width()), std::clamp(middle.y(), 0, height())};
}

void GameBoard::showStage()
{
    setRaw(m_commentary.options().origin == 0);
    setBlocks(m_playback.blocks());
    setSpotlight(m_commentary.spotlight());
    if (const std::vector<int> &selected = m_commentary.selectedRanks(); !selected.empty())
        ensureVisible(m_commentary.groups()[selected.back()].anchor);
    showFrame();
}

void GameBoard::showFrame()
{
    if (std::exchange(m_shownProgress, m_playback.progress()) != m_playback.progress() || m_playback.search())
        viewport()->update();
    setOutlinesHover(!m_playback.isMoving() && !m_commentary.isSecret());
}

void GameBoard::paintBoard(BoardPainter &board) const
{
    const Phase phase = m_playback.moment().phase();
    const double progress = m_playback.progress();
    if (phase == Phase::Choose || progress == 1) {
        paintAtRest(board, std::min(1.0, 4 * progress));
        if (const auto frame = m_playback.searchFrame())
            GroupPainter(board, m_playback.blocks(), palette()).search(*m_playback.search(), *frame);
        return;
    }
    const Blocks &before = m_playback.step()->boards[static_cast<std::size_t>(phase) - 1];
    if (phase == Phase::Remove)
        board.removing(before, m_playback.blocks(), progress);
    else if (phase == Phase::Turn)
        board.turning(before, progress);
    else
        board.falling(before, progress);
}

} // namespace gridwright
