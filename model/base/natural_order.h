#pragma once

#include <QCollator>

namespace gridwright {

/// The order in which people sort names: "Owl 2" comes before "owl 10".
inline QCollator naturalOrder()
{
    // The C locale knows nothing of numbers.
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    collator.setCaseSensitivity(Qt::CaseInsensitive);
    return collator;
}

} // namespace gridwright
