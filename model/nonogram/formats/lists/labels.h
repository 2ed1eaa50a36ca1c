#pragma once

#include "model/grid/lines.h"

#include <QString>

namespace gridwright::formats::lists {

/// What a heading or a name says about the numbers under it.
struct Label
{
    enum class Kind { Other, Lines, Width, Height, Picture, Givens, Title, Author };

    Kind kind = Kind::Other;
    Axis axis = Axis::Row; ///< Of Lines.
    bool isSure = true;    ///< Not so for “x” or “vertical”, which people use both ways, nor for a “grid”.
    bool isBare = true;    ///< It has no other words, as “the top hat” has.

    bool namesLines() const { return kind == Kind::Lines && isSure; }
    /// The lines that a number under this name counts, such as the columns for “width”.
    std::optional<Axis> countedAxis() const;

    bool operator==(const Label &) const = default;
};

/// Only whole words count, also those of camelCase and snake_case, and compounds such as “rowclues”.
Label labelOf(QStringView name);
/// Such as “hints”.
bool isClueLabel(const QString &name);

} // namespace gridwright::formats::lists
