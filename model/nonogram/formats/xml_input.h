#pragma once

#include "model/nonogram/formats/file_builder.h"
#include "model/nonogram/formats/xml_source.h"

#include <QBuffer>
#include <QXmlStreamReader>

namespace gridwright::formats {

/// The name of the first element in lower case; empty if this is not XML.
QString xmlRootName(const QByteArray &bytes);

/// Walks through the elements of an XML document, within the limits of nesting and entity expansion.
///
/// QXmlStreamReader never loads a DTD or an external entity. The entities of HTML, which webpbn uses without
/// declaring them, are supplied from here.
class XmlInput : private QXmlStreamEntityResolver
{
public:
    explicit XmlInput(const QByteArray &bytes);

    const XmlSource &source() const { return m_source; }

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

    /// Ignoring letter case, as attribute() does.
    bool isElement(QStringView name) const;
    QString name() const { return m_reader.name().toString(); }
    /// Gives `fallback` if the attribute is missing or empty.
    QString attribute(QStringView name, const QString &fallback = {}) const;

    int line() const { return m_source.droppedLines + static_cast<int>(m_reader.lineNumber()); }
    /// Where the tag that was read last ends in the text of source().
    qsizetype offset() const { return m_reader.characterOffset(); }

    /// Ends all reading, as an error in the XML does.
    void fail(const Problem &problem);
    /// Returns the problem of an element past a limit. In a huge file it also ends all reading, because
    /// passing over that element could take seconds.
    Problem refuse(const Problem &problem);

    /// What was passed over between elements.
    struct Asides
    {
        bool comments = false;
        bool otherInstructions = false;     ///< For other programs.
        std::optional<QString> instruction; ///< The data of the last one for Gridwright.
        int instructionLine = 0;
        qsizetype instructionEnd = 0; ///< See offset().
    };
    Asides takeAsides() { return std::exchange(m_asides, {}); }
    /// The attributes and the markup within text that webpbn does not define, worded as losses() does.
    QStringList takeUnread() { return std::exchange(m_unread, {}); }

private:
    void noteAttributes();
    void noteUnread(const QString &item);
    QString resolveUndeclaredEntity(const QString &name) override;
    void checkDeclaredEntities();
    QXmlStreamReader::TokenType nextToken();
    Problem parserProblem() const;

    bool m_hasNoRootInReach;
    XmlSource m_source;
    QBuffer m_buffer; ///< From a device, the parser decodes a piece at a time.
    QXmlStreamReader m_reader;
    int m_depth = 0;
    QString m_elementText;
    Asides m_asides;
    QStringList m_unread;
    std::optional<Problem> m_problem;
};

} // namespace gridwright::formats
