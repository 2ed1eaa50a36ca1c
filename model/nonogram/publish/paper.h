#pragma once

#include <QPageSize>
#include <QStringList>

#include <optional>

namespace gridwright {

/// The papers and trim sizes to choose from.
QStringList usualPapers();

/// The usual sizes of a puzzle book.
QStringList usualTrims();

/// One of those names, `WxHin` or `WxHmm`, in any letter case, with sides from 3 to 48 inches.
std::optional<QPageSize> paperNamed(const QString &name);

/// A name that paperNamed() takes.
QString nameOfPaper(const QPageSize &paper);

/// Letter where the system's country uses it, otherwise A4.
QPageSize localPageSize();

} // namespace gridwright
