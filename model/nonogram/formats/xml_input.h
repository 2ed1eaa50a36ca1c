#pragma once

#include "model/nonogram/formats/file_builder.h"
#include "model/nonogram/formats/xml_source.h"

#include <QBuffer>
#include <QXmlStreamReader>

#include <functional>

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
    /// The same for children with this name. Others are unknown.
    bool nextChild(QStringView name);
    /// These three go to the end of the current element. An unknown one is listed as unread.
    QStringView readText();
    void skipElement() { leave(m_depth); }
    void skipUnknown();
    /// Adds what `read` makes of the current element. It goes on to the end of that element even after a
    /// problem, because the rest of the set may be sound.
    void addPuzzle(FileBuilder &file, const std::function<Result<RawPuzzle>(XmlInput &)> &read);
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

    /// A processing instruction for Gridwright.
    struct Instruction
    {
        QString data;
        int line = 0;
        qsizetype end = 0; ///< See offset().
    };
    /// The last one that was passed.
    std::optional<Instruction> takeInstruction() { return std::exchange(m_instruction, {}); }
    /// What else was passed that webpbn does not define, worded as losses() does. The attributes of an
    /// element count from when it is entered.
    QStringList takeUnread();

private:
    struct Unread
    {
        QStringList elements;
        QStringList attributes;
        bool comments = false;
        bool instructions = false; ///< For other programs.
    };

    /// Goes to the end of the element that was current at this depth, unless that has ended.
    void leave(int depth);
    void noteAttributes();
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
    std::optional<Instruction> m_instruction;
    Unread m_unread;
    std::optional<Problem> m_problem;
};

} // namespace gridwright::formats
