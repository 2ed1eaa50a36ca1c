#pragma once

#include "model/judge/recording.h"
#include "model/judge/test_bed.h"

#include <future>

namespace gridwright {

/// Watches a program from within, by the means of its language: `sys.settrace`, the compiler's
/// instrumentation, or the JDK's debugger. The tracers are in `resources/tracers`. A problem says why the
/// program cannot be watched.
class Tracer
{
public:
    /// Both must outlive it.
    Tracer(const TestBed &bed, const SourceCode &code, const Stop &stop);
    ~Tracer();
    Q_DISABLE_COPY_MOVE(Tracer)

    /// Compiles what record() will need on another thread, while the caller does something else.
    void prepare();
    /// With a `side`, the input is a board of that size, and the tables that may hold it are recorded too.
    Result<Recording> record(const QByteArray &input, int side = 0);
    /// What C or C++ built with sanitizers prints on standard error.
    Result<QByteArray> sanitizerReport(const QByteArray &input) const;

private:
    using Blocks = std::vector<std::vector<int>>;

    Result<> compile(const QStringList &arguments, bool withSource, const Stop &stop) const;
    Result<Blocks> buildTraced() const;
    Result<Program> tracerFor(int side);
    Result<QStringList> placesOfBoard(Program program, int side) const;

    const TestBed &m_bed;
    const SourceCode &m_code;
    Stop m_stop;
    std::stop_source m_unwanted;
    std::shared_future<Result<Blocks>> m_traced;
};

} // namespace gridwright
