#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/nonogram/formats/character_grid.h"
#include "model/nonogram/formats/clue_text.h"
#include "model/nonogram/formats/webpbn/webpbn.h"
#include "model/nonogram/formats/webpbn/webpbn_colors.h"

namespace gridwright::formats::webpbn {

namespace {

/// The text of an <image>: each row stands between two bars, and white space means nothing.
Result<Picture> parseImage(const TextLine &image, Colors &colors)
{
    PictureRows rows;
    std::vector<Ink> row;
    std::array<std::optional<Ink>, 128> inkOfAscii; // Spares most cells the look-up by name.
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
        } else if (symbol.unicode() < inkOfAscii.size() && inkOfAscii[symbol.unicode()]) {
            row.push_back(*inkOfAscii[symbol.unicode()]);
        } else if (const auto ink = colors.inkOfCell(symbol, std::ssize(row), line)) {
            if (symbol.unicode() < inkOfAscii.size())
                inkOfAscii[symbol.unicode()] = *ink;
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

/// Whether the text of an <image> marks the given cells and no others, as Gridwright writes it.
bool marksOnly(const Givens &givens, QStringView image)
{
    std::vector<Cell> marked;
    Cell cell{-1, 0};
    for (bool inRow = false; const QChar symbol : image) {
        if (symbol == u'|') {
            inRow = !inRow;
            cell = {cell.row + (inRow ? 1 : 0), 0};
        } else if (!isBlank(symbol)) {
            if (symbol != unknownSymbol && marked.size() <= givens.size())
                marked.push_back(cell);
            ++cell.column;
        }
    }
    return !givens.empty() && std::ranges::equal(marked, givens, {}, {}, &Given::cell);
}

/// Children come in any order, so the goal is only kept at first, and parsed at the end.
class PuzzleReader
{
public:
    explicit PuzzleReader(XmlInput &xml) : m_xml(xml), m_draft{.line = xml.line()}, m_colors(xml) {}

    Result<RawPuzzle> read() &&
    {
        Result<> state = checkType();
        while (state && m_xml.nextChild())
            state = readChild();
        if (state)
            state = takeClues();
        if (state && m_goal)
            state = parseGoal();
        if (state)
            state = m_colors.apply(m_draft);
        const auto instruction = m_xml.takeInstruction();
        if (state && instruction && (m_draft.clues || m_draft.picture))
            state = applyInstruction(*instruction, m_draft);
        if (!state)
            return state.error();

        for (const QString &item : m_xml.takeUnread())
            m_draft.ignore(item);
        if (m_savedCount > 1 || (m_savedCount == 1 && !marksOnly(m_draft.givens, m_saved)))
            m_draft.ignoreProgress(m_savedLine);
        return std::move(m_draft);
    }

private:
    Result<> checkType()
    {
        const QString type = m_xml.attribute(u"type", "grid");
        if (isKeyword(type, u"grid"))
            return {};
        if (isKeyword(type, u"triddler"))
            return triddlerRefusal(m_xml.line());
        return Problem{Tr::tr("puzzles of the type “%1” are not supported").arg(excerpt(type)), m_xml.line()};
    }

    Result<> readChild()
    {
        const QString name = m_xml.name().toLower();
        if (name == u"color")
            return m_colors.readColor(m_xml);
        if (name == u"clues")
            return readClues();

        if (name == u"solution") {
            readSolution();
        } else if (const TextField *field = fieldAt(m_xml, textFields)) {
            if (!std::exchange(m_draft.metadata.*field->member, trimmedText(m_xml)).isEmpty())
                m_draft.ignore(repetitionLoss(field->name));
        } else if (std::ranges::count(propertyElements, QStringView(name)) > 0) {
            if (m_draft.metadata.other.size() == limits::properties)
                return m_xml.refuse(tooManyProperties(m_xml.line()));
            m_draft.metadata.other << Property{name, trimmedText(m_xml)};
        } else {
            m_xml.skipUnknown();
        }
        return {};
    }

    Result<> readClues()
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

        while (m_xml.nextChild(u"line")) {
            if (clues.size() == limits::pictureSide)
                return m_xml.refuse(tooLarge(m_xml.line()));
            if (auto read = readLine(clues.emplace_back()); !read)
                return read;
        }
        return {};
    }

    Result<> readLine(Clue &clue)
    {
        int counts = 0;
        int zeroLine = 0;
        while (m_xml.nextChild(u"count")) {
            const int line = m_xml.line();
            if (++counts > limits::pictureSide)
                return m_xml.refuse(tooLarge(line));
            const QString color = m_xml.attribute(u"color");
            const auto run = parseRun(withoutOuterBlanks(m_xml.readText()), line);
            if (!run)
                return run.error();
            if (run->length == 0) {
                zeroLine = line;
                continue;
            }
            const auto ink = m_colors.inkOfRun(color, line);
            if (auto added = ink ? appendRun(clue, {run->length, *ink}, line) : ink.error(); !added)
                return added;
        }
        // A count of 0 is a blot, but alone it is also how some programs write an empty line.
        if (zeroLine > 0 && counts > 1)
            return blotRefusal(zeroLine);
        m_loneZeroLine = std::max(m_loneZeroLine, zeroLine);
        return {};
    }

    void readSolution()
    {
        const QString type = m_xml.attribute(u"type", "goal");
        const bool isSaved = isKeyword(type, u"saved");
        if (!isSaved && (!isKeyword(type, u"goal") || m_goal)) {
            m_draft.ignore(Tr::tr("the other solutions in the file"));
            m_xml.skipElement();
            return;
        }
        if (isSaved && m_savedCount++ == 0)
            m_savedLine = m_xml.line();
        while (m_xml.nextChild(u"image")) {
            if (isSaved) {
                m_saved = m_xml.readText().toString();
            } else {
                m_goalLine = m_xml.line();
                m_goal = m_xml.readText().toString();
            }
        }
    }

    /// With a goal, the puzzle can do without clues.
    Result<> takeClues()
    {
        if (m_clues.size().isEmpty()) {
            if (m_goal || m_clues.size().isNull())
                return {};
            return Problem{Tr::tr("the puzzle has clues only for its rows or only for its columns"),
                           m_draft.line};
        }
        if (m_loneZeroLine > 0 && !totalsAgree(m_clues))
            return blotRefusal(m_loneZeroLine);
        m_draft.clues = std::move(m_clues);
        return {};
    }

    Result<> parseGoal()
    {
        const Colors colorsOfClues = m_colors;
        auto picture = parseImage({*m_goal, m_goalLine}, m_colors);
        if (!picture)
            m_colors = colorsOfClues;
        return m_draft.setPicture(std::move(picture), m_goalLine);
    }

    XmlInput &m_xml;
    RawPuzzle m_draft;
    Colors m_colors;
    Clues m_clues;
    int m_loneZeroLine = 0;
    std::optional<QString> m_goal;
    int m_goalLine = 0;
    QString m_saved;
    int m_savedLine = 0;
    int m_savedCount = 0;
};

} // namespace

QString trimmedText(XmlInput &xml)
{
    const QStringView text = withoutOuterBlanks(xml.readText());
    return text.isEmpty() ? QStringLiteral("") : text.toString();
}

Result<RawPuzzle> readPuzzle(XmlInput &xml)
{
    return PuzzleReader(xml).read();
}

} // namespace gridwright::formats::webpbn
