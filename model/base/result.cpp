#include "model/base/result.h"

namespace gridwright {

QString Problem::describe(const QString &file) const
{
    if (line > 0)
        return QStringLiteral("%1:%2: %3").arg(file, QString::number(line), cause);
    return QStringLiteral("%1: %2").arg(file, cause);
}

} // namespace gridwright
