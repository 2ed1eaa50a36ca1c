#pragma once

#include "model/nonogram/puzzle/picture.h"

#include <QColor>
#include <QImage>
#include <QList>
#include <QMap>

namespace gridwright {

/// The background and at least one ink. The default is black on white.
struct Palette
{
    QColor background = Qt::white;
    QList<QColor> inks = {Qt::black};
    QMap<Ink, QString> names; ///< Of the inks that the author has named; never empty strings.

    int inkCount() const { return static_cast<int>(inks.size()); }
    QColor color(Ink ink) const { return ink == backgroundInk ? background : inks[ink - 1]; }

    bool operator==(const Palette &) const = default;
};

/// From 0 to 255.
constexpr int brightness(QRgb color)
{
    return (299 * qRed(color) + 587 * qGreen(color) + 114 * qBlue(color) + 500) / 1000;
}

/// Black or white, whichever reads better on `fill`.
QColor readableOn(const QColor &fill);

/// A squared distance, weighted by how much the eye makes of each channel.
int colorDistance(QRgb first, QRgb second);

/// The colour that stands for transparency: white, unless an ink would vanish on it.
QRgb backdropFor(const std::vector<QRgb> &inks);

/// A pixel per cell.
QImage pictureImage(const Picture &picture, const Palette &palette);

} // namespace gridwright
