#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/formats/character_grid.h"
#include "model/formats/clue_text.h"
#include "model/formats/colors.h"
#include "model/formats/ink_table.h"
#include "model/formats/webpbn.h"
#include "model/formats/xml_input.h"

namespace gridwright::formats {

namespace {

using webpbn::TextField;

const TextField *textFieldAt(const XmlInput &xml)
{
    const auto found = std::ranges::find_if(
        webpbn::textFields, [&](const TextField &field) { return xml.isElement(field.name); });
    return found == webpbn::textFields.end() ? nullptr : &*found;
}

/// Never null, so that an empty element can be told from none.
QString trimmedText(XmlInput &xml)
{
    const QStringView text = withoutOuterBlanks(xml.readText());
    return text.isEmpty() ? QStringLiteral("") : text.toString();
}

/// Reads one <puzzle> to its end, even after a problem, because the rest of the set may be sound.
class PuzzleReader
{
public:
    explicit PuzzleReader(XmlInput &xml)
        : m_xml(xml), m_background(attributeOr(u"backgroundcolor", "white")),
          m_defaultInk(attributeOr(u"defaultcolor", "black"))
    {
        m_draft.line = xml.line();
        // Number Loom names the background as the default colour.
        if (m_defaultInk == m_background)
            m_defaultInk = m_background == u"black" ? "white" : "black";
    }

    Result<Draft> read() &&
    {
        const QString type = attributeOr(u"type", "grid");
        if (isKeyword(type, u"triddler"))
            check(triddlerRefusal(m_xml.line()));
        else if (!isKeyword(type, u"grid"))
            check(Problem{Tr::tr("puzzles of the type “%1” are not supported").arg(excerpt(type)),
                          m_xml.line()});

        m_xml.takeAsides();
        while (m_xml.nextChild()) {
            if (m_problem)
                m_xml.skipElement();
            else
                readChild();
        }
        for (const auto step :
             {&PuzzleReader::joinClues, &PuzzleReader::parseGoal, &PuzzleReader::makePalette}) {
            if (!m_problem)
                check((this->*step)());
        }
        if (m_problem)
            return *m_problem;

        const XmlInput::Asides asides = m_xml.takeAsides();
        if (asides.comments)
            m_draft.ignoreComments();
        if (asides.instruction && (m_draft.clues || m_draft.picture))
            webpbn::applyInstruction(*asides.instruction, asides.instructionLine, m_draft);
        return std::move(m_draft);
    }

private:
    QString attributeOr(QStringView name, const QString &fallback) const
    {
        const QString value = m_xml.attribute(name);
        return value.isEmpty() ? fallback : value;
    }

    void check(const Result<> &result)
    {
        if (!result && !m_problem)
            m_problem = result.error();
    }

    void readChild()
    {
        const QString name = m_xml.name().toLower();
        if (const TextField *field = textFieldAt(m_xml)) {
            m_draft.metadata.*field->member = trimmedText(m_xml);
        } else if (std::ranges::count(webpbn::propertyElements, QStringView(name)) > 0) {
            if (m_draft.metadata.other.size() == limits::properties)
                m_xml.fail(tooManyProperties(m_xml.line()));
            m_draft.metadata.other << Property{name, trimmedText(m_xml)};
        } else if (name == u"color") {
            check(readColor());
        } else if (name == u"clues") {
            readClues();
        } else if (name == u"solution") {
            readSolution();
        } else {
            skipUnknown();
        }
    }

    void skipUnknown()
    {
        constexpr qsizetype mostListed = 20;
        const QString item = Tr::tr("the XML element “%1”").arg(excerpt(m_xml.name()));
        if (m_draft.unread.size() < mostListed && !m_draft.unread.contains(item))
            m_draft.unread << item;
        m_xml.skipElement();
    }

