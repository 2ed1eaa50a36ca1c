#include "model/nonogram/puzzle/look_alikes.h"

#include <algorithm>
#include <cmath>

namespace gridwright {

namespace {

using Matrix = std::array<QVector3D, 3>;

// Machado, Oliveira and Fernandes (2009), at full severity; they act on linear RGB.
constexpr Matrix protanopia{{{0.152286F, 1.052583F, -0.204868F},
                             {0.114503F, 0.786281F, 0.099216F},
                             {-0.003882F, -0.048116F, 1.051998F}}};
constexpr Matrix deuteranopia{{{0.367322F, 0.860646F, -0.227968F},
                               {0.280085F, 0.672501F, 0.047413F},
                               {-0.011820F, 0.042940F, 0.968881F}}};
// Linear sRGB to XYZ, scaled so that white is (1, 1, 1).
constexpr Matrix toXyz{
    {{0.43395F, 0.37621F, 0.18984F}, {0.21267F, 0.71516F, 0.07217F}, {0.01776F, 0.10948F, 0.87276F}}};

QVector3D applied(const Matrix &matrix, QVector3D color)
{
    const auto row = [&](int index) {
        return std::clamp(QVector3D::dotProduct(matrix[index], color), 0.0F, 1.0F);
    };
    return {row(0), row(1), row(2)};
}

QVector3D linear(QRgb color)
{
    static const std::array<float, 256> channel = [] {
        std::array<float, 256> table{};
        for (int level = 0; float &entry : table) {
            const float value = static_cast<float>(level++) / 255;
            entry = value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
        }
        return table;
    }();
    return {channel[qRed(color)], channel[qGreen(color)], channel[qBlue(color)]};
}

QVector3D lab(QVector3D linearRgb)
{
    const QVector3D xyz = applied(toXyz, linearRgb);
    const auto curve = [](float value) {
        return value > 0.008856F ? std::cbrt(value) : 7.787F * value + 16.0F / 116;
    };
    const float y = curve(xyz.y());
    return {116 * y - 16, 500 * (curve(xyz.x()) - y), 200 * (y - curve(xyz.z()))};
}

/// Small cells, far apart on a sheet, need much more than a just noticeable difference.
double minDistance(Vision vision)
{
    return vision == Vision::Greyscale ? 7 : 15;
}

} // namespace

QVector3D labOf(QRgb color)
{
    return lab(linear(color));
}

double perceivedDistance(const QColor &first, const QColor &second, Vision vision)
{
    const QVector3D one = linear(first.rgb());
    const QVector3D other = linear(second.rgb());
    if (vision == Vision::RedGreenBlind) {
        const auto distanceWith = [&](const Matrix &eye) {
            return (lab(applied(eye, one)) - lab(applied(eye, other))).length();
        };
        return std::min(distanceWith(protanopia), distanceWith(deuteranopia));
    }
    const QVector3D difference = lab(one) - lab(other);
    return vision == Vision::Greyscale ? std::abs(difference.x()) : difference.length();
}

std::optional<Vision> findConfusingVision(const QColor &first, const QColor &second)
{
    for (const Vision vision : {Vision::Full, Vision::RedGreenBlind, Vision::Greyscale}) {
        if (perceivedDistance(first, second, vision) < minDistance(vision))
            return vision;
    }
    return std::nullopt;
}

QList<LookAlike> lookAlikes(const Palette &palette)
{
    QList<LookAlike> found;
    for (int number = 1; number <= palette.inkCount(); ++number) {
        const auto second = static_cast<Ink>(number);
        for (Ink first = backgroundInk; first < second; ++first) {
            if (const auto vision = findConfusingVision(palette.color(first), palette.color(second)))
                found.append({first, second, *vision});
        }
    }
    std::ranges::stable_sort(found, {}, &LookAlike::vision);
    return found;
}

} // namespace gridwright
