#include "model/nonogram/puzzle/picture.h"

namespace gridwright {

QChar inkLetter(Ink ink)
{
    return QChar(u'a' + ink - 1);
}

Picture inOneInk(Picture picture)
{
    for (Ink &ink : picture.values())
        ink = std::min<Ink>(ink, 1);
    return picture;
}

QStringList pictureRows(const Picture &picture, int inkCount)
{
    QStringList rows(picture.height(), QString(picture.width(), u'.'));
    forEachCell(picture.area(), [&](Cell cell) {
        if (picture[cell] != backgroundInk)
            rows[cell.row][cell.column] = inkCount == 1 ? QChar(u'#') : inkLetter(picture[cell]);
    });
    return rows;
}

QString judgeInput(const Picture &picture)
{
    return QStringLiteral("%1 %2\n").arg(picture.height()).arg(picture.width())
           + pictureRows(picture, 1).join(u'\n') + u'\n';
}

} // namespace gridwright
