#include "app/cli/commands.h"
#include "app/cli/solver/solving_options.h"
#include "app/cli/solver/verdict_report.h"
#include "model/base/tr.h"
#include "model/nonogram/hints/assessment.h"
#include "model/nonogram/puzzle/clue_json.h"
#include "model/nonogram/repair/suspects.h"

#include <QJsonArray>
#include <QThreadPool>

#include <deque>
#include <future>

namespace gridwright::cli {

namespace {

// How far reading may run ahead of a slow puzzle. It bounds the memory of a long list of files.
constexpr std::size_t queuedPerJob = 32;
constexpr int mostCounted = 10'000;
constexpr std::size_t suspectsInProse = 3;

struct CheckOptions : SolvingChoice
{
    bool cluesOnly = false;
    int countUpTo = 0;
};

/// Prints one result, on the main thread.
using Report = std::function<ExitCode(Console &)>;

QJsonObject recordOf(const InputPuzzle &input, const Verdict &verdict, const Assessment &assessment,
                     Seconds time)
{
    QJsonObject record = input.record();
    addVerdict(record, verdict);
    QJsonArray solutions;
    if (verdict.kind != Verdict::Kind::Undecided) {
        for (const Picture &solution : verdict.solutions)
            solutions.append(
                QJsonArray::fromStringList(pictureRows(solution, input.puzzle.palette.inkCount())));
    }
    record["solutions"] = solutions;
    if (assessment.grade)
        record["difficulty"] = numberOf(*assessment.grade);
    if (assessment.effort)
        record["effort"] = *assessment.effort;
    record["ms"] = std::round(time.count() * 1e6) / 1e3;
    return record;
}

QJsonArray suspectsJson(const std::vector<Typo> &suspects)
{
    QJsonArray list;
    for (const Typo &suspect : suspects) {
        QJsonObject record{{suspect.line.axis == Axis::Row ? "row" : "column", suspect.line.index},
                           {"clue", jsonOf(suspect.clue)},
                           {"verdict", idOf(suspect.verdict.kind)}};
        if (suspect.exchanged)
            record["exchange"] = suspect.exchanged->index;
        list.append(record);
    }
    return list;
}

Report check(const InputPuzzle &input, const CheckOptions &options)
{
    Puzzle puzzle = input.puzzle;
    if (options.cluesOnly)
        puzzle.picture.reset();
    const auto start = std::chrono::steady_clock::now();
    std::stop_source grading;
    const Stop stop = Stop(grading.get_token()).within(options.timeout);
    Verdict verdict;
    Seconds time{};
    const Assessment assessment = assessmentOf(puzzle, stop, [&](const Verdict &decided) {
        time = std::chrono::steady_clock::now() - start;
        verdict = decided;
        if (!options.json && verdict.kind == Verdict::Kind::Unique) // Prose has no grade.
            grading.request_stop();
    });

    const ExitCode code = exitCodeOf(verdict);
    const bool hasNone = verdict.kind == Verdict::Kind::None;
    const auto [suspects, isCutShort] = hasNone ? findSuspects(puzzle.clues, stop) : Suspects();
    // Only an ambiguous puzzle leaves anything to count.
    SolutionCount count{verdict.solutions, hasNone || verdict.kind == Verdict::Kind::Unique};
    if (verdict.kind == Verdict::Kind::Ambiguous && options.countUpTo > 2) {
        puzzle.picture = verdict.solutions.front();
        if (SolutionCount more = countSolutions(puzzle, options.countUpTo, stop); more.solutions.size() >= 2)
            count = std::move(more);
    }
    if (options.json) {
        QJsonObject record = recordOf(input, verdict, assessment, time);
        if (hasNone)
            record["suspects"] = suspectsJson(suspects);
        if (isCutShort)
            record["suspectsCutShort"] = true;
        if (options.countUpTo > 0) {
            record["count"] = static_cast<int>(count.solutions.size());
            record["countExact"] = count.areAll;
        }
        return [code, record](Console &console) {
            console.printJson(record);
            return code;
        };
    }
    QString text = verdictLines(input.label(), verdict);
    for (const Typo &suspect : std::span(suspects).first(std::min(suspects.size(), suspectsInProse)))
        text +=
            "\n  "
            + Tr::tr("Likely typo: %1").arg(suspectText(suspect, puzzle.clues, puzzle.palette.inkCount()));
    if (isCutShort)
        text += "\n  " + Tr::tr("Time ran out before every possible typo was tried.");
    if (options.countUpTo > 0)
        text += "\n  " + countText(count);
    return [code, text](Console &console) {
        console.printLine(text);
        return code;
    };
}

/// Makes reports on several threads, and prints them in the order in which they were asked for.
class ReportQueue
{
public:
    ReportQueue(Console &console, int jobs) : m_console(console), m_capacity(queuedPerJob * jobs) {}

