#include "model/base/tr.h"
#include "model/nonogram/formats/character_grid.h"
#include "model/nonogram/formats/clue_text.h"

#include <map>

namespace gridwright::formats {

namespace {

/// By the first three letters of their headings in lower case, which is all that Gnonograms compares.
using Sections = std::map<QString, TextLines>;

bool isHeading(QStringView line)
{
    return line.startsWith(u'[') && line.endsWith(u']');
}

Sections sectionsOf(QStringView text)
{
    const QStringList known{"des", "dim", "row", "col", "sol", "wor", "lic"};
    Sections sections;
    TextLines lines(text);
    takeLinesUntil(lines, isHeading);
    while (const auto heading = lines.nextFilled()) {
        const QString key = withoutOuterBlanks(heading->text.sliced(1)).left(3).toString().toLower();
        const TextLines body = takeLinesUntil(lines, isHeading);
        if (known.contains(key))
            sections.emplace(key, body);
    }
    return sections;
}

FormatMatch gnoLikeness(const InputFile &input)
{
    const Sections sections = sectionsOf(input.head());
    return sections.contains("dim")   ? FormatMatch::Certain
           : sections.contains("row") ? FormatMatch::Likely
                                      : FormatMatch::None;
}

Metadata metadataOf(const Sections &sections)
{
    Metadata metadata;
    if (sections.contains("lic"))
        metadata.license = withoutOuterBlanks(sections.at("lic").rest()).toString();
    if (!sections.contains("des"))
        return metadata;

    // By position, because a missing author is a blank line.
    TextLines lines = sections.at("des");
    const auto next = [&] { return withoutOuterBlanks(lines.next().value_or(TextLine{}).text).toString(); };
    metadata.title = next();
    metadata.author = next();
    for (const char *name : {"date", "difficulty"}) {
        if (const QString value = next(); !value.isEmpty())
            metadata.other << Property{name, value};
    }
    return metadata;
}

Result<QSize> sizeOf(const Sections &sections)
{
    TextLines lines = sections.contains("dim") ? sections.at("dim") : TextLines({}, 2);
    const int line = lines.number();
    const auto height = parseInteger(lines.nextFilled().value_or(TextLine{}).text);
    const auto width = parseInteger(lines.nextFilled().value_or(TextLine{}).text);
    if (!height || !width)
        return Problem{Tr::tr("expected [Dimensions], with the height and the width on a line each"), line};
    if (const auto checked = checkSize({*width, *height}, line); !checked)
        return checked.error();
    return QSize(*width, *height);
}

/// 0 is an unknown cell, 1 an empty and 2 a filled one.
Result<Picture> readGrid(TextLines lines, QSize size)
{
    PictureRows rows(size.width());
    while (const auto line = lines.nextFilled()) {
        if (rows.height() == size.height())
            return tooManyRows(size.height(), line->number);
        if (const auto added = rows.add(*line, {.filled = u"2", .empty = u"103"}); !added)
            return added.error();
    }
    if (rows.height() < size.height())
        return endsEarly(rows.height(), size.height(), lines.number());
    return rows.picture();
}

bool hasAnyOf(const TextLines &grid, QStringView digits)
{
    return std::ranges::any_of(digits, [&](QChar digit) { return grid.rest().contains(digit); });
}

Result<> readSolution(const TextLines &grid, QSize size, RawPuzzle &draft)
{
    auto picture = readGrid(grid, size);
    // Clues that Gnonograms has not solved are saved with what it has found so far.
    const bool unfinished = hasAnyOf(grid, u"03") || countFilled(grid, 1) == 0;
    if (draft.clues && unfinished && (!picture || cluesOf(*picture) != *draft.clues))
        return {};
    return draft.setPicture(std::move(picture), grid.number());
}

Result<RawPuzzle> readGno(const InputFile &input)
{
    const Sections sections = sectionsOf(input.text);
    const auto size = sizeOf(sections);
    if (!size)
        return size.error();

    RawPuzzle draft{.line = 1, .metadata = metadataOf(sections)};
    if (sections.contains("row") && sections.contains("col")) {
        auto clues = readClueBlocks({sections.at("row"), size->height()}, {sections.at("col"), size->width()},
                                    draft.warnings);
        if (!clues)
            return clues.error();
        draft.clues = *std::move(clues);
    }
    if (sections.contains("sol")) {
        if (const auto solution = readSolution(sections.at("sol"), *size, draft); !solution)
            return solution.error();
    }
    if (sections.contains("wor") && hasAnyOf(sections.at("wor"), u"12"))
        draft.ignoreProgress(sections.at("wor").number());
    return draft;
}

} // namespace

const Codec gnoCodec{gnoLikeness, readSingle<readGno>};

} // namespace gridwright::formats
