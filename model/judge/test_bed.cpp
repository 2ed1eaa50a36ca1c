#include "model/judge/test_bed.h"

#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/judge/answer.h"

#include <QDirIterator>

namespace gridwright {

namespace {

Problem noScratch(const QTemporaryDir &folder)
{
    return {Tr::tr("cannot make a scratch folder: %1").arg(folder.errorString())};
}

bool isOneNumber(const QByteArray &text)
{
    return lastNumbers(text, 1) == QByteArrayList{text.trimmed()};
}

/// A program runs this deep in its scratch folder, which leaves room for `../data/input.txt`.
const QString workingFolder = QStringLiteral("work/here");

bool staysInScratch(const NamedFile &file)
{
    return !file.name.contains(u':') && !file.name.contains(u'\\') && !file.name.startsWith(u'/')
           && !file.name.startsWith(u'~')
           && !QDir::cleanPath(workingFolder + u'/' + file.name).startsWith(u"..");
}

/// Beside what it prints, a file is more often a log, unless it is named as the output and alone holds just a
/// number.
void takeAnswerFrom(const QFileInfo &file, ProgramRun &run)
{
    const Result<QByteArray> written = readFile(file.filePath(), programOutputLimit);
    if (written && !written->trimmed().isEmpty() && run.outputFile.isEmpty()
        && (run.output.trimmed().isEmpty()
            || (file.fileName().startsWith(u"out") && isOneNumber(*written) && !isOneNumber(run.output)))) {
        run.output += (run.output.isEmpty() ? "" : "\n") + *written;
        run.outputFile = file.fileName();
    }
}

} // namespace

Result<> TestBed::prepare(const Submission &submission, const Stop &stop)
{
    if (!m_scratch.isValid())
        return noScratch(m_scratch);
    const auto *code = std::get_if<SourceCode>(&submission);
    return code ? prepareCode(*code, stop) : prepareCommand(std::get<Program>(submission));
}

Result<> TestBed::prepareCode(const SourceCode &code, const Stop &stop)
{
    Result<Build> built = gridwright::build(code, m_scratch.path(), stop);
    if (!built)
        return built.error();
    m_build = *std::move(built);
    m_build.program.isInScratch = m_build.program.isLimited = true;
    m_files = filesNamedIn(code);
    m_code = code;
    return {};
}

Result<> TestBed::prepareCommand(const Program &command)
{
    const Result<Program> located = locateProgram(command);
    if (!located)
        return located.error();
    m_build.program = *located;
    m_build.program.isLimited = true;

    // A command stays in its own folder unless it needs the file, since its arguments may be relative paths.
    const QDir folder(command.folder);
    const auto namesInput = [&](const QString &word) {
        constexpr qint64 largest = qint64{16} << 20;
        const QFileInfo file(folder, word);
        const Result<QByteArray> bytes = file.isFile() ? readFile(file.filePath(), largest) : Problem{};
        return bytes && bytes->contains("input.txt");
    };
    QStringList &arguments = m_build.program.arguments;
    // Java looks for a class in the folder that it runs in, unless it is told another.
    if (QFileInfo(located->executable).baseName() == u"java" && namesInput(arguments.value(0) + ".class"))
        arguments = QStringList{"-cp", "."} + arguments;
    else if (std::ranges::none_of(QStringList{located->executable} + arguments, namesInput))
        return {};
    m_files = {{"input.txt"}};
    m_build.program.isInScratch = true;
    for (QString &argument : arguments) {
        if (!argument.isEmpty() && folder.exists(argument))
            argument = folder.absoluteFilePath(argument);
    }
    return {};
}

Result<ProgramRun> TestBed::run(const QByteArray &input, Seconds timeout, const Stop &stop) const
{
    const Program &program = m_build.program;
    return program.isInScratch ? runInstead(program, input, timeout, stop)
                               : runProgram(program, input, timeout, stop);
}

Result<ProgramRun> TestBed::runInstead(Program program, const QByteArray &input, Seconds timeout,
                                       const Stop &stop) const
{
    QStringList inputFiles{"input.txt"};
    for (const NamedFile &file : m_files) {
        // Such as `folder + "/input.txt"`.
        if (const NamedFile within{file.name.mid(file.name.startsWith(u'/') ? 1 : 0)};
            !file.isWritten && staysInScratch(within))
            inputFiles << within.name;
    }
    return runWith(std::move(program), inputFiles, input, timeout, stop);
}

Result<ProgramRun> TestBed::runWith(Program program, const QStringList &inputFiles, const QByteArray &input,
                                    Seconds timeout, const Stop &stop) const
{
    const QTemporaryDir scratch(m_scratch.filePath("run"));
    const QDir folder(scratch.filePath(workingFolder));
    if (!scratch.isValid() || !folder.mkpath("."))
        return noScratch(scratch);
    program.folder = folder.path();
    program.isInScratch = true;
    QMap<QString, QByteArray> contents;
    for (const QString &name : inputFiles)
        contents[QDir::cleanPath(folder.filePath(name))] = input;
    if (!m_build.script.isEmpty()) {
        contents[folder.filePath(m_build.script)] = m_code.text.toUtf8();
        contents[folder.filePath("dev/stdin")] = input; // At the judge, scripts run in the root folder.
    }
    for (const auto &[path, bytes] : contents.asKeyValueRange()) {
        folder.mkpath(QFileInfo(path).path());
        if (const Result<> written = writeScratchFile(path, bytes); !written)
            return written.error();
    }

    Result<ProgramRun> run = runProgram(program, input, timeout, stop);
    if (!run)
        return run;
    if (!m_build.script.isEmpty())
        run->errors = withUsersFileName(run->errors, folder.filePath(m_build.script), m_code);
    if (run->errors.contains("java.lang.OutOfMemoryError") || run->errors.contains("heap out of memory"))
        run->ending = ProgramRun::Ending::TooMuchMemory;
    for (QDirIterator files(scratch.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        if (program.isLimited && file.size() >= programFileLimit
            && run->ending != ProgramRun::Ending::Cancelled)
            run->ending = ProgramRun::Ending::FileTooLarge;
        else if (!contents.contains(file.filePath()))
            takeAnswerFrom(file, *run);
    }
    return run;
}

std::optional<JudgeNote> TestBed::missingFile(const QByteArray &input, Seconds timeout,
                                              const Stop &stop) const
{
    const auto foreign = std::ranges::find_if_not(m_files, staysInScratch);
    if (foreign == m_files.end())
        return std::nullopt;
    // Naming a file is not using it: the line may be meant for the author's machine alone.
    const Result<ProgramRun> with = run(input, timeout, stop);
    const Result<ProgramRun> without = run({}, timeout, stop);
    const bool complains =
        with && with->errors.contains(foreign->name.section(u'\\', -1).section(u'/', -1).toUtf8());
    const bool isConditional =
        m_code.text.section(u'\n', foreign->line - 2, foreign->line - 2).trimmed().startsWith(u"#if");
    if (!with || !without || with->output != without->output || with->errors != without->errors
        || (!complains && (isConditional || !with->errors.isEmpty())))
        return std::nullopt;
    return JudgeNote{foreign->isWritten ? JudgeNote::Kind::OutputFile : JudgeNote::Kind::InputFile,
                     foreign->name, foreign->line};
}

std::vector<JudgeNote> TestBed::notes(const QByteArray &input, Seconds timeout, const Stop &stop) const
{
    std::vector<JudgeNote> found = m_build.notes;
    const Result<ProgramRun> with = m_build.program.isInScratch ? run(input, timeout, stop) : Problem{};
    if (!with)
        return found;
    if (const auto read = std::ranges::find(m_files, false, &NamedFile::isWritten); read != m_files.end()) {
        const Result<ProgramRun> without = runWith(m_build.program, {}, input, timeout, stop);
        // A program that crashes either way shows it by complaining of the file.
        const auto complaints = [&](const ProgramRun &run) { return run.errors.count(read->name.toUtf8()); };
        if (without
            && (without->succeeded() != with->succeeded()
                || lastNumbers(without->output, 1) != lastNumbers(with->output, 1)
                || complaints(*without) > complaints(*with)))
            found.push_back({JudgeNote::Kind::InputFile, read->name, read->line});
    }
    if (!with->outputFile.isEmpty()) {
        const auto named = std::ranges::find_if(
            m_files, [&](const NamedFile &file) { return file.name.endsWith(with->outputFile); });
        found.push_back(
            {JudgeNote::Kind::OutputFile, with->outputFile, named == m_files.end() ? 0 : named->line});
    }
    return found;
}

} // namespace gridwright
