#pragma once

#include <QCoreApplication>

namespace gridwright {

/// The translation context of all code that is not a QObject.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(gridwright)
};

} // namespace gridwright
