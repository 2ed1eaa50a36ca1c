#include "model/nonogram/imaging/fields.h"

#include "model/nonogram/imaging/colors.h"
#include "model/nonogram/puzzle/look_alikes.h"

namespace gridwright {

namespace {

/// Sums along the rows, and turns the result so that the next call sums the other way.
Field sumsAcross(const Field &values, int radius)
{
    Field sums(values.size().transposed());
    for (int row = 0; row < values.height(); ++row) {
        const std::span<const float> line = values.row(row);
        double sum = 0;
        for (int column = -radius; column < values.width(); ++column) {
            sum += (column + radius < values.width() ? line[column + radius] : 0)
                   - (column > radius ? line[column - radius - 1] : 0);
            if (column >= 0)
                sums[{column, row}] = static_cast<float>(sum / (2 * radius + 1));
        }
    }
    return sums;
}

} // namespace

Grid<QVector3D> labsOf(const QImage &image)
{
    Grid<QVector3D> labs(image.size());
    std::ranges::transform(pixelsOf(image), labs.values().begin(), labOf);
    return labs;
}

Field blurred(const Field &values, const Field &weights, int radius)
{
    // Two boxes each way are round enough.
    const auto spread = [radius](Field field) {
        for (int pass = 0; pass < 4; ++pass)
            field = sumsAcross(field, radius);
        return field;
    };
    return mapped([](float sum, float weight, float own) { return weight > 1e-3F ? sum / weight : own; },
                  spread(mapped(std::multiplies(), values, weights)), spread(weights), values);
}

Field squareMeans(const Field &values, int side)
{
    Field means(values.size() / side);
    forEachCell(values.area(), [&](Cell cell) {
        means[{cell.row / side, cell.column / side}] += values[cell] / static_cast<float>(side * side);
    });
    return means;
}

} // namespace gridwright
