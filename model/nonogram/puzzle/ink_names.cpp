#include "model/nonogram/puzzle/ink_names.h"

#include "model/base/tr.h"

namespace gridwright {

void nameInk(Palette &palette, Ink ink, const QString &name)
{
    if (const QString line = name.simplified(); line.isEmpty())
        palette.names.remove(ink);
    else
        palette.names.insert(ink, line);
}

QString inkText(const Palette &palette, Ink ink)
{
    const QString name = palette.names.value(ink).simplified();
    return name.isEmpty() ? Tr::tr("ink %1").arg(inkLetter(ink))
                          : Tr::tr("ink %1 (%2)").arg(inkLetter(ink), name);
}

} // namespace gridwright
