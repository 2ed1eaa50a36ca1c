#pragma once

#include <array>
#include <concepts>

namespace gridwright::solver {

/// One number for each of several computations that take the same path through the code. The compiler turns
/// the loops into vector instructions.
class Lanes
{
public:
    static constexpr int count = 4;

    explicit(false) Lanes(double all = 0) { m_values.fill(all); }

    template <std::invocable<int> ValueOf>
    static Lanes of(ValueOf valueOf)
    {
        Lanes lanes;
#pragma GCC unroll 1 // Unrolled first, the loop would be vectorised less well.
        for (int lane = 0; lane < count; ++lane)
            lanes.m_values[lane] = valueOf(lane);
        return lanes;
    }

    double operator[](int lane) const { return m_values[lane]; }

    friend Lanes operator+(Lanes a, Lanes b)
    {
        return of([&](int i) { return a[i] + b[i]; });
    }
    friend Lanes operator-(Lanes a, Lanes b)
    {
        return of([&](int i) { return a[i] - b[i]; });
    }
    friend Lanes operator*(Lanes a, Lanes b)
    {
        return of([&](int i) { return a[i] * b[i]; });
    }
    friend Lanes operator/(Lanes a, Lanes b)
    {
        return of([&](int i) { return a[i] / b[i]; });
    }
    Lanes &operator+=(Lanes other) { return *this = *this + other; }
    Lanes &operator-=(Lanes other) { return *this = *this - other; }
    Lanes &operator*=(Lanes other) { return *this = *this * other; }

private:
    std::array<double, count> m_values;
};

} // namespace gridwright::solver
