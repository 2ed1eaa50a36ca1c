#pragma once

#include "model/judge/note.h"
#include "model/judge/program.h"
#include "model/judge/source_code.h"

namespace gridwright {

/// Source code that is ready to run.
struct Build
{
    Program program;
    /// A script's file, to be put into the folder that it runs in; empty for compiled code.
    QString script;
    /// For C and C++: the compiler, with the source file and the options that any build of it needs.
    Program compiler;
    std::vector<JudgeNote> notes;
};

/// Compiles the code in `folder` as the judge does, or checks a script's syntax. The problem is the
/// compiler's message, or names the tool that is missing.
Result<Build> build(const SourceCode &code, const QString &folder, const Stop &stop);

/// Copies one of `resources/tracers` into `folder`, and gives its path there.
Result<QString> unpackHelper(const QString &name, const QString &folder, const QByteArray &addition = {});

/// A tool's message about `copy`, the scratch file that holds the code, as one about the user's own file.
QByteArray withUsersFileName(QByteArray message, const QString &copy, const SourceCode &code);

} // namespace gridwright
