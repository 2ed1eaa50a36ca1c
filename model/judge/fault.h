#pragma once

#include <QString>

#include <optional>

namespace gridwright {

/// From 1, with both ends.
struct LineRange
{
    int first = 0;
    int last = 0;

    int length() const { return last - first + 1; }
    bool contains(int line) const { return line >= first && line <= last; }
    bool operator==(const LineRange &) const = default;
};

/// What was seen to go wrong in a program, and where.
struct Fault
{
    QString text;
    std::optional<LineRange> lines;
    int namedLine = 0; ///< The one that the text names, if any.
};

} // namespace gridwright
