#pragma once

#include <QPageSize>
#include <QStringList>

/// What print-on-demand services bind, from their own guides; see docs/publishing.md.
namespace gridwright {

enum class Printer {
    Any,
    Kdp,
    Ingram,
    Lulu,
    Own, ///< No service, so any size and number of pages will do.
};

/// Stable, for the command line and for saving; in the order of Printer.
QStringList printerIds();
/// As it calls itself.
QString printerName(Printer printer);

/// Of a paperback.
struct Binding
{
    Printer printer = Printer::Any;
    QPageSize trim;
    int pages = 0;
    bool isCream = false;

    /// Translated: why the printer would not bind it. `Any` asks all three.
    QStringList objections() const;
    /// Each printer has its own paper. `Any` and `Own` have KDP's.
    double spineInches() const;
};

} // namespace gridwright
