#pragma once

#include <cstdint>

namespace gridwright {

/// SplitMix64. The standard distributions differ between libraries, and a seed must travel.
class Random
{
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    std::uint64_t next()
    {
        std::uint64_t bits = m_state += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    /// From 0 to `bound` - 1.
    int below(int bound) { return static_cast<int>(((next() >> 32) * static_cast<unsigned>(bound)) >> 32); }
    /// From `low` to `high`, both included.
    int between(int low, int high) { return low + below(high - low + 1); }
    /// At least 0 and less than 1.
    double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }
    bool chance(double probability) { return unit() < probability; }

private:
    std::uint64_t m_state;
};

} // namespace gridwright
