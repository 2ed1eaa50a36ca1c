#pragma once

#include "model/judge/interruption.h"
#include "model/judge/named_files.h"
#include "model/judge/toolchain.h"

#include <QTemporaryDir>

namespace gridwright {

/// What the user hands in.
using Submission = std::variant<Program, SourceCode>;

/// Runs a submission, from any thread. Source code, and a program that names `input.txt`, get a new scratch
/// folder for each run; none is left when this goes.
class TestBed
{
public:
    /// Locates or compiles it. Nothing else may be called unless this succeeds.
    Result<> prepare(const Submission &submission, const Stop &stop);

    const Build &build() const { return m_build; }
    QString scratchPath(const QString &name) const { return m_scratch.filePath(name); }

    /// The input is on standard input, in `input.txt`, and in the other files that the program names within
    /// its folder. An answer that it writes to a file ends its output.
    Result<ProgramRun> run(const QByteArray &input, Seconds timeout, const Stop &stop) const;
    /// The same for another build of the same source.
    Result<ProgramRun> runInstead(Program program, const QByteArray &input, Seconds timeout,
                                  const Stop &stop) const;

    /// A file that it names and cannot be given, if it then takes no notice of its input.
    std::optional<JudgeNote> missingFile(const QByteArray &input, Seconds timeout, const Stop &stop) const;
    /// What works here and would not at the judge, found by running it on this input as the judge would.
    std::vector<JudgeNote> notes(const QByteArray &input, Seconds timeout, const Stop &stop) const;

private:
    Result<> prepareCode(const SourceCode &code, const Stop &stop);
    Result<> prepareCommand(const Program &command);
    Result<ProgramRun> runWith(Program program, const QStringList &inputFiles, const QByteArray &input,
                               Seconds timeout, const Stop &stop) const;

    InterruptionGuard m_guard;
    QTemporaryDir m_scratch;
    Build m_build;
    SourceCode m_code;
    std::vector<NamedFile> m_files;
};

} // namespace gridwright
