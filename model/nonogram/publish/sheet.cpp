#include "model/nonogram/publish/sheet.h"

#include <QLocale>

namespace gridwright {

QPageSize localPageSize()
{
    constexpr std::array letterCountries{QLocale::UnitedStates, QLocale::Canada,    QLocale::Mexico,
                                         QLocale::Chile,        QLocale::Colombia,  QLocale::Venezuela,
                                         QLocale::CostaRica,    QLocale::Guatemala, QLocale::Philippines};
    const bool letter = std::ranges::count(letterCountries, QLocale::system().territory()) > 0;
    return QPageSize(letter ? QPageSize::Letter : QPageSize::A4);
}

} // namespace gridwright
