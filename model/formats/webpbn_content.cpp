// The bulk of a webpbn file, which is read without the XML parser.

#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/formats/character_grid.h"
#include "model/formats/webpbn.h"

namespace gridwright::formats::webpbn {

std::optional<Count> takePlainCount(QStringView &text)
{
    QStringView rest = text;
    const auto take = [&](QStringView start) {
        const bool found = rest.size() >= start.size() && std::ranges::equal(rest.first(start.size()), start);
        rest = rest.sliced(found ? start.size() : 0);
        return found;
    };
    const auto takeRange = [&](char16_t lowest, char16_t highest) {
        const QChar *end =
            std::ranges::find_if(rest, [&](QChar one) { return one < lowest || one > highest; });
        return std::exchange(rest, {end, rest.end()}).chopped(rest.end() - end);
    };
    QStringView color;
    if (take(u"<count color=\"")) {
        color = takeRange(u'a', u'z');
        if (!take(u"\">"))
            return std::nullopt;
    } else if (!take(u"<count>")) {
        return std::nullopt;
    }
    const int length = parseInteger(takeRange(u'0', u'9')).value_or(0);
    if (length == 0 || !take(u"</count>"))
        return std::nullopt;
    text = rest;
    return Count{color, length};
}

Result<Picture> readImage(const TextLine &image, const InkOfSymbol &inkOf)
{
    PictureRows rows;
    std::vector<Ink> row;
    bool inRow = false;
    int line = image.number;
    const auto missingBar = [&] {
        return Problem{Tr::tr("expected each row of the picture between two “|”"), line};
    };
    for (const QChar symbol : image.text) {
        if (isBlank(symbol)) {
            line += symbol == u'\n' ? 1 : 0;
        } else if (!inRow) {
            if (symbol != u'|')
                return missingBar();
            inRow = true;
        } else if (symbol == u'|' || row.size() > limits::pictureSide) {
            if (const auto added = rows.add(row, line); !added)
                return added.error();
            row.clear();
            inRow = false;
        } else if (const auto ink = inkOf(symbol, std::ssize(row), line)) {
            row.push_back(*ink);
        } else {
            return ink.error();
        }
    }
    Picture picture = rows.picture();
    if (inRow || picture.isEmpty())
        return missingBar();
    return picture;
}

} // namespace gridwright::formats::webpbn
