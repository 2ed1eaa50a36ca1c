#include "model/judge/tracer.h"

#include "model/base/files.h"
#include "model/base/text_lines.h"
#include "model/base/tr.h"
#include "model/judge/instrumenting.h"
#include "model/judge/java_names.h"

#include <QFileInfo>

namespace gridwright {

namespace {

constexpr Seconds timeForTool{60};
constexpr Seconds timeForTracedRun{10};
constexpr qint64 largestToolOutput = qint64{256} << 20;
const QString recordingName = QStringLiteral("recording");

/// Enough for a game on a small board, and about a second of a loop without an end.
int mostLinesIn(SourceLanguage language, int side)
{
    if (isNative(language))
        return 400'000;
    return language == SourceLanguage::Java ? (side > 0 ? 40'000 : 6'000) : 60'000;
}

/// Its blocks are as trace.c expects them.
QByteArray markedBoard(int side)
{
    QByteArray text = QByteArray::number(side) + " 5\n";
    for (int cell = 0; cell < side * side; ++cell)
        text += QByteArray::number(11 + cell % 97) + ((cell + 1) % side == 0 ? '\n' : ' ');
    return text;
}

} // namespace

Tracer::Tracer(const TestBed &bed, const SourceCode &code, const Stop &stop)
    : m_bed(bed), m_code(code), m_stop(stop)
{}

Tracer::~Tracer()
{
    m_unwanted.request_stop();
    if (m_traced.valid())
        m_traced.wait();
}

void Tracer::prepare()
{
    if (isNative(m_code.language) && !m_traced.valid())
        m_traced = std::async(std::launch::async, &Tracer::buildTraced, this);
}

Result<> Tracer::compile(const QStringList &arguments, bool withSource, const Stop &stop) const
{
    Program compiler = m_bed.build().compiler;
    compiler.arguments = (withSource ? compiler.arguments : QStringList()) + arguments;
    const Result<ProgramRun> run = runProgram(compiler, {}, timeForTool, stop, ErrorChannel::WithOutput);
    if (!run || run->succeeded())
        return run ? Result<>() : run.error();
    return Problem{Tr::tr("%1 cannot build it for tracing: %2")
                       .arg(QFileInfo(compiler.executable).fileName(),
                            decodeText(run->output).trimmed().section(u'\n', 0, 0))};
}

Result<Tracer::Blocks> Tracer::buildTraced() const
{
    const Stop stop(m_unwanted.get_token());
    const Result<> compiled =
        compile({"-O0", "-g1", "-fsanitize-coverage=trace-pc", "-S", "-o", "traced.s"}, true, stop);
    const Result<QByteArray> assembly =
        compiled ? readFile(m_bed.scratchPath("traced.s"), largestToolOutput) : compiled.error();
    if (!assembly)
        return assembly.error();
    Instrumented traced = instrumented(*assembly);
    const Result<> written = writeScratchFile(m_bed.scratchPath("traced.s"), traced.assembly);
    const Result<QString> runtime =
        written ? unpackHelper("trace.c", m_bed.scratchPath({}), traced.hooks) : written.error();
    const Result<> linked =
        runtime ? compile({"-w", "traced.s", "-x", "c", *runtime, "-o", "traced.exe", "-lm"}, false, stop)
                : runtime.error();
    return linked ? Result<Blocks>(std::move(traced.blocks)) : linked.error();
}

Result<QStringList> Tracer::placesOfBoard(Program program, int side) const
{
    program.arguments << "search";
    const Result<ProgramRun> run = m_bed.runInstead(program, markedBoard(side), timeForTracedRun, m_stop);
    const Result<QByteArray> places = run ? readFile(m_bed.scratchPath(recordingName)) : run.error();
    return places ? Result<QStringList>(
                        QString::fromLatin1(places->simplified()).split(u' ', Qt::SkipEmptyParts))
                  : places.error();
}

Result<Program> Tracer::tracerFor(int side)
{
    Program program = m_bed.build().program;
    const QStringList settings{m_bed.scratchPath(recordingName), QString::number(side),
                               QString::number(mostLinesIn(m_code.language, side))};
    if (m_code.language == SourceLanguage::JavaScript)
        return Problem{Tr::tr("only Python, C, C++ and Java can be traced")};
    if (!isNative(m_code.language)) {
        const bool isPython = m_code.language == SourceLanguage::Python;
        const Result<QString> helper =
            unpackHelper(isPython ? "trace.py" : "Trace.java", m_bed.scratchPath({}));
        if (!helper)
            return helper.error();
        program.arguments =
            isPython
                ? QStringList{"-B", "-X", "utf8", *helper, m_bed.build().script} + settings
                : QStringList{"-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData",
                              "-Dfile.encoding=UTF-8", *helper}
                      + settings + QStringList{m_bed.scratchPath({}), javaNamesIn(m_code.text).mainClass};
        return program;
    }
    prepare();
    while (m_traced.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready) {
        if (m_stop.requested())
            m_unwanted.request_stop();
    }
    if (!m_traced.get())
        return m_traced.get().error();
    program.executable = m_bed.scratchPath("traced.exe");
    program.arguments = settings;
    const Result<QStringList> places = side > 0 ? placesOfBoard(program, side) : QStringList();
    if (!places)
        return places.error();
    program.arguments += *places;
    return program;
}

Result<Recording> Tracer::record(const QByteArray &input, int side)
{
    const Result<Program> program = tracerFor(side);
    QFile::remove(m_bed.scratchPath(recordingName));
    const Result<ProgramRun> run =
        program ? m_bed.runInstead(*program, input, timeForTracedRun, m_stop) : program.error();
    if (!run)
        return run.error();
    const Result<QByteArray> text = readFile(m_bed.scratchPath(recordingName), largestToolOutput);
    if (!text && m_code.language == SourceLanguage::Java)
        return Problem{Tr::tr("tracing Java needs a JDK of version 11 or later, with its module jdk.jdi")};
    if (!text)
        return Problem{
            Tr::tr("the tracer did not start: %1").arg(decodeText(run->errors).trimmed().section(u'\n', -1))};
    Recording recording = parseRecording(*text, isNative(m_code.language) ? &*m_traced.get() : nullptr);
    recording.isCutShort = recording.isCutShort || run->ending != ProgramRun::Ending::Exited;
    recording.output = run->output;
    return recording;
}

Result<QByteArray> Tracer::sanitizerReport(const QByteArray &input) const
{
    if (!isNative(m_code.language))
        return QByteArray();
    // So that an abort, as for a vector's index or an exception, is reported with its stack too.
    const Result<> written = writeScratchFile(
        m_bed.scratchPath("sanitizers.c"),
        "const char *__asan_default_options(void) { return "
        "\"handle_abort=1:handle_sigill=1:detect_leaks=0:print_legend=0:malloc_context_size=0\"; }\n");
    const Result<> built =
        written ? compile({"-O0", "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
                           "-D_GLIBCXX_ASSERTIONS", "-x", "c", "sanitizers.c", "-o", "checked.exe", "-lm"},
                          true, m_stop)
                : written;
    if (!built)
        return built.error();
    Program program = m_bed.build().program;
    program.executable = m_bed.scratchPath("checked.exe");
    const Result<ProgramRun> run = m_bed.runInstead(program, input, timeForTracedRun, m_stop);
    return run ? Result<QByteArray>(run->errors) : run.error();
}

} // namespace gridwright
