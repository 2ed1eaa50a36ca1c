#include "model/nonogram/formats/xml_input.h"

#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/nonogram/formats/clue_text.h"
#include "model/nonogram/formats/entities.h"

#include <QHash>

namespace gridwright::formats {

namespace {

Problem unknownEntity(QStringView name, int line)
{
    return {Tr::tr("the entity “&%1;” is unknown; external and nested entities are never expanded")
                .arg(excerpt(name)),
            line};
}

/// Removes `text` up to the end of its next entity reference, and returns the name; empty after the last.
QStringView takeEntityName(QStringView &text)
{
    for (qsizetype start; (start = text.indexOf(u'&')) >= 0;) {
        text = text.sliced(start + 1);
        const auto *end = std::ranges::find_if(text, [](QChar one) { return one == u';' || one == u'&'; });
        if (end != text.begin() && end != text.end() && *end == u';')
            return {std::exchange(text, {end, text.end()}).begin(), end};
    }
    return {};
}

void noteName(QStringList &names, QStringView name)
{
    if (names.size() < mostUnreadListed && !names.contains(name))
        names << name.toString();
}

} // namespace

QString xmlRootName(const QByteArray &bytes)
{
    XmlInput xml(bytes.left(limits::xmlPrologBytes));
    return xml.nextChild() ? xml.name().toLower() : QString();
}

// The parser takes a DOCTYPE in one step, which only its size can bound.
XmlInput::XmlInput(const QByteArray &bytes)
    : m_hasNoRootInReach(bytes.size() > limits::xmlPrologBytes && xmlRootName(bytes).isEmpty()),
      m_source(m_hasNoRootInReach ? bytes.left(limits::xmlPrologBytes) : bytes)
{
    m_buffer.setData(m_source.bytes);
    m_buffer.open(QIODevice::ReadOnly);
    m_reader.setDevice(&m_buffer);
    m_reader.setNamespaceProcessing(false);
    m_reader.setEntityResolver(this);
}

QString XmlInput::resolveUndeclaredEntity(const QString &name)
{
    if (const auto character = entityCharacter(name))
        return QString::fromUcs4(&*character, 1);
    fail(unknownEntity(name, line()));
    return {};
}

// Qt limits what one reference expands to, but not their sum, and it drops an external entity silently.
void XmlInput::checkDeclaredEntities()
{
    const QXmlStreamEntityDeclarations declarations = m_reader.entityDeclarations();
    if (declarations.isEmpty())
        return;
    QHash<QStringView, std::optional<qsizetype>> lengths; // None for an entity that is not plain text.
    for (const QXmlStreamEntityDeclaration &entity : declarations) {
        const bool isPlain =
            entity.systemId().isEmpty() && !entity.value().contains(u'<') && !lengths.contains(entity.name());
        lengths.insert(entity.name(), isPlain ? std::optional(entity.value().size()) : std::nullopt);
    }
    for (const QXmlStreamEntityDeclaration &entity : declarations) {
        for (QStringView rest = entity.value(), name; !(name = takeEntityName(rest)).isEmpty();) {
            if (lengths.contains(name))
                lengths[entity.name()].reset();
        }
    }

    const QString text = m_source.text();
    qsizetype expanded = 0;
    for (QStringView rest = QStringView(text).mid(offset()), name;
         !m_problem && !(name = takeEntityName(rest)).isEmpty();) {
        const std::optional<qsizetype> length = lengths.value(name, 0);
        // What one character replaces is longer than it, so only longer values can make the text grow.
        expanded += length > 1 ? *length : 0;
        if (length && expanded <= limits::xmlEntityCharacters)
            continue;
        const int at =
            m_source.droppedLines + 1 + static_cast<int>(QStringView(text).chopped(rest.size()).count(u'\n'));
        fail(length ? Problem{Tr::tr("entities expand to more characters than the limit of %1")
                                  .arg(limits::xmlEntityCharacters),
                              at}
                    : unknownEntity(name, at));
    }
}

QXmlStreamReader::TokenType XmlInput::nextToken()
{
    if (m_problem || m_reader.tokenType() == QXmlStreamReader::EndDocument)
        return QXmlStreamReader::Invalid;
    const QXmlStreamReader::TokenType token = m_reader.readNext();
    if (token == QXmlStreamReader::StartElement && ++m_depth > limits::xmlDepth)
        fail({Tr::tr("the XML is nested deeper than the limit of %1 levels").arg(limits::xmlDepth), line()});
    else if (token == QXmlStreamReader::EndElement)
        --m_depth;
    else if (token == QXmlStreamReader::Comment)
        m_unread.comments = true;
    else if (token == QXmlStreamReader::ProcessingInstruction
             && m_reader.processingInstructionTarget() == u"gridwright")
        m_instruction = {m_reader.processingInstructionData().toString(), line(), offset()};
    else if (token == QXmlStreamReader::ProcessingInstruction)
        m_unread.instructions = true;
    else if (token == QXmlStreamReader::DTD)
        checkDeclaredEntities();
    else if (token == QXmlStreamReader::Invalid)
        fail(parserProblem());
    return m_problem ? QXmlStreamReader::Invalid : token;
}

Problem XmlInput::parserProblem() const
{
    if (m_hasNoRootInReach && m_reader.error() == QXmlStreamReader::PrematureEndOfDocumentError) {
        return {Tr::tr("the XML has no element within the limit of its first %1 KiB")
                    .arg(limits::xmlPrologBytes >> 10),
                line()};
    }
    // Of a control character, Qt says only that '' was unexpected.
    const auto isControl = [](QChar one) { return one < u' ' && !isBlank(one); };
    const bool atControl = std::ranges::any_of(m_source.text().mid(offset() - 1, 2), isControl);
    return {Tr::tr("the XML is damaged: %1")
                .arg(atControl ? Tr::tr("it has a control character") : m_reader.errorString()),
            line()};
}

bool XmlInput::nextChild()
{
    noteAttributes();
    for (;;) {
        const QXmlStreamReader::TokenType token = nextToken();
        if (token == QXmlStreamReader::StartElement)
            return true;
        if (token == QXmlStreamReader::EndElement || token == QXmlStreamReader::Invalid)
            return false;
    }
}

bool XmlInput::nextChild(QStringView name)
{
    for (; nextChild(); skipUnknown()) {
        if (isElement(name))
            return true;
    }
    return false;
}

QStringView XmlInput::readText()
{
    noteAttributes();
    m_elementText.resize(0);
    for (const int depth = m_depth; m_depth >= depth;) {
        const QXmlStreamReader::TokenType token = nextToken();
        if (token == QXmlStreamReader::Invalid)
            break;
        if (token == QXmlStreamReader::Characters)
            m_elementText += m_reader.text();
        else if (token == QXmlStreamReader::StartElement)
            noteName(m_unread.elements, m_reader.name());
    }
    return m_elementText;
}

void XmlInput::skipUnknown()
{
    noteName(m_unread.elements, m_reader.name());
    skipElement();
}

void XmlInput::addPuzzle(FileBuilder &file, const std::function<Result<RawPuzzle>(XmlInput &)> &read)
{
    const int depth = m_depth;
    Result<RawPuzzle> draft = read(*this);
    leave(depth);
    m_unread = {};
    if (const Result<> added = file.add(std::move(draft)); !added)
        fail(added.error());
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

bool XmlInput::isElement(QStringView name) const
{
    return isKeyword(m_reader.name(), name);
}

void XmlInput::noteAttributes()
{
    constexpr std::array<QStringView, 6> known{u"color", u"type",         u"name",
                                               u"char",  u"defaultcolor", u"backgroundcolor"};
    if (!m_reader.isStartElement())
        return;
    const QXmlStreamAttributes attributes = m_reader.attributes();
    for (const QXmlStreamAttribute &attribute : attributes) {
        const QStringView name = attribute.qualifiedName();
        if (std::ranges::none_of(known, [name](QStringView each) { return isKeyword(name, each); }))
            noteName(m_unread.attributes, name);
    }
}

QStringList XmlInput::takeUnread()
{
    const Unread unread = std::exchange(m_unread, {});
    QStringList items;
    for (const QString &name : unread.elements)
        items << Tr::tr("the XML element “%1”").arg(excerpt(name));
    if (unread.comments)
        items << commentsLoss();
    if (unread.instructions)
        items << Tr::tr("the XML processing instructions for other programs");
    for (const QString &name : unread.attributes)
        items << Tr::tr("the XML attribute “%1”").arg(excerpt(name));
    return items;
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

Problem XmlInput::refuse(const Problem &problem)
{
    constexpr qsizetype hugeFile = 8 << 20;
    if (m_source.bytes.size() > hugeFile)
        fail(problem);
    return problem;
}

void XmlInput::fail(const Problem &problem)
{
    if (!m_problem)
        m_problem = problem;
}

} // namespace gridwright::formats
