#pragma once

#include "model/base/result.h"

#include <QColor>
#include <QMap>

#include <array>

namespace gridwright {

/// Clues as far as they have been typed, which may make no puzzle yet.
struct ClueDraft
{
    std::array<QString, 2> lists; ///< By Axis.
    QString title;
    QMap<QChar, QColor> colors; ///< Those that the user chose, by the letter typed for the ink.

    bool operator==(const ClueDraft &) const = default;
};

/// Our own format for these; see docs/stored-files.md.
QByteArray writeClueDraft(const ClueDraft &draft);
bool isClueDraft(const QByteArray &bytes);
Result<ClueDraft> readClueDraft(const QByteArray &bytes);

} // namespace gridwright
