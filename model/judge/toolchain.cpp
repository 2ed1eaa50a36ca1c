#include "model/judge/toolchain.h"

#include "model/base/files.h"
#include "model/base/text_lines.h"
#include "model/base/tr.h"
#include "model/judge/java_names.h"
#include "model/judge/tools.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace gridwright {

namespace {

/// Windows comes with a `python` that only points to its store, and `py` may find no Python to start.
bool isStandIn(const ProgramRun &run)
{
    return run.ending == ProgramRun::Ending::Exited && (run.code == 9009 || run.code == 103);
}

/// As Python, the compilers and Node.js name it. 0 if they name none.
int firstErrorLine(const QString &message, const QString &file)
{
    const QRegularExpression place(QRegularExpression::escape(file)
                                   + R"((?|", line (\d+)|:(\d+)(?::\d+)?: (?:fatal )?error|:(\d+)\R))");
    return place.match(message).captured(1).toInt();
}

class Builder
{
public:
    Builder(const SourceCode &code, const QString &folder, const Stop &stop)
        : m_code(code), m_folder(folder), m_stop(stop)
    {}

    /// A text can pass for either of C and C++, and compile only as the other.
    Result<Build> native() const
    {
        const bool isC = m_code.language == SourceLanguage::C;
        const Result<Build> first = nativeAs(isC);
        const Result<Build> second = !first && m_code.isGuessed ? nativeAs(!isC) : first;
        return second ? second : first;
    }

