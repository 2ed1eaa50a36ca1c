// Shares the time and the cores among passes of the beam search. Narrow passes first show which colour is
// best saved and how many steps a game has. Then each core runs passes as wide as the time allows. On a small
// board, all this is needed only if an exhaustive pass fails.

#include "model/blocks/engine/best_game.h"

#include "model/base/parallel.h"
#include "model/blocks/engine/beam.h"

#include <QThread>
#include <QtConcurrentMap>

#include <mutex>

namespace gridwright {

namespace {

constexpr std::size_t searchMemory = 120 << 20;
constexpr int firstWidth = 8;
constexpr std::size_t mostSavedColors = 3;
/// Every move of a larger board cannot be tried in any useful time.
constexpr int mostBlocksToExhaust = 64;

class BestGameSearch
{
public:
    BestGameSearch(const Blocks &start, const Stop &stop,
                   const std::function<void(const BestGame &)> &improved)
        : m_start(start), m_stop(stop), m_improved(improved),
          m_widest(std::max(1, static_cast<int>(searchMemory / m_workers / beamBytesPerBoard(start.width()))))
    {
        const auto countOf = [&](Block color) { return std::ranges::count(start.values(), color); };
        for (Block color = 1; color <= std::max(1, highestColor(start)); ++color)
            m_colors.push_back({color, countOf(color)});
        std::ranges::stable_sort(m_colors, std::greater(), &SavedColor::score);
        m_colors.resize(std::min(m_colors.size(), mostSavedColors));
    }

    BestGame run() &&
    {
        const auto blocks = std::ranges::count_if(
            m_start.values(), [](Block block) { return block != emptyBlock && block != blackBlock; });
        if (blocks <= mostBlocksToExhaust)
            runPass({.width = m_widest * m_workers, .isExhaustive = true},
                    m_stop.within(m_stop.remaining() / 2));
        if (m_best.isProven)
            return std::move(m_best);

        // On a large board even one pass may not end in time.
        const int width = m_start.width() <= 2 * judgeBoardSide ? firstWidth : 1;
        m_colors.resize(width > 1 ? m_colors.size() : std::min<std::size_t>(m_colors.size(), m_workers));
        QtConcurrent::blockingMap(m_colors, [&](SavedColor &saved) {
            const BeamResult result = runPass({saved.color, width}, m_stop);
            saved = {saved.color, result.score, result.steps};
        });
        std::ranges::stable_sort(m_colors, std::greater(), &SavedColor::score);
        forEachInParallel(m_workers, m_stop, {}, [&](std::size_t worker) {
            const SavedColor &saved = m_colors[worker % std::min<std::size_t>(2, m_colors.size())];
            for (int seed = 1 + static_cast<int>(worker); !m_stop.requested(); seed += m_workers)
                runPass({.savedColor = saved.color,
                         .width = m_widest,
                         .steps = std::max(1, saved.steps),
                         .seed = seed},
                        m_stop);
        });
        return std::move(m_best);
    }

private:
    struct SavedColor
    {
        Block color = 1;
        qint64 score = 0; ///< Of a narrow pass; until then, the number of its blocks.
        int steps = 0;
    };

    BeamResult runPass(const BeamPlan &plan, const Stop &stop)
    {
        BeamResult result = searchBeam(m_start, plan, stop);
        const std::scoped_lock lock(m_mutex);
        if (result.score > m_best.score || result.isProven) {
            m_best = {.score = result.score, .isProven = result.isProven};
            for (int step = 0; const Cell anchor : result.moves)
                m_best.moves[step++] = anchor;
            if (m_improved)
                m_improved(m_best);
        }
        return result;
    }

    const Blocks &m_start;
    Stop m_stop;
    const std::function<void(const BestGame &)> &m_improved;
    int m_workers = QThread::idealThreadCount();
    int m_widest;
    std::vector<SavedColor> m_colors;
    std::mutex m_mutex;
    BestGame m_best;
};

} // namespace

BestGame findBestGame(const Blocks &start, Seconds duration, const Stop &stop,
                      const std::function<void(const BestGame &)> &improved)
{
    return BestGameSearch(start, stop.within(duration), improved).run();
}

} // namespace gridwright
