// No input may crash a reader, and whatever one accepts must survive being saved and opened again.

#include "model/base/limits.h"
#include "model/classifier/classifier.h"
#include "model/nonogram/formats/writing.h"

using namespace gridwright;

namespace {

void require(bool holds, const char *what)
{
    if (!holds)
        qFatal("Broken: %s", what);
}

/// Properties may come back in another order, and a disputed picture is never written.
Puzzle comparable(Puzzle puzzle)
{
    std::ranges::sort(puzzle.metadata.other, {},
                      [](const Property &property) { return std::pair(property.name, property.value); });
    puzzle.disputedPicture.reset();
    return puzzle;
}

void checkPuzzle(const Puzzle &puzzle)
{
    require(!puzzle.size().isEmpty(), "a puzzle has cells");
    require(puzzle.palette.inkCount() >= 1 && puzzle.palette.inkCount() <= limits::inks, "1 to 26 inks");
    for (const Axis axis : axes) {
        require(lineCount(puzzle.size(), axis) <= limits::pictureSide, "the size is within the limit");
        for (const Clue &clue : puzzle.clues.along(axis)) {
            for (const Run run : clue)
                require(run.length > 0 && run.ink > 0 && run.ink <= puzzle.palette.inkCount(),
                        "a run is sound");
        }
    }
}

void checkRoundTrip(const Puzzle &puzzle, Format format)
{
    const auto bytes = writePuzzle(format, puzzle);
    if (!bytes)
        return;
    const auto again = readPuzzles(*bytes, {}, format);
    require(static_cast<bool>(again), "what was written can be read");
    if (losses(format, puzzle).isEmpty())
        require(comparable(again->puzzles.front()) == comparable(puzzle), "nothing is lost unannounced");
}

void checkReplacing(const PuzzleFile &file)
{
    const auto bytes = replacePuzzle(file, 0, file.puzzles.front());
    if (!bytes)
        return;
    const auto again = readPuzzles(*bytes, {}, file.format);
    require(again && again->puzzles.size() == file.puzzles.size(), "a set keeps its puzzles");
    require(std::equal(file.puzzles.begin() + 1, file.puzzles.end(), again->puzzles.begin() + 1),
            "the other puzzles of a set stay as they were");
}

/// Reverses the set and gives it a new author, which no puzzle may inherit.
void checkSet(const PuzzleFile &file)
{
    std::vector<SetMember> members;
    for (int index = static_cast<int>(file.puzzles.size()); index-- > 0;)
        members.push_back({std::make_shared<const Puzzle>(file.puzzles[index]), index});
    const auto bytes = writeSet(file.format, {.author = "New"}, members, &file);
    if (!bytes || !preservesSourceText(file, file.format))
        return;
    const auto again = readPuzzles(*bytes, {}, file.format);
    require(again
                && std::equal(file.puzzles.rbegin(), file.puzzles.rend(), again->puzzles.begin(),
                              again->puzzles.end()),
            "the members of a set stay as they were");
    require(again->leftOut.size() == file.leftOut.size(), "a set keeps the puzzles that were left out");
}

void checkBoard(const QByteArray &bytes)
{
    if (const auto loaded = readBoard(bytes)) {
        const auto again = parseBoard(boardText(loaded->board));
        require(again && again->board == loaded->board, "a board reads back the same");
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    constexpr int mostCellsToWrite = 10'000; // Larger ones would take all the time.
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    const QList<FormatInfo> formats = allFormats();
    const Format bySize = formats[bytes.size() % formats.size()].format;

    checkBoard(bytes);
    for (const auto forced : {std::optional<Format>(), std::optional(bySize)}) {
        const auto file =
            forced ? readPuzzles(bytes, {}, forced) : requireCertainPuzzleFile(classifyAsNonograms(bytes));
        if (!file) {
            require(!file.error().cause.isEmpty(), "a refusal has a cause");
            continue;
        }
        std::ranges::for_each(file->puzzles, checkPuzzle);
        const Puzzle &first = file->puzzles.front();
        if (first.size().width() * first.size().height() > mostCellsToWrite)
            continue;
        checkRoundTrip(first, nativeFormat);
        checkRoundTrip(first, bySize);
        checkReplacing(*file);
        checkSet(*file);
    }
    return 0;
}
