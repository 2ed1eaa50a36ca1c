#pragma once

#include "model/nonogram/formats/file_builder.h"
#include "model/nonogram/formats/xml_feed.h"

#include <QHash>
#include <QXmlStreamReader>

namespace gridwright::formats {

/// The encoding that an XML declaration at the start names; empty without one.
QByteArray declaredXmlEncoding(const QByteArray &bytes);
/// The same text with a declaration that names UTF-8, if it names any encoding.
QString declaredAsUtf8(QString text);

/// The name of the first element in lower case, found without parsing; empty if this is not XML.
QString xmlRootName(QStringView head);

/// Walks through the elements of an XML document, within the limits of nesting and entity expansion.
///
/// The parser never sees the DOCTYPE, so it cannot load or expand anything. Entities of HTML and
/// entities that the file declares as plain text are supplied from here instead.
class XmlInput : private QXmlStreamEntityResolver
{
public:
    /// `bulkTag` is a start tag whose content the caller may want to read by unparsedContent().
    explicit XmlInput(QStringView text, QStringView bulkTag = {});

    /// Moves to the next child of the current element. False at the end of that element, or on an error.
    bool nextChild();
    /// These two go to the end of the current element.
    QStringView readText();
    void skipElement() { leave(m_depth); }
    /// How many elements are open.
    int depth() const { return m_depth; }
    /// Goes to the end of the element that was current at this depth, unless that has ended.
    void leave(int depth);
    /// Reads what follows the root element, and gives the first error in the whole document.
    Result<> finish();

    /// The text from the end of the current start tag on, if that is the `bulkTag`; otherwise it may
    /// be empty. A caller that reads the start of it, without line ends, has the parser pass over that.
    QStringView unparsedContent() const;
    void passOver(qsizetype count) { m_feed.withhold(count); }

    /// Ignoring letter case, as attribute() does.
    bool isElement(QStringView name) const;
    QString name() const { return m_reader.name().toString(); }
    /// Gives `fallback` if the attribute is missing or empty.
    QString attribute(QStringView name, const QString &fallback = {}) const;

    int line() const { return static_cast<int>(m_reader.lineNumber()); }
    /// Where the tag that was read last stands in the text.
    TextSpan tagSpan() const;

    /// Ends all reading, as an error in the XML does.
    void fail(const Problem &problem);
    /// Returns the problem of an element past a limit. In a huge text it also ends all reading, because
    /// passing over that element could take seconds.
    Problem refuse(const Problem &problem);

    /// What was passed over between elements.
    struct Asides
    {
        bool comments = false;
        std::optional<QString> instruction; ///< The data of the last one for Gridwright.
        int instructionLine = 0;
    };
    Asides takeAsides() { return std::exchange(m_asides, {}); }

private:
    QString resolveUndeclaredEntity(const QString &name) override;
    qsizetype readProlog();
    QXmlStreamReader::TokenType nextToken();
    QString parserComplaint() const;

    QHash<QString, QString> m_entities;
    qsizetype m_expanded = 0;
    QStringView m_text;
    XmlFeed m_feed;
    QXmlStreamReader m_reader;
    int m_depth = 0;
    QString m_elementText;
    Asides m_asides;
    std::optional<Problem> m_problem;
};

} // namespace gridwright::formats