    Result<> readColor()
    {
        const int line = m_xml.line();
        const QString name = m_xml.attribute(u"name");
        const QString symbol = m_xml.attribute(u"char");
        const QString digits = trimmedText(m_xml);
        const auto color = parseHexColor(digits);
        if (!color)
            return badColorValue(digits, line);
        if (symbol.size() == 1)
            m_nameOfSymbol.insert(symbol.front(), name);
        if (name == m_background) {
            m_draft.palette.background = *color;
            m_backgroundDefined = true;
            return {};
        }
        // webpbn defines these two in every file.
        const bool isStock = name == u"black" || name == u"white";
        return m_inks.define(name, *color, line, isStock ? InkTable::Unused::Drop : InkTable::Unused::Keep);
    }

    void readClues()
    {
        const QString type = m_xml.attribute(u"type");
        const bool isRows = isKeyword(type, u"rows");
        if (!isRows && !isKeyword(type, u"columns"))
            check(Problem{
                Tr::tr("found “%1”; expected clues of the type “rows” or “columns”").arg(excerpt(type)),
                m_xml.line()});
        std::vector<Clue> &clues = m_clues.along(isRows ? Axis::Row : Axis::Column);
        if (!clues.empty())
            check(repeatedClues(m_xml.line()));

        while (m_xml.nextChild()) {
            if (clues.size() == limits::pictureSide && !m_problem)
                m_xml.fail(tooLarge(m_xml.line()));
            else if (m_xml.isElement(u"line") && !m_problem)
                clues.push_back(readLine());
            else
                skipUnknown();
        }
    }

    /// A large puzzle is nearly all counts, which this reads many times as fast as the XML parser.
    Clue readPlainCounts()
    {
        Clue clue;
        const QStringView content = m_xml.unparsedContent();
        QStringView rest = content;
        while (clue.size() < limits::pictureSide) {
            const auto count = webpbn::takePlainCount(rest);
            if (!count)
                break;
            check(addRun(clue, count->length, count->color, m_xml.line()));
            if (m_problem)
                break;
        }
        m_xml.passOver(content.size() - rest.size());
        return clue;
    }

    Clue readLine()
    {
        Clue clue = readPlainCounts();
        auto counts = static_cast<int>(clue.size());
        int zeroLine = 0;
        while (m_xml.nextChild()) {
            if (!m_xml.isElement(u"count")) {
                skipUnknown();
                continue;
            }
            const int line = m_xml.line();
            if (++counts > limits::pictureSide)
                m_xml.fail(tooLarge(line));
            const QString color = m_xml.attribute(u"color");
            const auto run = parseRun(withoutOuterBlanks(m_xml.readText()), line);
            if (run && run->length == 0)
                zeroLine = line;
            else
                check(run ? addRun(clue, run->length, color, line) : run.error());
        }
        // A count of 0 is a blot, but alone it is also how some programs write an empty line.
        if (zeroLine > 0 && counts > 1)
            check(blotRefusal(zeroLine));
        m_loneZeroLine = std::max(m_loneZeroLine, zeroLine);
        return clue;
    }

    Result<> addRun(Clue &clue, int length, QStringView color, int line)
    {
        if (color.isEmpty())
            color = m_defaultInk;
        if (color == m_background)
            return Problem{Tr::tr("a run has the colour of the background"), line};
        const auto ink = m_inks.use(color, line);
        return ink ? appendRun(clue, {length, *ink}, line) : ink.error();
    }

    void readSolution()
    {
        const QString type = attributeOr(u"type", "goal");
        if (!isKeyword(type, u"goal") || m_goal) {
            if (isKeyword(type, u"saved"))
                m_draft.ignoreProgress(m_xml.line());
            else if (const QString item = Tr::tr("the other solutions in the file");
                     !m_draft.unread.contains(item))
                m_draft.unread << item;
            m_xml.skipElement();
            return;
        }
        while (m_xml.nextChild()) {
            if (m_xml.isElement(u"image")) {
                m_goalLine = m_xml.line();
                m_goal = m_xml.readText().toString();
            } else {
                skipUnknown();
            }
        }
    }

