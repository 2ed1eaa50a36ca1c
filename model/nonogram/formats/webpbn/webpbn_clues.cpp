#include "model/nonogram/formats/webpbn/webpbn_clues.h"

#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/nonogram/formats/clue_text.h"
#include "model/nonogram/formats/webpbn/webpbn.h"

namespace gridwright::formats::webpbn {

namespace {

struct Count
{
    QStringView color; ///< May be empty.
    int length = 0;
};

/// Removes a count from the start of `text` if it is spelled as webpbn spells it, and is not 0.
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

} // namespace

Result<> ClueReader::read()
{
    const QString type = m_xml.attribute(u"type");
    const bool isRows = isKeyword(type, u"rows");
    if (!isRows && !isKeyword(type, u"columns")) {
        return Problem{
            Tr::tr("found “%1”; expected clues of the type “rows” or “columns”").arg(excerpt(type)),
            m_xml.line()};
    }
    std::vector<Clue> &clues = m_clues.along(isRows ? Axis::Row : Axis::Column);
    if (!clues.empty())
        return repeatedClues(m_xml.line());

    while (m_xml.nextChild()) {
        if (!m_xml.isElement(u"line"))
            skipUnknown(m_xml, m_draft);
        else if (clues.size() == limits::pictureSide)
            return m_xml.refuse(tooLarge(m_xml.line()));
        else if (auto clue = readLine())
            clues.push_back(*std::move(clue));
        else
            return clue.error();
    }
    return {};
}

Result<> ClueReader::finish(bool hasGoal)
{
    if (m_clues.size().isEmpty()) {
        if (hasGoal || m_clues.size().isNull())
            return {};
        return Problem{Tr::tr("the puzzle has clues only for its rows or only for its columns"),
                       m_draft.line};
    }
    if (m_loneZeroLine > 0 && !totalsAgree(m_clues))
        return blotRefusal(m_loneZeroLine);
    m_draft.clues = std::move(m_clues);
    return {};
}

Result<Clue> ClueReader::readLine()
{
    auto clue = readPlainCounts();
    if (!clue)
        return clue;
    auto counts = static_cast<int>(clue->size());
    int zeroLine = 0;
    while (m_xml.nextChild()) {
        if (!m_xml.isElement(u"count")) {
            skipUnknown(m_xml, m_draft);
            continue;
        }
        const int line = m_xml.line();
        if (++counts > limits::pictureSide)
            return m_xml.refuse(tooLarge(line));
        const QString color = m_xml.attribute(u"color");
        const auto run = parseRun(withoutOuterBlanks(m_xml.readText()), line);
        if (!run)
            return run.error();
        if (run->length == 0)
            zeroLine = line;
        else if (const auto added = addRun(*clue, run->length, color, line); !added)
            return added.error();
    }
    // A count of 0 is a blot, but alone it is also how some programs write an empty line.
    if (zeroLine > 0 && counts > 1)
        return blotRefusal(zeroLine);
    m_loneZeroLine = std::max(m_loneZeroLine, zeroLine);
    return clue;
}

// A large puzzle is nearly all counts, which this reads many times as fast as the XML parser.
Result<Clue> ClueReader::readPlainCounts()
{
    Clue clue;
    const QStringView content = m_xml.unparsedContent();
    QStringView rest = content;
    while (clue.size() < limits::pictureSide) {
        const auto count = takePlainCount(rest);
        if (!count)
            break;
        if (const auto added = addRun(clue, count->length, count->color, m_xml.line()); !added)
            return added.error();
    }
    m_xml.passOver(content.size() - rest.size());
    return clue;
}

Result<> ClueReader::addRun(Clue &clue, int length, QStringView color, int line)
{
    const auto ink = m_colors.inkOfRun(color, line);
    return ink ? appendRun(clue, {length, *ink}, line) : ink.error();
}

} // namespace gridwright::formats::webpbn
