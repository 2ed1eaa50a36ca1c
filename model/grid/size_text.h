#pragma once

#include <QSize>
#include <QString>

namespace gridwright {

/// Such as "30 × 20", the width first.
inline QString sizeText(QSize size)
{
    return QStringLiteral("%1 × %2").arg(size.width()).arg(size.height());
}

} // namespace gridwright
