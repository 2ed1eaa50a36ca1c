#include "model/nonogram/formats/reading_checker.h"

#include "model/base/tr.h"
#include "model/nonogram/formats/file_builder.h"
#include "model/nonogram/solver/contradictions.h"
#include "model/nonogram/solver/positions.h"
#include "model/nonogram/solver/quick_check.h"

namespace gridwright::formats {

namespace {

using Fit = ReadingReport::Fit;

// A wrong reading nearly always fails at once; only a right one keeps the solver busy.
constexpr std::int64_t workPerCheck = 2'000'000;
constexpr std::int64_t searchWorkPerFile = 8 * workPerCheck;
constexpr std::size_t mostRemembered = 8;
/// Fewer clues than this may be sound by chance, if they can be picked from more.
constexpr int fewestAmongOthers = 12;
constexpr int fewestToGuessAt = 4;

/// A typo spoils one line, and changes a total by the length of that line at most.
bool looksLikeTypos(const Clues &clues, int imbalance)
{
    constexpr int mostTypos = 2;
    const QSize size = clues.size();
    int overlong = 0;
    int allowed = mostTypos * std::max(size.width(), size.height());
    for (const Line line : allLines(size)) {
        if (minimumLength(clues[line]) > lineLength(size, line.axis)) {
            ++overlong;
            allowed += totalOf(clues[line]);
        }
    }
    // When a clue is missing, the full lines across it no longer fit.
    const int lines = size.width() + size.height();
    return overlong <= std::min(std::max(mostTypos, lines / 6), lines / 2) && imbalance <= allowed;
}

QString wordingOf(Guess guess)
{
    switch (guess) {
    case Guess::Division:
        return Tr::tr("where the rows end and the columns begin");
    case Guess::Size:
        return Tr::tr("whether the first numbers are its size");
    case Guess::BlankIsClue:
    case Guess::BlankIsSpacing:
    case Guess::MissingClues:
        return Tr::tr("which blank lines or dashes are empty clues");
    case Guess::Separator:
        return Tr::tr("where one clue ends and the next begins");
    case Guess::BottomUp:
    case Guess::Stacked:
        return Tr::tr("which way the clues run");
    case Guess::Zeros:
        return Tr::tr("what the zeros between its numbers mean");
    case Guess::ColorPairs:
        break;
    }
    return Tr::tr("which numbers are lengths and which are colours");
}

QString whyUnsound(const Clues &clues, const ReadingReport &report)
{
    const QString found = Tr::tr("%1, %2").arg(Tr::tr("%n row(s)", nullptr, clues.size().height()),
                                               Tr::tr("%n column(s)", nullptr, clues.size().width()));
    if (const int guesses = report.guesses.toInt(); guesses != 0) {
        return Tr::tr("the file does not show %1, and the best guess (%2) has no solution")
            .arg(wordingOf(static_cast<Guess>(guesses & -guesses)), found);
    }
    if (!report.leftOver.isEmpty())
        return Tr::tr("the clues (%1) have no solution, and this line, which was not understood, may belong "
                      "to them")
            .arg(found);
    return Tr::tr("read as clues (%1), the row and column totals are far apart; the file may have a layout "
                  "that Gridwright does not know")
        .arg(found);
}

} // namespace

Verdict::Kind ReadingChecker::check(const Clues &clues, bool searches)
{
    searches = searches && m_searchWork < searchWorkPerFile;
    for (const Checked &known : m_recent) {
        if ((known.searched || !searches || known.kind != Verdict::Kind::Undecided) && known.clues == clues)
            return known.kind;
    }
    const QuickCheck result = quickCheck(clues, searches, workPerCheck, m_stop);
    m_searchWork += searches ? result.work : 0;
    m_recent.push_front({clues, searches, result.kind});
    m_recent.resize(std::min(m_recent.size(), mostRemembered));
    return result.kind;
}

ReadingReport ReadingChecker::quickReport(const Clues &clues, Guesses guesses, QList<int> leftOver)
{
    ReadingReport report{.used = clues.size().width() + clues.size().height(),
                         .imbalance = std::abs(totalOf(clues.rows) - totalOf(clues.columns)),
                         .guesses = guesses,
                         .leftOver = std::move(leftOver)};
    if ((report.used < fewestAmongOthers && report.leftOver.size() > report.used)
        || (report.used < fewestToGuessAt && guesses))
        report.fit = Fit::Senseless;
    else if (countingContradiction(clues) || check(clues, guesses != Guesses()) == Verdict::Kind::None)
        report.fit = looksLikeTypos(clues, report.imbalance) ? Fit::Typo : Fit::Senseless;
    report.unsound = report.fit == Fit::Sound ? 0 : report.used;
    return report;
}

ReadingReport ReadingChecker::fullReport(RawPuzzle &draft, bool isKnown)
{
    const QSize size = draft.size();
    std::ranges::stable_sort(draft.unused, {}, [](const Unused &each) { return each.line.number; });
    LeftOver left = draft.unused.empty() ? LeftOver() : leftOverOf(draft.unused, size);
    if (left.picture && draft.clues && !draft.picture && isSolution(*left.picture, *draft.clues))
        draft.picture = std::exchange(left, {}).picture;
    if (!draft.clues && !left.lines.isEmpty() && left.total == 2 * totalOf(cluesOf(*draft.picture).rows))
        left = {}; // These are its own clues.

    ReadingReport report{
        .used = size.width() + size.height(), .guesses = draft.guesses, .leftOver = left.lines};
    const int line = left.lines.value(0, draft.line);
    if (!draft.clues) {
        // Any picture is sound, so that proves nothing: beside many numbers, it may be a puzzle's given
        // cells.
        report.fit = left.lines.size() > 2 ? Fit::Typo : Fit::Sound;
    } else if (!isKnown || left.mayBeGivens) {
        report = quickReport(*draft.clues, draft.guesses, left.lines);
        const bool isPlain = report.fit == Fit::Typo && !report.guesses && !left.mayBeGivens;
        if (report.fit != Fit::Sound && !isPlain && !isKnown) {
            report.doubt = {whyUnsound(*draft.clues, report), report.guesses ? draft.line : line};
        } else if (report.fit == Fit::Sound && left.mayBeGivens && !draft.picture
                   && check(*draft.clues, true) != Verdict::Kind::Unique) {
            report.doubt = {Tr::tr("this line may list given cells in a form that Gridwright cannot read, "
                                   "and the clues alone are not proven to have one solution"),
                            line};
        }
    }
    if (draft.doubt)
        report.doubt = draft.doubt;
    if (!left.lines.isEmpty() && !std::ranges::count(draft.warnings, line, &Problem::line))
        draft.warnings << Problem{Tr::tr("the numbers or cells on %n line(s), from this one on, belong to no "
                                         "puzzle and are ignored",
                                         nullptr, static_cast<int>(left.lines.size())),
                                  line};
    return report;
}

} // namespace gridwright::formats
