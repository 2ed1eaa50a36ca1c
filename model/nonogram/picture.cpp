#include "model/nonogram/picture.h"

namespace gridwright {

QChar inkLetter(Ink ink)
{
    return QChar(u'a' + ink - 1);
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

} // namespace gridwright
