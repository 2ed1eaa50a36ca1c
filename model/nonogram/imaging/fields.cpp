#include "model/nonogram/imaging/fields.h"

#include "model/nonogram/imaging/colors.h"
#include "model/nonogram/puzzle/look_alikes.h"

#include <opencv2/imgproc.hpp>

namespace gridwright {

cv::Mat matOf(const QImage &image)
{
    return {image.height(), image.width(), CV_8UC(image.depth() / 8), const_cast<uchar *>(image.constBits()),
            static_cast<std::size_t>(image.bytesPerLine())};
}

Labs labsOf(const QImage &image)
{
    Labs labs(image.size());
    std::ranges::transform(pixelsOf(image), labs.values().begin(), labOf);
    return labs;
}

Field blurred(const Field &values, const Field &weights, int radius)
{
    // Two boxes are round enough, and take no longer for a wide radius.
    const auto spread = [size = cv::Size(2 * radius + 1, 2 * radius + 1)](Field field) {
        for (int pass = 0; pass < 2; ++pass)
            cv::blur(matOf(field), matOf(field), size, {-1, -1}, cv::BORDER_CONSTANT);
        return field;
    };
    return mapped([](float sum, float weight, float own) { return weight > 1e-3F ? sum / weight : own; },
                  spread(mapped(std::multiplies(), values, weights)), spread(weights), values);
}

Field squareMeans(const Field &values, int side)
{
    Field means(values.size() / side);
    cv::resize(matOf(values), matOf(means), {means.width(), means.height()}, 0, 0, cv::INTER_AREA);
    return means;
}

void smoothTexture(QImage &image, int grain)
{
    constexpr int passes = 3;
    constexpr double likeShade = 70; // Summed over the three channels.
    image.detach();
    cv::Mat colors;
    cv::cvtColor(matOf(image), colors, cv::COLOR_BGRA2BGR);
    for (int pass = 0; pass < passes; ++pass)
        cv::bilateralFilter(colors.clone(), colors, grain + 1, likeShade, grain);
    cv::mixChannels(std::vector{colors}, std::vector{matOf(image)}, {0, 0, 1, 1, 2, 2});
}

void resetClustering()
{
    cv::setRNGSeed(1);
}

} // namespace gridwright
