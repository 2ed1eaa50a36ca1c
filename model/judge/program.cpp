#include "model/judge/program.h"

#include "model/base/tr.h"
#include "model/judge/interruption.h"
#include "model/judge/process_tree.h"
#include "model/judge/source_code.h"

#include <QDir>
#include <QEventLoop>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryFile>
#include <QTimer>

namespace gridwright {

using namespace std::chrono_literals;

namespace {

constexpr qsizetype keptErrorBytes = 8192;

bool namesItsInterpreter(const QFileInfo &script)
{
    QFile file(script.filePath());
    return script.isExecutable() && file.open(QIODevice::ReadOnly) && file.read(2) == "#!";
}

/// Such as "ruby", for a script that the system cannot run by itself; otherwise empty.
QString interpreterFor(const QString &path)
{
    static const QHash<QString, QString> interpreters{
        {"rb", "ruby"}, {"php", "php"}, {"pl", "perl"}, {"lua", "lua"}, {"sh", "sh"}};
    const QFileInfo file(path);
    return namesItsInterpreter(file) ? QString() : interpreters.value(file.suffix().toLower());
}

/// What to do instead, if the file is source code that the system cannot run.
std::optional<Problem> sourceCodeProblem(const QFileInfo &file, const QString &name)
{
    const QStringList compiled{"cs", "go", "rs", "kt", "swift", "pas", "d"};
    const QString suffix = file.suffix().toLower();
    if (!file.isFile() || namesItsInterpreter(file))
        return std::nullopt;
    if (languageOfName(name))
        return Problem{
            Tr::tr("“%1” is source code, not a program; test it with: gridwright judge %1").arg(name)};
    if (const QString interpreter = interpreterFor(file.filePath()); !interpreter.isEmpty()) {
        return Problem{Tr::tr("“%1” is source code, not a program; put its interpreter first, as in: %2 %1")
                           .arg(name, interpreter)};
    }
    if (compiled.contains(suffix))
        return Problem{Tr::tr("“%1” is source code, not a program; compile it and use the result").arg(name)};
    return std::nullopt;
}

QProcessEnvironment environmentOf(const Program &program)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (program.isInScratch) {
        for (const char *name : {"TMPDIR", "TMP", "TEMP"})
            environment.insert(QString::fromLatin1(name), QDir::toNativeSeparators(program.folder));
    }
    if (!program.toolFolder.isEmpty()) {
        environment.insert("PATH", QDir::toNativeSeparators(program.toolFolder) + QDir::listSeparator()
                                       + environment.value("PATH"));
    }
    return environment;
}

} // namespace

Result<Program> locateProgram(Program program)
{
    const QString name = program.executable;
    if (name.isEmpty())
        return Problem{Tr::tr("no program was given")};
    const QDir folder(program.folder);
    if (!folder.exists())
        return Problem{Tr::tr("the folder “%1” does not exist").arg(program.folder)};

    const QFileInfo file(folder.absoluteFilePath(name));
    if (const auto problem = sourceCodeProblem(file, name))
        return *problem;
    const bool isPath = QDir::fromNativeSeparators(name).contains(u'/');
    program.executable = QStandardPaths::findExecutable(isPath ? file.filePath() : name);
    if (!program.executable.isEmpty())
        return program;

    if (const QString first = name.section(u' ', 0, 0);
        !file.exists() && first != name && locateProgram({first, {}, program.folder})) {
        return Problem{Tr::tr("the program “%1” was not found; for “%2” with arguments, leave out the quotes")
                           .arg(name, first)};
    }
    if (!file.exists())
        return Problem{Tr::tr("the program “%1” was not found").arg(name)};
    if (file.isDir())
        return Problem{Tr::tr("“%1” is a folder, not a program").arg(name)};
    if (!file.isExecutable())
        return Problem{Tr::tr("“%1” is not an executable file").arg(name)};
    return Problem{Tr::tr("“%1” is not on the PATH; for the file in this folder, write ./%1").arg(name)};
}

Result<ProgramRun> runProgram(const Program &program, const QByteArray &input, Seconds timeout,
                              const Stop &stop, ErrorChannel errors)
{
    // An event loop, because QProcess's own waits neither notice a stop nor end while output keeps coming.
    QEventLoop loop;
    ProgramRun run;
    std::optional<ProgramRun::Ending> ending;
    const auto end = [&](ProgramRun::Ending how) { ending = ending.value_or(how); };

    const InterruptionGuard guard;
    // Programs ask for the size of their input, or map it into memory, which a pipe does not allow.
    QTemporaryFile inputFile;
    if (!inputFile.open() || inputFile.write(input) != input.size() || !inputFile.flush())
        return Problem{Tr::tr("cannot make a scratch file: %1").arg(inputFile.errorString())};
    QProcess process;
    process.setStandardInputFile(inputFile.fileName());
    ProcessTree tree(process, program.isLimited ? std::optional(programFileLimit) : std::nullopt);
    QObject::connect(&process, &QProcess::readyReadStandardOutput, &loop, [&] {
        run.output += process.readAllStandardOutput().left(programOutputLimit + 1 - run.output.size());
        if (run.output.size() > programOutputLimit)
            end(ProgramRun::Ending::TooMuchOutput);
    });
    QObject::connect(&process, &QProcess::readyReadStandardError, &loop, [&] {
        // Java names its exception first, and Python last.
        run.errors += process.readAllStandardError();
        if (const qsizetype excess = run.errors.size() - keptErrorBytes; excess > 0)
            run.errors.remove(run.errors.lastIndexOf('\n', keptErrorBytes / 4) + 1, excess);
    });
    QObject::connect(&process, &QProcess::finished, &loop, [&](int code, QProcess::ExitStatus status) {
        run.code = code;
        if (status != QProcess::NormalExit && ProcessTree::meansFileTooLarge(code))
            end(ProgramRun::Ending::FileTooLarge);
        end(status == QProcess::NormalExit ? ProgramRun::Ending::Exited : ProgramRun::Ending::Killed);
    });

    process.setWorkingDirectory(program.folder);
    if (errors == ErrorChannel::WithOutput)
        process.setProcessChannelMode(QProcess::MergedChannels);
    process.setProcessEnvironment(environmentOf(program));
    process.start(program.executable, program.arguments);
    tree.adopt();
    if (!process.waitForStarted()) {
        const QString cause =
            namesItsInterpreter(QFileInfo(program.executable))
                ? Tr::tr("its #! line names no existing program, or has a Windows line ending (CRLF)")
                : process.errorString();
        return Problem{Tr::tr("cannot start “%1”: %2").arg(program.executable, cause)};
    }

    const auto start = std::chrono::steady_clock::now();
    // It only wakes the loop. Checks in a slot would never run once the application is being destroyed.
    QTimer watch;
    watch.start(10ms);
    while (!ending) {
        loop.processEvents(QEventLoop::WaitForMoreEvents);
        run.elapsed = std::chrono::steady_clock::now() - start;
        if (stop.requested() || InterruptionGuard::isInterrupted())
            end(ProgramRun::Ending::Cancelled);
        else if (!ending && (tree.cpuTime() > timeout || run.elapsed > 5 * timeout + 1s))
            end(ProgramRun::Ending::TimedOut);
        else if (!ending && program.isLimited && tree.memory() > programMemoryLimit)
            end(ProgramRun::Ending::TooMuchMemory);
    }

    run.ending = *ending;
    tree.kill();
    process.waitForFinished();
    return run;
}

} // namespace gridwright
