#pragma once

#include <QByteArray>

#include <vector>

namespace gridwright {

/// A solution in C or C++ that can be linked with `resources/tracers/trace.c`.
struct Instrumented
{
    QByteArray assembly;
    QByteArray hooks;                     ///< To be added to trace.c.
    std::vector<std::vector<int>> blocks; ///< The lines of each basic block.
};

/// For assembly made with `-g1 -fsanitize-coverage=trace-pc`. Each block of the solution's own file gets a
/// hook that knows its number, so that no debugger is needed to tell its lines.
Instrumented instrumented(const QByteArray &assembly);

} // namespace gridwright
