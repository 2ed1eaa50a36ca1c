#pragma once

#include "model/grid/grid.h"

#include <QImage>
#include <QVector3D>

#include <opencv2/core.hpp>

/// Grids of measured values, and how OpenCV sees them.

namespace gridwright {

using Field = Grid<float>;
using Labs = Grid<QVector3D>; ///< In CIELAB, with the lightness as x.

/// These share the values, so OpenCV can also write to them.
template <typename T>
cv::Mat matOf(const Grid<T> &grid)
{
    using Element = std::conditional_t<std::is_same_v<T, QVector3D>, cv::Vec3f, T>;
    static_assert(sizeof(Element) == sizeof(T));
    return {grid.height(), grid.width(), cv::traits::Type<Element>::value,
            const_cast<T *>(grid.values().data())};
}
/// Of an image with one byte or four to the pixel.
cv::Mat matOf(const QImage &image);

/// `function` of the values that stand in the same place of each grid.
template <typename Function, typename First, typename... Others>
auto mapped(Function function, const Grid<First> &first, const Grid<Others> &...others)
{
    Grid<std::invoke_result_t<Function, First, Others...>> result(first.size());
    for (std::size_t index = 0; index < first.values().size(); ++index)
        result.values()[index] = function(first.values()[index], others.values()[index]...);
    return result;
}

/// Whatever the alpha of the pixels.
Labs labsOf(const QImage &image);

/// Each value becomes the mean of those about `radius` around it, counted by their weights.
Field blurred(const Field &values, const Field &weights, int radius);

/// The mean of each square of `side` × `side` values.
Field squareMeans(const Field &values, int side);

/// Smooths fur, cloth and grain of up to about `grain` pixels away, and keeps the edges of larger things.
void smoothTexture(QImage &image, int grain);

/// OpenCV's clustering draws on a generator that each thread keeps. This makes its results repeatable.
void resetClustering();

} // namespace gridwright
