#pragma once

#include "model/base/result.h"
#include "model/nonogram/publish/booklet.h"

namespace gridwright {

/// One way to publish, for the window and the command line alike.
struct Exporter
{
    enum class Scope {
        Pages,   ///< All puzzles, laid out as a Booklet.
        Cover,   ///< That of a book of all puzzles.
        Puzzles, ///< All puzzles.
        One,     ///< The first puzzle alone.
    };

    QString id; ///< The extension, or else the option that chooses it over the one with that id.
    QString extension;
    QString name; ///< Translated, for a menu.
    Scope scope = Scope::Pages;
    /// On any thread.
    Result<QByteArray> (*write)(const Edition &, const Stop &, const Progress &) = nullptr;

    /// What to tell the user before writing.
    QList<Flaw> flawsOf(const Edition &edition) const;
};

/// PDF first, which is also what a printer gets.
QList<Exporter> allExporters();

} // namespace gridwright
