#include "app/cli/arguments.h"

#include "app/cli/console.h"
#include "model/base/tr.h"

#include <QThread>

#include <limits>

namespace gridwright::cli {

QCommandLineOption jsonOption()
{
    return {"json", Tr::tr("Print one JSON object per line.")};
}

QCommandLineOption jobsOption()
{
    return {"jobs", Tr::tr("Use N threads (by default, one for each processor)."), "N"};
}

Result<> firstFailure(std::initializer_list<Result<>> results)
{
    const auto *failed = std::ranges::find_if(results, [](const Result<> &each) { return !each; });
    return failed == results.end() ? Result<>() : *failed;
}

Result<int> Arguments::jobs() const
{
    constexpr int most = 1024;
    if (!isSet("jobs"))
        return QThread::idealThreadCount();
    const Result<qint64> count = integer("jobs", 1, most);
    return count ? Result<int>(static_cast<int>(*count)) : count.error();
}

QStringList Arguments::files() const
{
    return positional().isEmpty() ? QStringList{standardStream} : positional();
}

Result<QString> Arguments::file() const
{
    const QStringList named = files();
    if (named.size() > 1)
        return Problem{Tr::tr("expected one file, but got %1").arg(named.size())};
    return named.first();
}

Result<qint64> Arguments::integer(const QString &option, qint64 lowest, qint64 highest) const
{
    bool ok = false;
    const qint64 value = text(option).toLongLong(&ok);
    if (!ok || value < lowest || value > highest)
        return badValue(option, Tr::tr("a whole number from %1 to %2").arg(lowest).arg(highest));
    return value;
}

Result<double> Arguments::number(const QString &option, double lowest, double highest) const
{
    bool ok = false;
    const double value = text(option).toDouble(&ok);
    if (ok && value >= lowest && value <= highest)
        return value;
    return badValue(option, Tr::tr("a number from %1 to %2").arg(lowest).arg(highest));
}

Result<Seconds> Arguments::seconds(const QString &option) const
{
    const auto value = number(option, 0, std::numeric_limits<double>::max());
    if (!value || *value == 0)
        return badValue(option, Tr::tr("a number of seconds above 0"));
    return Seconds(*value);
}

Problem Arguments::badValue(const QString &option, const QString &expected) const
{
    if (!isSet(option))
        return {Tr::tr("--%1 is missing; expected %2").arg(option, expected)};
    return {Tr::tr("--%1 is “%2”; expected %3").arg(option, text(option), expected)};
}

Problem Arguments::notOneOf(const QString &option, const QStringList &names) const
{
    return badValue(option, Tr::tr("one of %1").arg(names.join(", ")));
}

} // namespace gridwright::cli
