#pragma once

#include <QString>

namespace gridwright {

/// Something that Gridwright puts up with, and the real judge does not.
struct JudgeNote
{
    enum class Kind { DebugOutput, InputFile, OutputFile, JavaClass };

    Kind kind = Kind::DebugOutput;
    QString name; ///< Of the file or the class.

    /// Part of the command line's contract.
    QString id() const;
    QString text() const;

    bool operator==(const JudgeNote &) const = default;
};

} // namespace gridwright
