#include "model/nonogram/formats/writing.h"

#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/nonogram/formats/non/non.h"
#include "model/nonogram/formats/webpbn/webpbn.h"
#include "model/nonogram/formats/xml_input.h"
#include "model/nonogram/puzzle/used_inks.h"

namespace gridwright {

using namespace formats;

namespace {

/// Whether runs of different inks occur. If they do not, the clues are those of a one-ink puzzle.
bool usesSeveralInks(const Clues &clues)
{
    return usedInks(clues).size() > 1;
}

/// Runs of different inks that touch become one run, which only the picture can tell.
Puzzle inOneInk(const Puzzle &puzzle)
{
    if (puzzle.picture) {
        Picture picture = *puzzle.picture;
        for (Ink &ink : picture.values())
            ink = std::min<Ink>(ink, 1);
        return Puzzle::fromPicture(std::move(picture));
    }
    return {.clues = puzzle.clues}; // Its one ink may have any number, which these formats do not write.
}

Result<QString> puzzleText(const FormatInfo &info, const Puzzle &puzzle)
{
    if (!info.writable)
        return Problem{Tr::tr("the format “%1” can be read, but not written").arg(info.name)};
    if (needsPicture(info.format, puzzle))
        return Problem{Tr::tr("the format “%1” needs the picture, and there are only clues").arg(info.name)};
    if (!info.holds(Feature::Colors) && puzzle.palette.inkCount() > 1)
        return info.codec->write(inOneInk(puzzle));
    return info.codec->write(puzzle);
}

Result<QByteArray> encoded(const QString &text)
{
    QByteArray bytes = text.toUtf8();
    if (bytes.size() > limits::fileBytes) {
        return Problem{
            Tr::tr("the file would be larger than the limit of %1 MiB, and could not be opened again")
                .arg(limits::fileBytes >> 20)};
    }
    return bytes;
}

QStringList colorLosses(const Puzzle &puzzle)
{
    const Palette plain;
    QStringList lost;
    if (usesSeveralInks(puzzle.clues))
        lost << Tr::tr("the colours (all inks become black)");
    else if (puzzle.palette.inks != plain.inks)
        lost << Tr::tr("the palette (only black remains)");
    if (puzzle.palette.background != plain.background)
        lost << Tr::tr("the colour of the background");
    return lost;
}

QStringList metadataLosses(const FormatInfo &info, const Metadata &metadata)
{
    QStringList lost;
    const auto check = [&](Feature feature, const QString &value, const QString &item) {
        if (!value.isEmpty() && !info.holds(feature))
            lost << item;
    };
    check(Feature::Title, metadata.title, Tr::tr("the title"));
    check(Feature::Author, metadata.author, Tr::tr("the author"));
    check(Feature::Copyright, metadata.copyright, Tr::tr("the copyright"));
    check(Feature::License, metadata.license, Tr::tr("the licence"));
    check(Feature::Description, metadata.description, Tr::tr("the description"));
    for (const Property &property : metadata.other) {
        const bool nameFits = info.codec->write != non::write || non::isPropertyName(property.name);
        if (!info.holds(Feature::OtherProperties) || !nameFits)
            lost << Tr::tr("the property “%1”").arg(excerpt(property.name));
    }
    lost.removeDuplicates();
    return lost;
}

} // namespace

Result<> checkRoom(Format format, std::size_t puzzleCount)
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
    const FormatInfo info = formatInfo(format);
    if (const auto room = checkRoom(format, puzzles.size()); !room)
        return room.error();
    qint64 cells = 0;
    for (const Puzzle &puzzle : puzzles)
        cells += qint64{puzzle.size().width()} * puzzle.size().height();
    if (const auto fits = checkSetSize(std::ssize(puzzles), cells); !fits)
        return fits.error();

    QString text = info.codec->opening.toString();
    for (const Puzzle &puzzle : puzzles) {
        const auto part = puzzleText(info, puzzle);
        if (!part)
            return part.error();
        if (&puzzle != puzzles.data())
            text += info.codec->separator;
        text += *part;
    }
    return encoded(text += info.codec->closing);
}

Result<QByteArray> writePuzzle(Format format, const Puzzle &puzzle)
{
    return writePuzzles(format, {&puzzle, 1});
}

Result<QByteArray> replacePuzzle(const PuzzleFile &file, int index, const Puzzle &puzzle)
{
    if (file.text.isEmpty())
        return writePuzzle(file.format, puzzle);

    const Origin &origin = file.origins[index];
    const QString before = file.text.first(origin.begin);
    const QString after = file.text.sliced(origin.end);
    const auto part = file.format == Format::Webpbn ? webpbn::writeWithin(puzzle, before + after)
                                                    : puzzleText(formatInfo(file.format), puzzle);
    if (!part)
        return part.error();
    // The old puzzle's last line end is part of what follows it.
    return encoded(declaredAsUtf8(before) + part->chopped(1) + (after.isEmpty() ? "\n" : after));
}

bool needsPicture(Format format, const Puzzle &puzzle)
{
    const FormatInfo info = formatInfo(format);
    return !puzzle.picture
           && (!info.holds(Feature::BareClues)
               || (!info.holds(Feature::Colors) && usesSeveralInks(puzzle.clues)));
}

QStringList losses(Format format, const Puzzle &puzzle)
{
    const FormatInfo info = formatInfo(format);
    QStringList lost;
    if (puzzle.picture && !info.holds(Feature::Cells))
        lost << Tr::tr("the picture (only its clues are saved)");
    if (puzzle.disputedPicture)
        lost << Tr::tr("the picture that disagrees with the clues");
    if (!info.holds(Feature::Colors))
        lost << colorLosses(puzzle);
    lost << metadataLosses(info, puzzle.metadata);
    if (!puzzle.lockedCells.empty() && !info.holds(Feature::LockedCells))
        lost << Tr::tr("which cells are locked");
    return lost;
}

QStringList lossesOfReplacing(const PuzzleFile &file, int index, const Puzzle &puzzle)
{
    QStringList lost = losses(file.format, puzzle);
    // The editor may have let go of that picture, but it is still in the file.
    const std::optional<Picture> &disputed = file.puzzles[index].disputedPicture;
    if (disputed && !puzzle.disputedPicture && disputed != puzzle.picture)
        lost << Tr::tr("the picture that disagrees with the clues");
    return lost + file.origins[index].unread;
}

} // namespace gridwright