    void add(std::function<Report()> work)
    {
        const auto task = std::make_shared<std::packaged_task<Report()>>(std::move(work));
        m_waiting.push_back(task->get_future());
        QThreadPool::globalInstance()->start([task] { (*task)(); });
        while (m_waiting.size() > m_capacity || (!m_waiting.empty() && isFirstReady(Seconds(0))))
            printFirst();
    }

    ExitCode finish()
    {
        while (!m_waiting.empty())
            printFirst();
        return m_code;
    }

private:
    bool isFirstReady(Seconds patience) const
    {
        return m_waiting.front().wait_for(patience) == std::future_status::ready;
    }

    void printFirst()
    {
        if (!isFirstReady(Seconds(0.2)))
            m_console.showProgress(Tr::tr("Checking…"));
        m_code = worse(m_code, m_waiting.front().get()(m_console));
        m_waiting.pop_front();
    }

    Console &m_console;
    std::size_t m_capacity;
    std::deque<std::future<Report>> m_waiting;
    ExitCode m_code = ExitCode::Success;
};

Result<ExitCode> runCheck(const Arguments &arguments, Console &console)
{
    const auto choice = solvingChoice(arguments);
    if (!choice)
        return choice.error();
    const Result<int> jobs = distributeThreads(arguments);
    if (!jobs)
        return jobs.error();
    const Result<qint64> count = arguments.isSet("count") ? arguments.integer("count", 2, mostCounted) : 0;
    if (!count)
        return count.error();
    const CheckOptions options{*choice, arguments.isSet("clues-only"), static_cast<int>(*count)};

    ReportQueue reports(console, *jobs);
    for (const QString &file : arguments.files()) {
        for (Input &piece : parseInput(file, console.read(file), options.input).pieces()) {
            reports.add([input = std::move(piece), options]() -> Report {
                if (!input.puzzles.empty())
                    return check(input.puzzles.front(), options);
                return [input, options](Console &output) {
                    input.report(output, options.json);
                    return input.errors.isEmpty() ? ExitCode::Success : ExitCode::BadInput;
                };
            });
        }
    }
    return reports.finish();
}

} // namespace

Command checkCommand()
{
    const QList<QCommandLineOption> options{
        {"clues-only", Tr::tr("Solve from the clues, even if the file has a picture.")},
        {"count", Tr::tr("Count the solutions, up to N."), "N"},
        jobsOption()};
    return {.name = "check",
            .syntax = "[FILE...]",
            .summary = Tr::tr("Tell whether nonograms have exactly one solution."),
            .details =
                Tr::tr("Exits with 0 if every puzzle is unique, 1 if one is ambiguous or has no solution,\n"
                       "2 if a file cannot be read, and 3 if a puzzle is undecided."),
            .example = "gridwright check --json cat.pbn dog.non",
            .options = options
                       + solvingOptions(Tr::tr("Give up on a puzzle after SECONDS (10 by default)."),
                                        usualTimeLimit),
            .run = runCheck};
}

} // namespace gridwright::cli
