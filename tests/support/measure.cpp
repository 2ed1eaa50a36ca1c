#include "tests/support/measure.h"

#include "model/base/files.h"

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace gridwright::test {

double percentile(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    const auto rank = static_cast<std::size_t>(std::ceil(share * static_cast<double>(values.size())));
    return values.at(std::max<std::size_t>(rank, 1) - 1);
}

double peakMegabytes()
{
    // Not getrusage(), whose peak includes what the parent had when it forked.
    const Result<QByteArray> status = readFile("/proc/self/status");
    return status ? QString(*status).section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024 : 0;
}

bool reportUnder(const QString &what, double measured, double target, const char *unit)
{
    const bool met = measured < target;
    std::printf("%-66s %8.2f %-2s (target: under %g)%s\n", qUtf8Printable(what), measured, unit, target,
                met ? "" : "  MISSED");
    std::fflush(stdout);
    return met;
}

} // namespace gridwright::test
