#include "app/cli/solver/solving_options.h"

#include <QThreadPool>

namespace gridwright::cli {

QList<QCommandLineOption> solvingOptions(const QString &timeoutHelp, Seconds defaultTimeout)
{
    const QCommandLineOption timeout("timeout", timeoutHelp, "SECONDS",
                                     QString::number(defaultTimeout.count()));
    return QList{timeout, jsonOption()} + inputOptions();
}

Result<SolvingChoice> solvingChoice(const Arguments &arguments)
{
    const auto input = inputChoice(arguments);
    if (!input)
        return input.error();
    const auto timeout = arguments.seconds("timeout");
    if (!timeout)
        return timeout.error();
    return SolvingChoice{*input, *timeout, arguments.json()};
}

Result<int> distributeThreads(const Arguments &arguments)
{
    Result<int> jobs = arguments.jobs();
    if (jobs)
        QThreadPool::globalInstance()->setMaxThreadCount(*jobs);
    return jobs;
}

Progress percentProgress(Console &console, const QString &text)
{
    return [&console, text, shown = 0](double share) mutable {
        if (const int percent = static_cast<int>(100 * share); std::exchange(shown, percent) != percent)
            console.showProgress(text.arg(percent));
    };
}

} // namespace gridwright::cli
