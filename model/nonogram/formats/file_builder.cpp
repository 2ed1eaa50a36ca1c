#include "model/nonogram/formats/file_builder.h"

#include "model/base/limits.h"
#include "model/base/tr.h"

namespace gridwright::formats {

namespace {

Result<> checkDraft(const RawPuzzle &draft)
{
    if (!draft.clues && !draft.picture)
        return Problem{Tr::tr("the puzzle has neither clues nor a picture"), draft.line};
    return checkSize(draft.size(), draft.line);
}

/// For PuzzleFile::assumedLayout.
QString assumedLayoutOf(const Clues &clues, const ClueOrder &order)
{
    using Size = ClueOrder::Size;
    if (order.isStated || (clues.rows == clues.columns && !order.isBottomUp))
        return {};
    QStringList parts;
    if (order.size != Size::None) {
        parts << (clues.rows.size() == clues.columns.size() ? Tr::tr("the size")
                  : order.size == Size::HeightFirst         ? Tr::tr("the height, the width")
                                                            : Tr::tr("the width, the height"));
    }
    parts << (order.isBottomUp ? Tr::tr("%n row(s) from the bottom", nullptr, clues.size().height())
                               : Tr::tr("%n row(s)", nullptr, clues.size().height()))
          << Tr::tr("%n column(s)", nullptr, clues.size().width());
    const QString text =
        Tr::tr("the file does not say which clues are the rows, and was read as %1").arg(parts.join(", "));
    return order.hasCounts ? Tr::tr("%1, with a count before each clue").arg(text) : text;
}

Puzzle puzzleOf(RawPuzzle &draft)
{
    Puzzle puzzle{.picture = std::move(draft.picture)};
    if (!draft.clues)
        draft.clues = cluesOf(*puzzle.picture);
    draft.clues->givens = std::move(draft.givens);
    if (puzzle.picture && !isSolution(*puzzle.picture, *draft.clues)) {
        draft.warnings << Problem{Tr::tr("the picture disagrees with the clues, so the clues are used"),
                                  draft.line};
        puzzle.disputedPicture = std::exchange(puzzle.picture, std::nullopt);
    }
    puzzle.clues = std::move(*draft.clues);
    puzzle.palette = std::move(draft.palette);
    puzzle.metadata = std::move(draft.metadata);
    puzzle.lockedCells = std::move(draft.lockedCells);
    return puzzle;
}

void noteUndecodableBytes(PuzzleFile &file)
{
    file.warnings << Problem{Tr::tr("some of the text is not valid UTF-8 and is shown as “�”; to keep it, "
                                    "convert the file to UTF-8 before opening it")};
    // Saving encodes the whole file again, whichever puzzle has changed.
    const QString item = Tr::tr("the text that is not valid UTF-8 (it is saved as “�”)");
    file.unread << item;
    for (Origin &origin : file.origins)
        origin.unread << item;
}

} // namespace

Result<> RawPuzzle::setPicture(Result<Picture> read, int firstLine)
{
    if (read) {
        picture = *std::move(read);
        line = firstLine;
    } else if (clues) {
        warnings << Problem{
            Tr::tr("the picture is ignored and the clues are used: %1").arg(read.error().cause),
            read.error().line};
        unread << Tr::tr("the picture that could not be read");
    } else {
        return read.error();
    }
    return {};
}

bool RawPuzzle::ignore(const QString &item)
{
    const bool isNew = !unread.contains(item);
    if (isNew)
        unread << item;
    return isNew;
}

void RawPuzzle::ignoreRest(TextLines rest)
{
    const std::optional<TextLine> first = TextLines(rest).nextFilled();
    if (!first)
        return;
    warnings << Problem{Tr::tr("the puzzle is complete, so the rest of the file is ignored"), first->number};
    unread << Tr::tr("what follows the puzzle in the file");
    // This is more than the clues or the cells of any puzzle take.
    for (std::optional<TextLine> next; unused.size() < 4 * limits::pictureSide && (next = rest.nextFilled());)
        unused.push_back({*next, next->text.front().isDigit()});
}

void RawPuzzle::ignoreComments()
{
    ignore(commentsLoss());
}

void RawPuzzle::ignoreProgress(int firstLine)
{
    if (ignore(Tr::tr("a player’s progress"))) {
        warnings << Problem{Tr::tr("the file holds a player’s progress, which is ignored"), firstLine};
    }
}

QString repetitionLoss(QStringView keyword)
{
    return Tr::tr("the repeated “%1” entries (only one is kept)").arg(keyword);
}

QString commentsLoss()
{
    return Tr::tr("the comments in the file");
}

TextSpan spanOf(QStringView part, QStringView whole)
{
    return {part.begin() - whole.begin(), part.end() - whole.begin()};
}

Result<> checkSize(QSize size, int line)
{
    if (size.isEmpty()) {
        return Problem{Tr::tr("the size is %1 wide and %2 high; expected at least 1 × 1")
                           .arg(size.width())
                           .arg(size.height()),
                       line};
    }
    if (std::max(size.width(), size.height()) > limits::pictureSide)
        return tooLarge(line);
    return {};
}

Result<> checkSetSize(qint64 puzzles, qint64 cells)
{
    if (puzzles > limits::setPuzzles)
        return Problem{Tr::tr("the set has more puzzles than the limit of %1").arg(limits::setPuzzles)};
    if (cells > limits::setCells)
        return Problem{Tr::tr("the set has more cells than the limit of %1").arg(limits::setCells)};
    return {};
}

Problem tooLarge(int line)
{
    return {Tr::tr("the puzzle is larger than the limit of %1 × %1 cells").arg(limits::pictureSide), line};
}

Problem tooManyProperties(int line)
{
    return {Tr::tr("the puzzle has more properties than the limit of %1").arg(limits::properties), line};
}

Problem missingClues(int line)
{
    return {Tr::tr("the last clues are missing, and are taken to be empty"), line};
}

Problem blankLineWarning(int line)
{
    return {Tr::tr("this blank line is read as spacing; write 0 if it stands for an empty row or column"),
            line};
}

Problem repeatedClues(int line)
{
    return {Tr::tr("these clues appear twice in the file"), line};
}

Problem blotRefusal(int line)
{
    return {Tr::tr("clues of hidden length (blots) are not supported"), line};
}

Problem triangleRefusal(int line)
{
    return {Tr::tr("triangle cells are not supported"), line};
}

Problem triddlerRefusal(int line)
{
    return {Tr::tr("this is a triddler, which has triangular cells; only square cells are supported"), line};
}

Problem noPuzzleIn(const PuzzleFile &file)
{
    return file.leftOut.empty() ? Problem{Tr::tr("the file holds no puzzle"), 1}
                                : file.leftOut.front().problem;
}

FileBuilder::FileBuilder(Format format, ReadingChecker &checker, bool isKnown, bool isNamed)
    : m_file{.format = format}, m_checker(&checker), m_isKnown(isKnown), m_isNamed(isNamed)
{}

Result<> FileBuilder::add(Result<RawPuzzle> draft, TextSpan span)
{
    if (m_checker->stop().cancelled())
        return Problem{Tr::tr("stopped before the file was read")};
    const Result<> checked = draft ? checkDraft(*draft) : draft.error();
    // Some formats name a million cells in a few bytes, so the size of the file is no bound.
    const QSize size = checked ? draft->size() : QSize(0, 0);
    m_cells += qint64{size.width()} * size.height();
    if (auto fits = checkSetSize(++m_count, m_cells); !fits)
        return fits;
    if (!checked) {
        m_file.leftOut.push_back({m_count, checked.error()});
        return {};
    }
    const ReadingReport report = m_checker->fullReport(*draft, m_isKnown);
    addReport(report);
    // The extension vouches for the order of a format with rules, unless the clues speak against it.
    const bool isVouchedFor = m_isKnown || (m_isNamed && report.fit == ReadingReport::Fit::Sound);
    if (draft->clues && !isVouchedFor && m_file.assumedLayout.isEmpty())
        m_file.assumedLayout = assumedLayoutOf(*draft->clues, draft->order);
    m_file.puzzles.push_back(puzzleOf(*draft));
    m_file.origins.push_back({m_count, span.begin, span.end, draft->unread, draft->inNonnysDialect});
    m_file.warnings << draft->warnings;
    return {};
}

void FileBuilder::addReport(const ReadingReport &report)
{
    ReadingReport &sum = m_file.report;
    sum.fit = m_doubts.empty() ? report.fit : std::max(sum.fit, report.fit);
    sum.used += report.used;
    sum.unsound += report.unsound;
    sum.imbalance += report.imbalance;
    sum.guesses |= report.guesses;
    sum.leftOver << report.leftOver;
    sum.doubt = m_doubts.emplace_back(report.doubt);
}

void FileBuilder::leaveOutDoubtful()
{
    m_file.report.doubt.reset();
    std::vector<Puzzle> puzzles;
    std::vector<Origin> origins;
    for (std::size_t index = 0; index < m_doubts.size(); ++index) {
        if (const std::optional<Problem> &doubt = m_doubts[index]) {
            m_file.leftOut.push_back({m_file.origins[index].number, *doubt});
        } else {
            puzzles.push_back(std::move(m_file.puzzles[index]));
            origins.push_back(std::move(m_file.origins[index]));
        }
    }
    m_file.puzzles = std::move(puzzles);
    m_file.origins = std::move(origins);
    std::ranges::sort(m_file.leftOut, {}, &SkippedPuzzle::number);
}

Result<PuzzleFile> FileBuilder::finish() &&
{
    if (m_count > 1)
        leaveOutDoubtful();
    if (m_file.puzzles.empty() && !m_file.savedAsCollection)
        return noPuzzleIn(m_file);
    if (m_file.hasUndecodableBytes)
        noteUndecodableBytes(m_file);
    for (const SkippedPuzzle &puzzle : m_file.leftOut)
        m_file.warnings << puzzle.warning();
    return std::move(m_file);
}

} // namespace gridwright::formats

namespace gridwright {

Problem SkippedPuzzle::warning() const
{
    return {Tr::tr("puzzle %1 is left out: %2").arg(QString::number(number), problem.cause), problem.line};
}

} // namespace gridwright
