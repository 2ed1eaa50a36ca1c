#pragma once

#include "model/grid/grid.h"

#include <QImage>
#include <QVector3D>

/// Operations on grids of measured values.

namespace gridwright {

using Field = Grid<float>;

/// `function` of the values that stand in the same place of each grid.
template <typename Function, typename First, typename... Others>
auto mapped(Function function, const Grid<First> &first, const Grid<Others> &...others)
{
    Grid<std::invoke_result_t<Function, First, Others...>> result(first.size());
    for (std::size_t index = 0; index < first.values().size(); ++index)
        result.values()[index] = function(first.values()[index], others.values()[index]...);
    return result;
}

/// The pixels in CIELAB, whatever their alpha.
Grid<QVector3D> labsOf(const QImage &image);

/// Each value becomes the mean of those about `radius` around it, counted by their weights.
Field blurred(const Field &values, const Field &weights, int radius);

/// The mean of each square of `side` × `side` values.
Field squareMeans(const Field &values, int side);

/// The cells that `joins(from, to)` leads to from `starts`, through shared sides, marked in `reached` and
/// listed.
template <typename Joins>
std::vector<Cell> flood(Mask &reached, std::vector<Cell> starts, Joins joins)
{
    std::erase_if(starts, [&](Cell cell) { return std::exchange(reached[cell], 1) != 0; });
    for (std::size_t next = 0; next < starts.size(); ++next) {
        const Cell from = starts[next];
        for (const Cell to : from.neighbours()) {
            if (reached.contains(to) && !reached[to] && joins(from, to)) {
                reached[to] = 1;
                starts.push_back(to);
            }
        }
    }
    return starts;
}

} // namespace gridwright
