#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/nonogram/formats/character_grid.h"
#include "model/nonogram/formats/clue_text.h"
#include "model/nonogram/formats/webpbn/webpbn.h"
#include "model/nonogram/formats/webpbn/webpbn_clues.h"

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
    explicit PuzzleReader(XmlInput &xml)
        : m_xml(xml), m_draft{.line = xml.line()}, m_colors(xml), m_clues(xml, m_colors, m_draft)
    {}

    Result<RawPuzzle> read() &&
    {
        for (const auto step :
             {&PuzzleReader::checkType, &PuzzleReader::readChildren, &PuzzleReader::finishClues,
              &PuzzleReader::parseGoal, &PuzzleReader::makePalette, &PuzzleReader::applyAsides,
              &PuzzleReader::accountForSaved}) {
            if (const auto done = (this->*step)(); !done)
                return done.error();
        }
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

    Result<> readChildren()
    {
        while (m_xml.nextChild()) {
            if (auto child = readChild(); !child)
                return child;
        }
        return {};
    }

    Result<> readChild()
    {
        const QString name = m_xml.name().toLower();
        if (name == u"color")
            return m_colors.readColor(m_xml);
        if (name == u"clues")
            return m_clues.read();

        if (name == u"solution") {
            readSolution();
        } else if (const TextField *field = textFieldAt(m_xml)) {
            if (!std::exchange(m_draft.metadata.*field->member, trimmedText(m_xml)).isEmpty())
                m_draft.ignore(repetitionLoss(field->name));
        } else if (std::ranges::count(propertyElements, QStringView(name)) > 0) {
            if (m_draft.metadata.other.size() == limits::properties)
                return m_xml.refuse(tooManyProperties(m_xml.line()));
            m_draft.metadata.other << Property{name, trimmedText(m_xml)};
        } else {
            skipUnknown(m_xml, m_draft.unread);
        }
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
        while (m_xml.nextChild()) {
            if (!m_xml.isElement(u"image")) {
                skipUnknown(m_xml, m_draft.unread);
            } else if (isSaved) {
                m_saved = m_xml.readText().toString();
            } else {
                m_goalLine = m_xml.line();
                m_goal = m_xml.readText().toString();
            }
        }
    }

    Result<> accountForSaved()
    {
        if (m_savedCount > 1 || (m_savedCount == 1 && !marksOnly(m_draft.givens, m_saved)))
            m_draft.ignoreProgress(m_savedLine);
        return {};
    }

    Result<> finishClues() { return m_clues.finish(m_goal.has_value()); }

    Result<> parseGoal()
    {
        if (!m_goal)
            return {};
        const Colors colorsOfClues = m_colors;
        auto picture = parseImage({*m_goal, m_goalLine}, m_colors);
        if (!picture)
            m_colors = colorsOfClues;
        return m_draft.setPicture(std::move(picture), m_goalLine);
    }

    Result<> makePalette() { return m_colors.apply(m_draft); }

    Result<> applyAsides()
    {
        const XmlInput::Asides asides = m_xml.takeAsides();
        if (asides.comments)
            m_draft.ignoreComments();
        if (asides.otherInstructions)
            m_draft.ignore(instructionsLoss());
        for (const QString &item : m_xml.takeUnread())
            m_draft.ignore(item);
        if (asides.instruction && (m_draft.clues || m_draft.picture))
            return applyInstruction(*asides.instruction, asides.instructionLine, m_draft);
        return {};
    }

    XmlInput &m_xml;
    RawPuzzle m_draft;
    Colors m_colors;
    ClueReader m_clues;
    std::optional<QString> m_goal;
    int m_goalLine = 0;
    QString m_saved;
    int m_savedLine = 0;
    int m_savedCount = 0;
};

} // namespace

void skipUnknown(XmlInput &xml, QStringList &unread)
{
    if (unread.size() < mostUnreadListed) {
        if (const QString item = Tr::tr("the XML element “%1”").arg(excerpt(xml.name()));
            !unread.contains(item))
            unread << item;
    }
    xml.skipElement();
}

const TextField *textFieldAt(const XmlInput &xml)
{
    const auto found =
        std::ranges::find_if(textFields, [&](const TextField &field) { return xml.isElement(field.name); });
    return found == textFields.end() ? nullptr : &*found;
}

const SetField *setFieldAt(const XmlInput &xml)
{
    const auto found =
        std::ranges::find_if(setFields, [&](const SetField &field) { return xml.isElement(field.name); });
    return found == setFields.end() ? nullptr : &*found;
}

QString trimmedText(XmlInput &xml)
{
    const QStringView text = withoutOuterBlanks(xml.readText());
    return text.isEmpty() ? QStringLiteral("") : text.toString();
}

Result<RawPuzzle> readPuzzle(XmlInput &xml)
{
    const int depth = xml.depth();
    auto draft = PuzzleReader(xml).read();
    xml.leave(depth);
    return draft;
}

} // namespace gridwright::formats::webpbn
