#pragma once

#include <QStringList>

namespace gridwright {

/// The full paths of the compilers or interpreters of these names, in the order of the names. They are looked
/// for on the PATH and, on Windows, where their installers put them without adding to the PATH.
QStringList findTools(const QStringList &names);

} // namespace gridwright
