#include "model/nonogram/formats/webpbn/webpbn_clues.h"

#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/nonogram/formats/clue_text.h"
#include "model/nonogram/formats/webpbn/webpbn.h"

namespace gridwright::formats::webpbn {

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
            skipUnknown(m_xml, m_draft.unread);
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
    Clue clue;
    int counts = 0;
    int zeroLine = 0;
    while (m_xml.nextChild()) {
        if (!m_xml.isElement(u"count")) {
            skipUnknown(m_xml, m_draft.unread);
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
        else if (const auto added = addRun(clue, run->length, color, line); !added)
            return added.error();
    }
    // A count of 0 is a blot, but alone it is also how some programs write an empty line.
    if (zeroLine > 0 && counts > 1)
        return blotRefusal(zeroLine);
    m_loneZeroLine = std::max(m_loneZeroLine, zeroLine);
    return clue;
}

Result<> ClueReader::addRun(Clue &clue, int length, QStringView color, int line)
{
    const auto ink = m_colors.inkOfRun(color, line);
    return ink ? appendRun(clue, {length, *ink}, line) : ink.error();
}

} // namespace gridwright::formats::webpbn
