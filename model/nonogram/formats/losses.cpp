// What writing would drop; declared in writing.h.

#include "model/base/tr.h"
#include "model/nonogram/formats/non/non.h"
#include "model/nonogram/formats/set_frame.h"
#include "model/nonogram/formats/writing.h"
#include "model/nonogram/puzzle/used_inks.h"

namespace gridwright {

using namespace formats;

namespace {

QString disputedPictureLoss()
{
    return Tr::tr("the picture that disagrees with the clues");
}

QStringList colorLosses(const Puzzle &puzzle)
{
    const Palette plain;
    QStringList lost;
    if (usedInks(puzzle.clues).size() > 1)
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
    check(Feature::BookTexts, metadata.difficulty, Tr::tr("the printed difficulty"));
    check(Feature::BookTexts, metadata.section, Tr::tr("the section"));
    for (const Property &property : metadata.other) {
        const bool nameFits =
            info.codec->write != non::write || non::isProperty(property.name, property.value);
        if (!info.holds(Feature::OtherProperties) || !nameFits)
            lost << Tr::tr("the property “%1”").arg(excerpt(property.name));
    }
    lost.removeDuplicates();
    return lost;
}

QStringList puzzleLosses(const FormatInfo &info, const Puzzle &puzzle)
{
    QStringList lost;
    if (puzzle.picture && !info.holds(Feature::Cells))
        lost << Tr::tr("the picture (only its clues are saved)");
    if (puzzle.disputedPicture)
        lost << disputedPictureLoss();
    if (!info.holds(Feature::Colors))
        lost << colorLosses(puzzle);
    if (!puzzle.palette.names.isEmpty() && !info.holds(Feature::InkNames))
        lost << Tr::tr("the names of the inks");
    lost << metadataLosses(info, puzzle.metadata);
    if (!puzzle.clues.givens.empty() && !info.holds(Feature::GivenCells))
        lost << Tr::tr("the given cells");
    if (!puzzle.lockedCells.empty() && !info.holds(Feature::LockedCells))
        lost << Tr::tr("which cells are locked");
    return lost;
}

/// What goes with the text of a file's puzzle when `puzzle` is written in its place.
QStringList originLosses(const PuzzleFile &file, int index, const Puzzle &puzzle)
{
    QStringList lost;
    // The editor may have let go of that picture, but it is still in the file.
    const std::optional<Picture> &disputed = file.puzzles[index].disputedPicture;
    if (disputed && !puzzle.disputedPicture && disputed != puzzle.picture)
        lost << disputedPictureLoss();
    return lost + file.origins[index].unread;
}

/// What stands between the puzzles keeps its place, so it may come to stand over another one.
bool shiftsComments(std::span<const SetMember> members, const PuzzleFile &original)
{
    bool moves = members.size() < original.puzzles.size();
    for (int place = 0; const SetMember &member : members) {
        moves = moves || (place < std::ssize(original.puzzles) && member.origin != place);
        ++place;
    }
    if (!moves || original.extras.isEmpty())
        return false;
    const QByteArray separator = formatInfo(original.format).codec->separator.toUtf8().trimmed();
    return std::ranges::any_of(SetFrame::of(original, nullptr).gaps, [&](const QByteArray &gap) {
        return original.format == Format::Webpbn ? gap.trimmed().endsWith("-->") : gap.trimmed() != separator;
    });
}

QStringList setInfoLosses(const SetInfo &set)
{
    QStringList lost;
    if (!set.title.isEmpty())
        lost << Tr::tr("the collection’s title");
    if (!set.author.isEmpty())
        lost << Tr::tr("the collection’s author");
    if (!set.copyright.isEmpty())
        lost << Tr::tr("the collection’s copyright");
    if (!set.print.isEmpty())
        lost << Tr::tr("the print settings");
    if (!set.coverImage.isEmpty())
        lost << Tr::tr("the cover image");
    return lost;
}

} // namespace

QStringList losses(Format format, const Puzzle &puzzle)
{
    return puzzleLosses(formatInfo(format), puzzle);
}

QStringList lossesOfReplacing(const PuzzleFile &file, int index, const Puzzle &puzzle)
{
    if (keepsOriginalPuzzleText(file, index, puzzle))
        return {};
    QStringList lost = losses(file.format, puzzle) + originLosses(file, index, puzzle);
    lost.removeDuplicates();
    return lost;
}

QStringList lossesOfSet(Format format, const SetInfo &set, std::span<const SetMember> members,
                        const PuzzleFile *original)
{
    const FormatInfo info = formatInfo(format);
    const bool keepsText = original && preservesSourceText(*original, format);
    QStringList lost = format == Format::Webpbn ? QStringList() : setInfoLosses(set);
    if (original && !keepsText) {
        if (const int count = static_cast<int>(original->leftOut.size()); count > 0)
            lost << Tr::tr("the %n puzzle(s) that could not be read", nullptr, count);
        lost << original->extras;
    }
    if (original)
        lost << original->unread;
    if (keepsText && shiftsComments(members, *original))
        lost << Tr::tr(
            "the link between comments and puzzles (comments between puzzles do not move with them)");
    QStringList drawings; // Last, since a question shows only the first few items.
    for (int number = 0; const SetMember &member : members) {
        ++number;
        if (keepsText && member.isUnchangedFrom(*original))
            continue;
        QStringList own = puzzleLosses(info, *member.puzzle);
        if (original && member.origin)
            own << originLosses(*original, *member.origin, *member.puzzle);
        // A drawing is named, so that consent to lose one does not cover the next.
        if (own.removeAll(disputedPictureLoss()) > 0) {
            const QString title = excerpt(member.puzzle->metadata.title.simplified());
            drawings << Tr::tr("the picture that disagrees with the clues of no. %1").arg(number)
                            + (title.isEmpty() ? QString() : " (" + title + u')');
        }
        lost << own;
    }
    lost.removeDuplicates();
    return lost + drawings;
}

} // namespace gridwright