    Result<> joinClues()
    {
        if (m_clues.rows.empty() || m_clues.columns.empty()) {
            if (m_goal || (m_clues.rows.empty() && m_clues.columns.empty()))
                return {};
            return Problem{Tr::tr("the puzzle has clues only for its rows or only for its columns"),
                           m_draft.line};
        }
        if (m_loneZeroLine > 0 && !totalsAgree(m_clues))
            return blotRefusal(m_loneZeroLine);
        m_draft.clues = std::move(m_clues);
        return {};
    }

    Result<Ink> inkOfSymbol(QChar symbol, qsizetype column, int line)
    {
        const auto name = m_nameOfSymbol.constFind(symbol);
        if (name == m_nameOfSymbol.cend())
            return unknownCell({&symbol, 1}, column, Tr::tr("the character of a colour"), line);
        return *name == m_background ? backgroundInk : m_inks.use(*name, line);
    }

    Result<> parseGoal()
    {
        return m_goal
                   ? m_draft.setPicture(webpbn::readImage({*m_goal, m_goalLine},
                                                          std::bind_front(&PuzzleReader::inkOfSymbol, this)),
                                        m_goalLine)
                   : Result<>();
    }

    Result<> makePalette()
    {
        const QHash<QString, QColor> stock{{"black", Qt::black}, {"white", Qt::white}};
        if (!m_backgroundDefined && !stock.contains(m_background))
            return unknownColor(m_background, m_draft.line);
        if (!m_backgroundDefined)
            m_draft.palette.background = stock[m_background];
        for (const QString &name : m_inks.undefined()) {
            if (auto defined = stock.contains(name) ? m_inks.define(name, stock[name], 0) : Result<>();
                !defined)
                return defined;
        }
        return m_inks.apply(m_draft);
    }

    XmlInput &m_xml;
    QString m_background;
    QString m_defaultInk;
    bool m_backgroundDefined = false;
    QHash<QChar, QString> m_nameOfSymbol{{u'.', "white"}, {u'X', "black"}};
    InkTable m_inks;
    Clues m_clues;
    int m_loneZeroLine = 0;
    std::optional<QString> m_goal;
    int m_goalLine = 0;
    Draft m_draft;
    std::optional<Problem> m_problem;
};

void readPuzzle(XmlInput &xml, FileBuilder &file)
{
    const qsizetype begin = xml.tagSpan().begin;
    auto draft = PuzzleReader(xml).read();
    if (const auto added = file.add(std::move(draft), {begin, xml.tagSpan().end}); !added)
        xml.fail(added.error());
}

void readSet(XmlInput &xml, FileBuilder &file)
{
    Metadata ofSet;
    while (xml.nextChild()) {
        if (xml.isElement(u"puzzle"))
            readPuzzle(xml, file);
        else if (const TextField *field = textFieldAt(xml))
            ofSet.*field->member = trimmedText(xml);
        else
            xml.skipElement();
    }
    for (Puzzle &puzzle : file.puzzles()) {
        for (const TextField &field : webpbn::textFields) {
            if (field.inherited && (puzzle.metadata.*field.member).isNull())
                puzzle.metadata.*field.member = ofSet.*field.member;
        }
    }
}

Result<> readWebpbn(const Source &source, FileBuilder &file)
{
    XmlInput xml(source.text, u"<line>");
    if (xml.nextChild()) {
        if (xml.isElement(u"puzzleset"))
            readSet(xml, file);
        else if (xml.isElement(u"puzzle"))
            readPuzzle(xml, file);
        else
            xml.fail({Tr::tr("the XML starts with <%1>; expected <puzzleset>").arg(excerpt(xml.name())),
                      xml.line()});
    }
    return xml.finish();
}

Likeness webpbnLikeness(const Source &source)
{
    const QString root = xmlRootName(source.text);
    if (root == u"puzzleset" || root == u"puzzle")
        return Likeness::Strong;
    return source.firstLine().startsWith(u'<') && root != u"picmi" ? Likeness::Faint : Likeness::None;
}

} // namespace

const Codec webpbnCodec{.likeness = webpbnLikeness,
                        .read = readWebpbn,
                        .write = webpbn::write,
                        .opening = u"<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<puzzleset>\n",
                        .closing = u"</puzzleset>\n"};

} // namespace gridwright::formats
