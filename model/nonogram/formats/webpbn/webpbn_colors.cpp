#include "model/nonogram/formats/webpbn/webpbn_colors.h"

#include "model/base/tr.h"
#include "model/nonogram/formats/character_grid.h"
#include "model/nonogram/formats/colors.h"
#include "model/nonogram/formats/webpbn/webpbn.h"

namespace gridwright::formats::webpbn {

namespace {

/// Black and white may be used without being defined. Invalid for any other name.
QColor stockColor(QStringView name)
{
    return name == u"black" || name == u"white" ? QColor::fromString(name) : QColor();
}

} // namespace

Colors::Colors(const XmlInput &xml)
    : m_backgroundName(xml.attribute(u"backgroundcolor", "white")),
      m_defaultName(xml.attribute(u"defaultcolor", "black")), m_background(stockColor(m_backgroundName))
{
    // Number Loom names the background as the default colour.
    if (m_defaultName == m_backgroundName)
        m_defaultName = m_backgroundName == u"black" ? "white" : "black";
}

Result<> Colors::readColor(XmlInput &xml)
{
    const int line = xml.line();
    const QString name = xml.attribute(u"name");
    const QString symbol = xml.attribute(u"char");
    const QString digits = trimmedText(xml);
    const auto color = parseHexColor(digits);
    if (!color)
        return badColorValue(digits, line);
    if (symbol.size() == 1)
        m_nameOfSymbol.insert(symbol.front(), name);
    if (name == m_backgroundName) {
        m_background = *color;
        return {};
    }
    // webpbn defines the stock colours in every file.
    return m_inks.define(name, *color, line,
                         stockColor(name).isValid() ? InkTable::Unused::Drop : InkTable::Unused::Keep);
}

Result<Ink> Colors::inkOfRun(QStringView name, int line)
{
    if (name == m_backgroundName)
        return Problem{Tr::tr("a run has the colour of the background"), line};
    return m_inks.use(name.isEmpty() ? QStringView(m_defaultName) : name, line);
}

Result<Ink> Colors::inkOfCell(QChar symbol, qsizetype column, int line)
{
    const auto name = m_nameOfSymbol.constFind(symbol);
    if (name == m_nameOfSymbol.cend())
        return unknownCell({&symbol, 1}, column,
                           Tr::tr("a character that stands for one of the file's colours"), line);
    return *name == m_backgroundName ? backgroundInk : m_inks.use(*name, line);
}

Result<> Colors::apply(RawPuzzle &draft)
{
    if (!m_background.isValid())
        return unknownColor(m_backgroundName, draft.line);
    draft.palette.background = m_background;
    m_inks.defineRest(stockColor);
    return m_inks.apply(draft, true);
}

} // namespace gridwright::formats::webpbn
