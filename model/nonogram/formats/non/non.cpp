// Recognising .non and .nonpack, and splitting a pack into its puzzles.

#include "model/nonogram/formats/non/non.h"

#include "model/nonogram/formats/clue_text.h"

#include <QFileInfo>

namespace gridwright::formats {

namespace {

using non::Keyword;

/// Anyone may write “rows” above a list, so only the extension, or a size as well, makes this format likely.
FormatMatch likenessOfKeywords(const InputFile &input)
{
    bool hasClues = false;
    bool hasSize = false;
    TextLines lines(input.head());
    while (auto line = lines.nextFilled()) {
        const auto keyword = non::keywordOf(takeWord(line->text, u":"));
        const QStringView value = takeWord(line->text, u":\"");
        const bool opensClues = keyword == Keyword::Rows || keyword == Keyword::Columns;
        const bool givesSize = opensClues || keyword == Keyword::Width || keyword == Keyword::Height;
        hasClues = hasClues || (opensClues && value.isEmpty())
                   || (keyword == Keyword::Goal && non::startsLikeNumber(value));
        hasSize = hasSize || (givesSize && non::startsLikeNumber(value));
    }
    if (!hasClues && !hasSize)
        return FormatMatch::None;
    const bool isNamed = QFileInfo(input.path).suffix().startsWith(u"non", Qt::CaseInsensitive);
    return isNamed || (hasClues && hasSize) ? FormatMatch::Likely : FormatMatch::Faint;
}

bool hasDivider(const InputFile &input)
{
    if (!input.text.contains(u"====")) // Much quicker than walking through the lines.
        return false;
    TextLines lines(input.text);
    takeLinesUntil(lines, non::isPackDivider);
    return lines.next().has_value();
}

FormatMatch nonLikeness(const InputFile &input)
{
    return hasDivider(input) ? FormatMatch::None : likenessOfKeywords(input);
}

FormatMatch packLikeness(const InputFile &input)
{
    return hasDivider(input) || input.path.endsWith(u".nonpack", Qt::CaseInsensitive)
               ? likenessOfKeywords(input)
               : FormatMatch::None;
}

Result<RawPuzzle> readNon(const InputFile &input)
{
    return non::read(TextLines(input.text));
}

Result<> readPack(const InputFile &input, FileBuilder &file)
{
    TextLines lines(input.text);
    do {
        const TextLines part = takeLinesUntil(lines, non::isPackDivider);
        const QStringView text = withoutOuterBlanks(part.rest());
        if (text.isEmpty())
            continue;
        if (auto added = file.add(non::read(part), spanOf(text, input.text)); !added)
            return added;
    } while (lines.next());
    return {};
}

} // namespace

const Codec nonCodec{nonLikeness, readSingle<readNon>, non::write};
const Codec nonPackCodec{
    .likeness = packLikeness, .read = readPack, .write = non::write, .separator = u"====\n"};

} // namespace gridwright::formats
