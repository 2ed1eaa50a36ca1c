#include "model/nonogram/puzzle/ink_names.h"

#include "model/base/tr.h"

namespace gridwright {

namespace {

QString greyName(int value)
{
    if (value < 60)
        return Tr::tr("black");
    if (value < 170)
        return Tr::tr("grey");
    return value < 235 ? Tr::tr("light grey") : Tr::tr("white");
}

} // namespace

QString colorName(const QColor &color)
{
    const int hue = color.hsvHue();
    if (color.hsvSaturation() < 30 || color.value() < 60)
        return greyName(color.value());
    const bool dark = color.value() < 140;
    const bool pale = !dark && color.hsvSaturation() < 125;
    if (hue < 14 || hue >= 340)
        return dark ? Tr::tr("dark red") : pale ? Tr::tr("pink") : Tr::tr("red");
    if (hue < 42)
        return color.value() < 185 ? Tr::tr("brown") : pale ? Tr::tr("beige") : Tr::tr("orange");
    if (hue < 70)
        return color.value() < 170 ? Tr::tr("olive") : Tr::tr("yellow");
    if (hue < 165)
        return dark ? Tr::tr("dark green") : pale ? Tr::tr("light green") : Tr::tr("green");
    if (hue < 190)
        return Tr::tr("turquoise");
    if (hue < 258)
        return dark ? Tr::tr("dark blue") : pale ? Tr::tr("light blue") : Tr::tr("blue");
    return hue < 310 || dark ? Tr::tr("purple") : Tr::tr("pink");
}

void nameInk(Palette &palette, Ink ink, const QString &name)
{
    if (const QString line = name.simplified(); line.isEmpty())
        palette.names.remove(ink);
    else
        palette.names.insert(ink, line);
}

QString inkText(const Palette &palette, Ink ink)
{
    const auto nameOf = [&palette](Ink each) {
        const QString name = palette.names.value(each).simplified();
        return name.isEmpty() ? colorName(palette.color(each)) : name;
    };
    QString name = nameOf(ink);
    for (Ink other = 1; other <= palette.inkCount(); ++other) {
        if (other != ink && nameOf(other).compare(name, Qt::CaseInsensitive) == 0)
            return Tr::tr("%1 (%2)").arg(name, inkLetter(ink));
    }
    return name;
}

} // namespace gridwright
