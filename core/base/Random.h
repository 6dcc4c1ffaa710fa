#pragma once

#include <cstdint>
#include <utility>

namespace atlas {

/// SplitMix64. The standard distributions differ between libraries, and a seed must give one crawl everywhere.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    std::uint64_t next()
    {
        std::uint64_t mixed = m_state += 0x9e3779b97f4a7c15U;
        mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
        return mixed ^ (mixed >> 31U);
    }

    /// 0 to `bound` - 1.
    int below(std::int64_t bound) { return static_cast<int>(((next() >> 32U) * std::uint64_t(bound)) >> 32U); }

    /// Both ends included.
    int between(int low, int high) { return low + below(std::int64_t{high} - low + 1); }

    /// From 0 up to, but not including, 1.
    double fraction() { return static_cast<double>(next() >> 11U) * 0x1.0p-53; }

    bool chance(double probability) { return fraction() < probability; }

    template <typename List>
    const auto& pick(const List& list)
    {
        return list[below(list.size())];
    }

    template <typename List>
    void shuffle(List& list)
    {
        using std::swap;
        for (auto count = list.size(); count > 1; --count) {
            swap(list[count - 1], list[below(count)]);
        }
    }

private:
    std::uint64_t m_state;
};

} // namespace atlas
