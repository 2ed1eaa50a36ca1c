#pragma once

#include "model/base/result.h"
#include "model/nonogram/puzzle/palette.h"

namespace gridwright {

/// A colour of a palette file. The name may be empty.
struct NamedColor
{
    QColor color;
    QString name;

    bool operator==(const NamedColor &) const = default;
};

/// A GIMP palette if it starts as one, and otherwise a list of hex colours. Never empty.
Result<QList<NamedColor>> readPalette(const QByteArray &bytes);

/// The inks, without the background. Only a GIMP palette holds their names.
QByteArray gimpPalette(const Palette &palette, const QString &title);
QByteArray hexPalette(const Palette &palette);

/// Adds the colours that `palette` lacks, and names its unnamed inks. Returns how many found no room.
int addColors(Palette &palette, const QList<NamedColor> &colors);

} // namespace gridwright
