#include "model/blocks/editing/search_replay.h"

namespace gridwright {

using namespace std::chrono_literals;

namespace {

constexpr Seconds timePerScannedCell = 120ms;
constexpr Seconds timePerFloodedCell = 250ms;
constexpr Seconds timeToFreeRainbows = 1200ms;
constexpr Seconds timeToSeeAGroup = 400ms;
/// The search of a large board runs faster, so as to end within this time.
constexpr Seconds longestSearch = 40s;

Seconds timeAfterFlood(const Group &group)
{
    return timeToSeeAGroup + (group.rainbows > 0 ? timeToFreeRainbows : 0s);
}

} // namespace

SearchReplay::SearchReplay(const Blocks &blocks) : m_foundAs(blocks.size(), -1)
{
    Seconds flooding{};
    forEachGroup(blocks, [&](const Group &group, std::span<const Cell> cells) {
        for (const Cell cell : cells) {
            if (isColored(blocks[cell]))
                m_foundAs[cell] = static_cast<int>(m_finds.size());
        }
        flooding += group.size * timePerFloodedCell + timeAfterFlood(group);
        m_finds.push_back(
            {group, {cells.begin(), cells.end()}, indexOf(group.anchor) * timePerScannedCell + flooding});
    });
    m_length = static_cast<double>(blocks.values().size()) * timePerScannedCell + flooding;
}

Seconds SearchReplay::duration() const
{
    return std::min(m_length, longestSearch);
}

SearchReplay::Frame SearchReplay::at(Seconds time) const
{
    const Seconds now = m_length * (time / duration());
    const auto find = std::ranges::upper_bound(m_finds, now, {}, &Find::end);
    Frame frame{.groupsDone = static_cast<int>(find - m_finds.begin())};

    // Everything is measured back from the end of the next find, or of the whole search.
    int nextStop = static_cast<int>(m_foundAs.values().size());
    Seconds arrival = m_length;
    if (find != m_finds.end()) {
        nextStop = indexOf(find->group.anchor);
        arrival = find->end - timeAfterFlood(find->group) - find->group.size * timePerFloodedCell;
        if (now >= arrival) {
            const auto reached = static_cast<std::size_t>((now - arrival) / timePerFloodedCell) + 1;
            const bool frees = find->group.rainbows > 0 && find->end - now <= timeToFreeRainbows;
            frame.stage = frees ? Stage::FreeRainbows : Stage::Flood;
            frame.scan = find->group.anchor;
            frame.group = find->group;
            frame.flooded = std::span(find->cells).first(std::min(reached, find->cells.size()));
            return frame;
        }
    }
    const int scanned = std::max(0, nextStop - 1 - static_cast<int>((arrival - now) / timePerScannedCell));
    frame.scan = {scanned / m_foundAs.width(), scanned % m_foundAs.width()};
    return frame;
}

bool SearchReplay::isVisited(Cell cell, const Frame &frame) const
{
    const int find = m_foundAs[cell];
    return find < 0 ? indexOf(cell) < indexOf(frame.scan) : find < frame.groupsDone;
}

} // namespace gridwright
