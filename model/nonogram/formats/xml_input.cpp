#include "model/nonogram/formats/xml_input.h"

#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/nonogram/formats/clue_text.h"
#include "model/nonogram/formats/entities.h"

#include <QRegularExpression>

namespace gridwright::formats {

namespace {

QRegularExpressionMatch matchEncoding(const QString &start)
{
    static const QRegularExpression declaration(R"(\A\s*<\?xml\s[^>]*?encoding\s*=\s*["']([\w.-]+))",
                                                QRegularExpression::CaseInsensitiveOption);
    return declaration.match(start);
}

constexpr qsizetype longestDeclaration = 200;
constexpr qsizetype mostEntities = 1000;

/// The position after the first `mark` from `from` on, or the end.
qsizetype after(QStringView text, QStringView mark, qsizetype from)
{
    const qsizetype found = text.indexOf(mark, from);
    return found < 0 ? text.size() : found + mark.size();
}

qsizetype doctypeLength(QStringView text)
{
    bool inSubset = false;
    for (qsizetype position = 0; position < text.size();) {
        const QChar character = text[position];
        if (character == u'"' || character == u'\'') {
            position = after(text, {&character, 1}, position + 1);
        } else if (character == u'<' && text.sliced(position).startsWith(u"<!--")) {
            position = after(text, u"-->", position);
        } else {
            ++position;
            if (character == u'[' || character == u']')
                inSubset = character == u'[';
            else if (character == u'>' && !inSubset)
                return position;
        }
    }
    return text.size();
}

bool isDoctype(QStringView text)
{
    return text.startsWith(u"<!DOCTYPE", Qt::CaseInsensitive);
}

/// Removes and returns the next declaration, DOCTYPE, comment or instruction; empty at anything else.
QStringView takePrologItem(QStringView &text)
{
    text = {std::ranges::find_if_not(text, isBlank), text.end()};
    qsizetype length = 0;
    if (text.startsWith(u"<?"))
        length = after(text, u"?>", 2);
    else if (text.startsWith(u"<!--"))
        length = after(text, u"-->", 4);
    else if (isDoctype(text))
        length = doctypeLength(text);
    return std::exchange(text, text.sliced(length)).first(length);
}

} // namespace

QByteArray declaredXmlEncoding(const QByteArray &bytes)
{
    return matchEncoding(QString::fromLatin1(bytes.left(longestDeclaration))).captured(1).toLatin1();
}

QString declaredAsUtf8(QString text)
{
    if (const auto match = matchEncoding(text.left(longestDeclaration)); match.hasMatch())
        text.replace(match.capturedStart(1), match.capturedLength(1), "UTF-8");
    return text;
}

QString xmlRootName(QStringView head)
{
    while (!takePrologItem(head).isEmpty()) {
    }
    return head.startsWith(u'<') ? takeWord(head, u"<>/").toString().toLower() : QString();
}

XmlInput::XmlInput(QStringView text, QStringView bulkTag)
    : m_text(text), m_feed(text, readProlog(), bulkTag), m_reader(&m_feed)
{
    m_reader.setNamespaceProcessing(false);
    m_reader.setEntityResolver(this);
}

/// Collects the entities, and returns the length of all that stands before the root element.
qsizetype XmlInput::readProlog()
{
    static const QRegularExpression plainEntity(
        R"re(<!ENTITY\s++([\w.-]++)\s++(?|"([^"<]*+)"|'([^'<]*+)')\s*+>)re");
    static const QRegularExpression reference(R"(&[\w.-]++;)");
    QStringView rest = m_text;
    for (QStringView item; !(item = takePrologItem(rest)).isEmpty();) {
        if (!isDoctype(item))
            continue;
        for (const auto &entity : plainEntity.globalMatch(item.toString())) {
            // An entity made of others could grow without end, so it stays unknown.
            const QString value = withEntitiesDecoded(entity.capturedView(2));
            if (m_entities.size() < mostEntities && !value.contains(reference))
                m_entities.insert(entity.captured(1), value);
        }
    }
    return m_text.size() - rest.size();
}

QString XmlInput::resolveUndeclaredEntity(const QString &name)
{
    QString value;
    if (const auto declared = m_entities.constFind(name); declared != m_entities.cend()) {
        value = *declared;
    } else if (const auto character = entityCharacter(name)) {
        value = QString::fromUcs4(&*character, 1);
    } else {
        m_problem = {Tr::tr("the entity “&%1;” is unknown; external and nested entities are never expanded")
                         .arg(excerpt(name)),
                     line()};
        return {};
    }
    // What one character replaces is longer than it, so only longer values can make the text grow.
    m_expanded += value.size() > 1 ? value.size() : 0;
    if (m_expanded > limits::xmlEntityCharacters) {
        m_problem = {Tr::tr("entities expand to more characters than the limit of %1")
                         .arg(limits::xmlEntityCharacters),
                     line()};
        return {};
    }
    return value.isEmpty() ? QStringLiteral("") : value.toHtmlEscaped();
}

QXmlStreamReader::TokenType XmlInput::nextToken()
{
    if (m_problem || m_reader.atEnd())
        return QXmlStreamReader::Invalid;
    const QXmlStreamReader::TokenType token = m_reader.readNext();
    if (token == QXmlStreamReader::StartElement && ++m_depth > limits::xmlDepth)
        fail({Tr::tr("the XML is nested deeper than the limit of %1 levels").arg(limits::xmlDepth), line()});
    else if (token == QXmlStreamReader::EndElement)
        --m_depth;
    else if (token == QXmlStreamReader::Comment)
        m_asides.comments = true;
    else if (token == QXmlStreamReader::ProcessingInstruction
             && m_reader.processingInstructionTarget() == u"gridwright")
        m_asides = {m_asides.comments, m_reader.processingInstructionData().toString(), line()};
    else if (token == QXmlStreamReader::Invalid)
        fail({Tr::tr("the XML is damaged: %1").arg(parserComplaint()), line()});
    return m_problem ? QXmlStreamReader::Invalid : token;
}

QString XmlInput::parserComplaint() const
{
    // Of a control character, Qt says only that '' was unexpected.
    const QStringView nearby = m_text.mid(m_feed.positionOf(m_reader.characterOffset()) - 1, 2);
    const auto isControl = [](QChar one) { return one < u' ' && one != u'\n' && one != u'\t'; };
    return std::ranges::any_of(nearby, isControl) ? Tr::tr("it has a control character")
                                                  : m_reader.errorString();
}

bool XmlInput::nextChild()
{
    for (;;) {
        const QXmlStreamReader::TokenType token = nextToken();
        if (token == QXmlStreamReader::StartElement)
            return true;
        if (token == QXmlStreamReader::EndElement || token == QXmlStreamReader::Invalid)
            return false;
    }
}

QStringView XmlInput::readText()
{
    m_elementText.resize(0);
    for (const int depth = m_depth; m_depth >= depth;) {
        const QXmlStreamReader::TokenType token = nextToken();
        if (token == QXmlStreamReader::Invalid)
            break;
        if (token == QXmlStreamReader::Characters)
            m_elementText += m_reader.text();
    }
    return m_elementText;
}

void XmlInput::leave(int depth)
{
    while (m_depth >= depth && nextToken() != QXmlStreamReader::Invalid) {
    }
}

Result<> XmlInput::finish()
{
    while (nextToken() != QXmlStreamReader::Invalid) {
    }
    return m_problem ? Result<>(*m_problem) : Result<>();
}

QStringView XmlInput::unparsedContent() const
{
    const QStringView rest = m_feed.rest();
    const qsizetype position = m_feed.positionOf(m_reader.characterOffset());
    const bool paused = position == m_text.size() - rest.size() && !m_text.first(position).endsWith(u"/>");
    return paused ? rest : QStringView();
}

bool XmlInput::isElement(QStringView name) const
{
    return isKeyword(m_reader.name(), name);
}

QString XmlInput::attribute(QStringView name, const QString &fallback) const
{
    const QXmlStreamAttributes attributes = m_reader.attributes();
    for (const QXmlStreamAttribute &attribute : attributes) {
        if (isKeyword(attribute.qualifiedName(), name) && !attribute.value().isEmpty())
            return attribute.value().toString();
    }
    return fallback;
}

TextSpan XmlInput::tagSpan() const
{
    const qsizetype end =
        std::clamp<qsizetype>(m_feed.positionOf(m_reader.characterOffset()), 1, m_text.size());
    return {std::max<qsizetype>(m_text.lastIndexOf(u'<', end - 1), 0), end};
}

Problem XmlInput::refuse(const Problem &problem)
{
    constexpr qsizetype hugeText = 8 << 20;
    if (m_text.size() > hugeText)
        fail(problem);
    return problem;
}

void XmlInput::fail(const Problem &problem)
{
    if (!m_problem)
        m_problem = problem;
}

} // namespace gridwright::formats
