#include "model/nonogram/puzzle/palette.h"

#include <algorithm>

namespace gridwright {

QColor readableOn(const QColor &fill)
{
    constexpr int middleGrey = 135;
    return brightness(fill.rgb()) > middleGrey ? Qt::black : Qt::white;
}

int colorDistance(QRgb first, QRgb second)
{
    const int red = qRed(first) - qRed(second);
    const int green = qGreen(first) - qGreen(second);
    const int blue = qBlue(first) - qBlue(second);
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

QRgb backdropFor(const std::vector<QRgb> &inks)
{
    constexpr int clearlyDifferent = 5000;
    return std::ranges::max({qRgb(255, 255, 255), qRgb(200, 218, 235), qRgb(128, 136, 148)}, {},
                            [&](QRgb backdrop) {
                                int closest = clearlyDifferent;
                                for (const QRgb ink : inks)
                                    closest = std::min(closest, colorDistance(ink, backdrop));
                                return closest;
                            });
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
