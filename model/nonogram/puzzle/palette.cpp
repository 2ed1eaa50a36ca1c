#include "model/nonogram/puzzle/palette.h"

#include <algorithm>

namespace gridwright {

QColor readableOn(const QColor &fill)
{
    constexpr int middleGrey = 135;
    return brightness(fill.rgb()) > middleGrey ? Qt::black : Qt::white;
}

QImage pictureImage(const Picture &picture, const Palette &palette)
{
    std::vector<QRgb> colors{palette.background.rgb()};
    for (const QColor &ink : palette.inks)
        colors.push_back(ink.rgb());

    QImage image(picture.size(), QImage::Format_RGB32);
    for (int row = 0; row < picture.height(); ++row) {
        std::ranges::transform(picture.row(row), reinterpret_cast<QRgb *>(image.scanLine(row)),
                               [&](Ink ink) { return colors[ink]; });
    }
    return image;
}

} // namespace gridwright
