#include "tests/support/pictures.h"

namespace gridwright::test {

Picture drawn(const QString &rows)
{
    const QStringList lines = rows.split(u'/');
    Picture picture(QSize(static_cast<int>(lines.first().size()), static_cast<int>(lines.size())));
    forEachCell(picture.area(), [&](Cell cell) {
        const char16_t symbol = lines[cell.row][cell.column].unicode();
        if (symbol != u'.')
            picture[cell] = static_cast<Ink>(symbol == u'#' ? 1 : symbol - u'a' + 1);
    });
    return picture;
}

QString drawing(const Picture &picture)
{
    return pictureRows(picture, picture.isEmpty() ? 1 : std::ranges::max(picture.values())).join(u'/');
}

Picture randomPicture(Random &random, QSize size, int inkCount, double density)
{
    Picture picture(size);
    for (Ink &ink : picture.values())
        ink = random.chance(density) ? static_cast<Ink>(random.between(1, inkCount)) : backgroundInk;
    return picture;
}

Palette paletteOf(int inkCount)
{
    Palette palette;
    for (int ink = 1; ink < inkCount; ++ink)
        palette.inks << QColor(QColor::fromHsv(360 * (ink - 1) / inkCount, 220, 210).rgb());
    return palette;
}

} // namespace gridwright::test
