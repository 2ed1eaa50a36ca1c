#pragma once

#include <QString>

namespace gridwright {

struct JavaNames
{
    QString file;      ///< That of the public class, which the compiler insists on.
    QString mainClass; ///< With its package.
};

JavaNames javaNamesIn(const QString &text);

} // namespace gridwright
