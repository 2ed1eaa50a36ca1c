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
    setHighlight(Highlight::of(m_commentary.spotlight(), m_playback.blocks()));
    if (const std::vector<int> &selected = m_commentary.selectedRanks(); !selected.empty())
        ensureVisible(m_commentary.groups()[selected.back()].anchor);
    showFrame();
}

void GameBoard::showFrame()
{
    setPhase(m_playback.step(), m_playback.moment().phase(), m_playback.progress());
    setSearch(m_playback.search(), m_playback.searchFrame().value_or(SearchReplay::Frame()));
    setOutlinesHover(!m_playback.isMoving() && !m_commentary.isSecret());
}

} // namespace gridwright