    Result<Build> nativeAs(bool isC) const
    {
        const QStringList compilers =
            isC ? QStringList{"gcc", "clang", "cc"} : QStringList{"g++", "clang++", "c++"};
        const QString file = isC ? "solution.c" : "solution.cpp";
        const QString executable = "solution.exe";
        static const QRegularExpression ownHeader(R"re(^\h*#\h*include\h*"([^"]+)")re",
                                                  QRegularExpression::MultilineOption);
        QList<QStringList> attempts{{isC ? "-std=gnu11" : "-std=gnu++17"}};
        if (!isC)
            attempts << QStringList{"-std=gnu++20"};
        const qsizetype asAtTheJudge = attempts.size();
        std::optional<JudgeNote> header;
        for (const QRegularExpressionMatch &match : ownHeader.globalMatch(m_code.text)) {
            if (!header && !m_code.path.isEmpty() && QFileInfo(m_code.path).dir().exists(match.captured(1)))
                header = {JudgeNote::Kind::LocalHeader, match.captured(1), lineAt(match.capturedStart())};
        }
        for (qsizetype index = 0; header && index < asAtTheJudge; ++index)
            attempts << attempts[index] + QStringList{"-iquote", QFileInfo(m_code.path).path()};

        Problem problem;
        for (qsizetype index = 0; index < attempts.size(); ++index) {
            const QStringList options = attempts[index] + QStringList{"-w", "-DONLINE_JUDGE", "-DBOJ", file};
            const Result<Compiled> compiled =
                compile(compilers, file, options + QStringList{"-O2", "-o", executable, "-lm"});
            if (compiled) {
                const QString tools = compiled->tool.path();
                return Build{.program = {.executable = m_folder.filePath(executable), .toolFolder = tools},
                             .compiler = {compiled->tool.filePath(), options, m_folder.path(), tools, true},
                             .notes = index < asAtTheJudge ? std::vector<JudgeNote>() : std::vector{*header}};
            }
            problem = compiled.error();
        }
        return problem;
    }

    Result<Build> java() const
    {
        const JavaNames names = javaNamesIn(m_code.text);
        const QString file = names.file + ".java";
        const QStringList options{"-J-XX:-UsePerfData",
                                  "-J-Dfile.encoding=UTF-8",
                                  "-encoding",
                                  "UTF-8",
                                  "-nowarn",
                                  "-g",
                                  "-d",
                                  ".",
                                  file};
        std::vector<JudgeNote> notes;
        Result<Compiled> compiled = compile({"javac"}, file, QStringList{"--release", "11"} + options);
        if (!compiled) {
            // A compiler older than 11 has failed on the option, and not on the code.
            if (compiled.error().cause.contains(u".java:"))
                notes.push_back({JudgeNote::Kind::NewerJava});
            compiled = compile({"javac"}, file, options);
        }
        if (names.mainClass != u"Main") {
            const QString last = QRegularExpression::escape(names.mainClass.section(u'.', -1));
            const qsizetype place = m_code.text.indexOf(QRegularExpression(
                R"(^\h*package\h|^[\h\w]*\bclass\h+)" + last, QRegularExpression::MultilineOption));
            notes.push_back({JudgeNote::Kind::JavaClass, names.mainClass, place < 0 ? 0 : lineAt(place)});
        }
        if (!compiled)
            return compiled.error();
        // The compiler's own machine: the first on the PATH may be an older one, which refuses its classes.
        const QString machine = QStandardPaths::findExecutable(
            "java", {QFileInfo(compiled->tool.canonicalFilePath()).path(), compiled->tool.path()});
        if (machine.isEmpty())
            return missing({"java"});
        // One thread for the collector and the quick compiler alone: their time counts as the program's.
        return Build{.program = {machine,
                                 {"-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData",
                                  "-Xss64m", "-Xmx1024m", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8",
                                  "-Dstderr.encoding=UTF-8", "-DONLINE_JUDGE=1", "-cp",
                                  m_folder.path() + QDir::listSeparator() + u'.', names.mainClass}},
                     .notes = notes};
    }

    Result<Build> python() const
    {
        // It prints its own path, since what is on the PATH is often a launcher that is slower than the run.
        const QString file = "solution.py";
        const QString check =
            "import sys; sys.tracebacklimit = 0; "
            "compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";
        const Result<Compiled> compiled =
            compile({"py", "python3", "python"}, file, {"-W", "ignore", "-X", "utf8", "-c", check, file});
        if (!compiled)
            return compiled.error();
        // The start-up hooks of installed packages can take longer than the run, so only their folders are
        // added. The solution must not find these imports made for it, nor this line in its traceback.
        const QString start = "import os, site, sys; site.setquit(); "
                              "sys.excepthook = lambda kind, error, trace, show=sys.excepthook: "
                              "show(kind, error.with_traceback(trace.tb_next), trace.tb_next); "
                              "sys.path += site.getsitepackages() + [site.getusersitepackages()]; "
                              "del sys.argv[0]; __file__ = os.path.abspath(sys.argv[0]); "
                              "del os, site, sys; "
                              "exec(compile(open(__file__, 'rb').read(), 'solution.py', 'exec'))";
        return Build{
            {compiled->output.trimmed().section(u'\n', -1), {"-S", "-B", "-X", "utf8", "-c", start, file}},
            file};
    }

    Result<Build> javaScript() const
    {
        static const QRegularExpression imports(R"(^\h*import\b[^(])", QRegularExpression::MultilineOption);
        const QString file = m_code.text.contains(imports) ? "solution.mjs" : "solution.cjs";
        const Result<Compiled> compiled = compile({"node", "nodejs"}, file, {"--check", file});
        const Result<QString> start =
            compiled ? unpackHelper("judge.cjs", m_folder.path()) : compiled.error();
        return start ? Result<Build>(Build{{compiled->tool.filePath(), {"--require", *start, file}}, file})
                     : start.error();
    }

private:
    struct Compiled
    {
        QFileInfo tool;
        QString output;
    };

    int lineAt(qsizetype place) const
    {
        return 1 + static_cast<int>(QStringView(m_code.text).first(place).count(u'\n'));
    }

    Problem missing(const QStringList &tools) const
    {
        return {Tr::tr("%1 needs a tool that is not on the PATH; install one of: %2")
                    .arg(languageName(m_code.language), tools.join(", "))};
    }

    /// With the first of the tools that the machine has.
    Result<Compiled> compile(const QStringList &tools, const QString &file,
                             const QStringList &arguments) const
    {
        if (const Result<> written = writeScratchFile(m_folder.filePath(file), m_code.text.toUtf8());
            !written)
            return written.error();
        for (const QString &path : findTools(tools)) {
            constexpr Seconds longest{60};
            const QFileInfo tool(path);
            const Result<ProgramRun> run = runProgram({path, arguments, m_folder.path(), tool.path(), true},
                                                      {}, longest, m_stop, ErrorChannel::WithOutput);
            if (!run)
                return run.error();
            if (run->succeeded())
                return Compiled{tool, decodeText(run->output)};
            if (!isStandIn(*run))
                return failure(*run, file);
        }
        return missing(tools);
    }

    Problem failure(const ProgramRun &run, const QString &file) const
    {
        if (run.ending == ProgramRun::Ending::Cancelled)
            return {Tr::tr("the test was cancelled")};
        // The first errors are the ones to fix.
        constexpr qsizetype mostLines = 40;
        const QByteArray message = withUsersFileName(run.output, m_folder.filePath(file), m_code);
        QStringList lines{Tr::tr("the %1 code does not compile").arg(languageName(m_code.language))};
        if (m_code.text.contains(QChar::ReplacementCharacter))
            lines << Tr::tr(
                "The file is not UTF-8. If the error is at a letter that shows as “�”, save it as UTF-8.");
        return {(lines << decodeText(message).section(u'\n', 0, mostLines).trimmed()).join(u'\n'),
                firstErrorLine(decodeText(run.output), file)};
    }

    const SourceCode &m_code;
    QDir m_folder;
    const Stop &m_stop;
};

} // namespace

Result<QString> unpackHelper(const QString &name, const QString &folder, const QByteArray &addition)
{
    QFile helper(":/tracers/" + name);
    const QString path = QDir(folder).filePath(name);
    const Result<> written = helper.open(QIODevice::ReadOnly)
                                 ? writeScratchFile(path, helper.readAll() + addition)
                                 : Problem{helper.errorString()};
    return written ? Result<QString>(path) : written.error();
}

QByteArray withUsersFileName(QByteArray message, const QString &copy, const SourceCode &code)
{
    if (code.path.isEmpty())
        return message;
    const QByteArray name = QFileInfo(copy).fileName().toUtf8();
    return message.replace(QDir::toNativeSeparators(copy).toUtf8(), name)
        .replace(name, QFileInfo(code.path).fileName().toUtf8());
}

Result<Build> build(const SourceCode &code, const QString &folder, const Stop &stop)
{
    const Builder builder(code, folder, stop);
    switch (code.language) {
    case SourceLanguage::C:
    case SourceLanguage::Cpp:
        return builder.native();
    case SourceLanguage::Java:
        return builder.java();
    case SourceLanguage::Python:
        return builder.python();
    case SourceLanguage::JavaScript:
        return builder.javaScript();
    }
    Q_UNREACHABLE();
}

} // namespace gridwright
