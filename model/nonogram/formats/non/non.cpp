// Recognising .non and .nonpack, and splitting a pack into its puzzles.

#include "model/nonogram/formats/non/non.h"

#include "model/nonogram/formats/clue_text.h"

namespace gridwright::formats {

namespace {

using non::Keyword;

bool hasKeywords(const Input &input)
{
    TextLines lines(input.head());
    while (auto line = lines.nextFilled()) {
        const auto keyword = non::keywordOf(takeWord(line->text, u":"));
        const QStringView value = takeWord(line->text, u":\"");
        const bool opensClues = keyword == Keyword::Rows || keyword == Keyword::Columns;
        const bool givesSize = opensClues || keyword == Keyword::Width || keyword == Keyword::Height;
        if ((opensClues && value.isEmpty())
            || ((givesSize || keyword == Keyword::Goal) && non::startsLikeNumber(value)))
            return true;
    }
    return false;
}

bool hasDivider(const Input &input)
{
    if (!input.text.contains(u"====")) // Much quicker than walking through the lines.
        return false;
    TextLines lines(input.text);
    takeLinesUntil(lines, non::isPackDivider);
    return lines.next().has_value();
}

Likeness nonLikeness(const Input &input)
{
    return hasKeywords(input) && !hasDivider(input) ? Likeness::Strong : Likeness::None;
}

Likeness packLikeness(const Input &input)
{
    if (!hasKeywords(input))
        return Likeness::None;
    return hasDivider(input) ? Likeness::Strong : Likeness::Faint;
}

Result<Draft> readNon(const Input &input)
{
    return non::read(TextLines(input.text));
}

Result<> readPack(const Input &input, FileBuilder &file)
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
