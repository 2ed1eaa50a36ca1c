#include "model/nonogram/formats/file_builder.h"

#include "model/base/limits.h"
#include "model/base/tr.h"

namespace gridwright::formats {

namespace {

Result<Puzzle> puzzleOf(Draft &draft)
{
    if (!draft.clues && !draft.picture)
        return Problem{Tr::tr("the puzzle has neither clues nor a picture"), draft.line};
    const QSize size = draft.clues ? draft.clues->size() : draft.picture->size();
    if (const auto checked = checkSize(size, draft.line); !checked)
        return checked.error();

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

Result<> Draft::setPicture(Result<Picture> read, int firstLine)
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

bool Draft::ignore(const QString &item)
{
    const bool isNew = !unread.contains(item);
    if (isNew)
        unread << item;
    return isNew;
}

void Draft::ignoreRest(int firstLine)
{
    warnings << Problem{Tr::tr("the puzzle is complete, so the rest of the file is ignored"), firstLine};
    unread << Tr::tr("what follows the puzzle in the file");
}

void Draft::ignoreComments()
{
    ignore(commentsLoss());
}

void Draft::ignoreProgress(int firstLine)
{
    if (ignore(Tr::tr("a player’s progress"))) {
        warnings << Problem{Tr::tr("the file holds a player’s progress, which is ignored"), firstLine};
    }
}

QString instructionsLoss()
{
    return Tr::tr("the instructions for other programs");
}

QString repetitionLoss(QStringView keyword)
{
    return Tr::tr("all but one “%1”").arg(keyword);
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

Problem repeatedClues(int line)
{
    return {Tr::tr("these clues are given for the second time"), line};
}

Problem blotRefusal(int line)
{
    return {Tr::tr("clues of hidden length (blots) are not supported"), line};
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

Result<> FileBuilder::add(Result<Draft> draft, TextSpan span)
{
    if (m_stop.requested())
        return Problem{Tr::tr("stopped before the file was read")};
    auto puzzle = draft ? puzzleOf(*draft) : draft.error();
    // Some formats name a million cells in a few bytes, so the size of the file is no bound.
    m_cells += puzzle ? qint64{puzzle->size().width()} * puzzle->size().height() : 0;
    if (auto fits = checkSetSize(++m_count, m_cells); !fits)
        return fits;
    if (!puzzle) {
        m_file.leftOut.push_back({m_count, puzzle.error()});
        return {};
    }
    m_file.puzzles.push_back(*std::move(puzzle));
    m_file.origins.push_back({m_count, span.begin, span.end, draft->unread, draft->inNonnysDialect});
    m_file.warnings << draft->warnings;
    return {};
}

Result<PuzzleFile> FileBuilder::finish() &&
{
    if (m_file.puzzles.empty() && !m_file.savedAsCollection)
        return noPuzzleIn(m_file);
    if (m_file.hasUndecodableBytes)
        noteUndecodableBytes(m_file);
    for (const LeftOut &puzzle : m_file.leftOut)
        m_file.warnings << puzzle.warning();
    return std::move(m_file);
}

} // namespace gridwright::formats
