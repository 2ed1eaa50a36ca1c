#include "model/nonogram/formats/writing.h"

#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/nonogram/formats/non/non.h"
#include "model/nonogram/formats/set_frame.h"
#include "model/nonogram/formats/webpbn/webpbn.h"
#include "model/nonogram/puzzle/used_inks.h"

namespace gridwright {

using namespace formats;

namespace {

Result<QString> puzzleText(const FormatInfo &info, const Puzzle &puzzle)
{
    if (!info.writable)
        return Problem{Tr::tr("the format “%1” can be read, but not written").arg(info.name)};
    if (needsPicture(info.format, puzzle))
        return Problem{Tr::tr("the format “%1” needs the picture, and there are only clues").arg(info.name)};
    if (!info.holds(Feature::Colors) && puzzle.palette.inkCount() > 1)
        return info.codec->write(toMonochrome(puzzle));
    return info.codec->write(puzzle);
}

/// A puzzle to write, and the puzzle of the frame whose text stands for it, if any does.
struct Entry
{
    const Puzzle *puzzle = nullptr;
    std::optional<int> asWritten;
    bool inNonnysDialect = false;
};

Result<> checkEntries(const FormatInfo &info, std::span<const Entry> entries)
{
    if (entries.empty() && info.format != Format::Webpbn)
        return Problem{Tr::tr("the format “%1” needs at least one puzzle").arg(info.name)};
    if (auto room = checkPuzzleCount(info.format, entries.size()); !room)
        return room;
    qint64 cells = 0;
    for (const Entry &entry : entries)
        cells += qint64{entry.puzzle->size().width()} * entry.puzzle->size().height();
    return checkSetSize(std::ssize(entries), cells);
}

/// Without its last line end, which belongs to what follows it.
Result<QByteArray> entryText(const FormatInfo &info, const SetFrame &frame, const SetInfo &set,
                             const Entry &entry)
{
    if (entry.asWritten)
        return frame.puzzles[*entry.asWritten];
    const auto text = info.format == Format::Webpbn ? webpbn::writeWithin(*entry.puzzle, set)
                      : entry.inNonnysDialect       ? non::writeForNonny(*entry.puzzle)
                                                    : puzzleText(info, *entry.puzzle);
    if (!text)
        return text.error();
    return QStringView(*text).chopped(1).toUtf8();
}

/// Puts the entries in the places of the frame's puzzles, in order. What stood between those stays where it
/// was. Further entries follow the last place, and places that are left over close up.
Result<QByteArray> fillFrame(const FormatInfo &info, const SetFrame &frame, const SetInfo &set,
                             std::span<const Entry> entries)
{
    if (const auto checked = checkEntries(info, entries); !checked)
        return checked.error();
    const QByteArray separator = '\n' + info.codec->separator.toUtf8();
    const qsizetype count = std::ssize(entries);
    QByteArrayList parts{frame.head};
    qint64 size = frame.head.size() + frame.tail.size();
    const auto add = [&](const QByteArray &part) {
        parts << part;
        size += part.size();
    };
    for (qsizetype place = 0; place < std::max(count, frame.puzzles.size()) && size <= info.sizeLimit();
         ++place) {
        const QByteArray gap = place > 0 ? frame.gaps.value(place - 1, separator) : QByteArray();
        if (place < count) {
            const auto text = entryText(info, frame, set, entries[place]);
            if (!text)
                return text.error();
            add(gap);
            add(*text);
        } else if (gap.trimmed() != separator.trimmed()) {
            add(gap);
        }
    }
    if (size > info.sizeLimit()) {
        return Problem{
            Tr::tr("the file would be larger than the limit of %1 MiB, and could not be opened again")
                .arg(info.sizeLimit() >> 20)};
    }
    return (parts << frame.tail).join();
}

} // namespace

/// Runs of different inks that touch become one run, which only the picture can tell.
Puzzle toMonochrome(const Puzzle &puzzle)
{
    if (puzzle.picture)
        return {.clues = cluesOf(inOneInk(*puzzle.picture), puzzle.clues.givens),
                .picture = inOneInk(*puzzle.picture)};
    return {.clues = puzzle.clues}; // Its one ink may have any number, which these formats do not write.
}

Result<> checkPuzzleCount(Format format, std::size_t puzzleCount)
{
    const FormatInfo info = formatInfo(format);
    if (puzzleCount <= 1 || info.holds(Feature::SeveralPuzzles))
        return {};
    return Problem{Tr::tr("the format “%1” holds one puzzle, and there are %2")
                       .arg(info.name, QString::number(puzzleCount))};
}

Result<QByteArray> writePuzzles(Format format, std::span<const Puzzle> puzzles)
{
    Q_ASSERT(!puzzles.empty());
    std::vector<Entry> entries;
    entries.reserve(puzzles.size());
    for (const Puzzle &puzzle : puzzles)
        entries.push_back({&puzzle});
    const FormatInfo info = formatInfo(format);
    return fillFrame(info, SetFrame::blank(info, nullptr), {}, entries);
}

Result<QByteArray> writePuzzle(Format format, const Puzzle &puzzle)
{
    return writePuzzles(format, {&puzzle, 1});
}

Result<QByteArray> replacePuzzle(const PuzzleFile &file, int index, const Puzzle &puzzle)
{
    const Entry replaced{&puzzle,
                         keepsOriginalPuzzleText(file, index, puzzle) ? std::optional(index) : std::nullopt,
                         file.origins[index].inNonnysDialect};
    if (const FormatInfo info = formatInfo(file.format); !preservesSourceText(file, file.format))
        return fillFrame(info, SetFrame::blank(info, nullptr), {}, {&replaced, 1});

    std::vector<Entry> entries;
    entries.reserve(file.puzzles.size());
    for (int other = 0; other < std::ssize(file.puzzles); ++other)
        entries.push_back(other == index ? replaced : Entry{&file.puzzles[other], other});
    return fillFrame(formatInfo(file.format), SetFrame::of(file, nullptr), file.set, entries);
}

Result<QByteArray> writeSet(Format format, const SetInfo &set, std::span<const SetMember> members,
                            const PuzzleFile *original)
{
    const FormatInfo info = formatInfo(format);
    const bool keepsText = original && preservesSourceText(*original, format);
    std::vector<Entry> entries;
    for (const SetMember &member : members)
        entries.push_back({member.puzzle.get(),
                           keepsText && member.isUnchangedFrom(*original) ? member.origin : std::nullopt,
                           keepsText && member.origin && original->origins[*member.origin].inNonnysDialect});
    return fillFrame(info, keepsText ? SetFrame::of(*original, &set) : SetFrame::blank(info, &set), set,
                     entries);
}

bool SetMember::isUnchangedFrom(const PuzzleFile &original) const
{
    return origin && *puzzle == original.puzzles[*origin];
}

bool preservesSourceText(const PuzzleFile &original, Format format)
{
    const FormatInfo info = formatInfo(format);
    return original.format == format && info.writable && info.holds(Feature::SeveralPuzzles);
}

bool keepsOriginalPuzzleText(const PuzzleFile &file, int index, const Puzzle &puzzle)
{
    const bool holdsMore = !file.origins[index].unread.isEmpty() || puzzle.disputedPicture;
    return preservesSourceText(file, file.format) && holdsMore && !file.hasUndecodableBytes
           && puzzle == file.puzzles[index];
}

bool needsPicture(Format format, const Puzzle &puzzle)
{
    const FormatInfo info = formatInfo(format);
    return !puzzle.picture
           && (!info.holds(Feature::BareClues)
               || (!info.holds(Feature::Colors) && usedInks(puzzle.clues).size() > 1));
}

} // namespace gridwright
