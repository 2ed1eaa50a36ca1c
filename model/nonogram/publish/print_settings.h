#pragma once

#include "model/nonogram/publish/sheet.h"

#include <QJsonObject>

namespace gridwright {

/// What the user chooses for printing, and a collection keeps.
struct PrintSettings
{
    SheetOptions sheets;
    bool difficulty = true;
    QString
        author; ///< With `copyright`, for the puzzles that have none. Neither is stored with the settings.
    QString copyright;

    /// Takes what `stored` has over these; see docs/formats.md.
    PrintSettings overlaidWith(const QJsonObject &stored) const;
    /// Keeps the keys of `stored` that a later version added.
    QJsonObject storedIn(QJsonObject stored) const;
};

} // namespace gridwright
