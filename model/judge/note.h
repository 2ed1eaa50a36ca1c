#pragma once

#include <QString>

namespace gridwright {

/// Something that Gridwright puts up with, and the real judge does not, or may not.
struct JudgeNote
{
    enum class Kind { DebugOutput, InputFile, OutputFile, JavaClass, LocalHeader, NewerJava };

    Kind kind = Kind::DebugOutput;
    QString name; ///< Of the file or the class.
    int line = 0; ///< 0 if it is not known.

    /// Part of the command line's contract.
    QString id() const;
    QString text() const;
    bool isRejected() const { return kind != Kind::NewerJava; }

    bool operator==(const JudgeNote &) const = default;
};

} // namespace gridwright
