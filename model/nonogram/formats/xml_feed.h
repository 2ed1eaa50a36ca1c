#pragma once

#include <QIODevice>

namespace gridwright::formats {

/// Hands decoded text to an XML parser as UTF-8, a piece at a time, so that it is never held twice.
class XmlFeed : public QIODevice
{
public:
    /// The first `hidden` characters arrive as spaces, so that lines and offsets stay those of the
    /// text. Each `pause` ends a piece, which keeps the parser from getting past it unasked.
    XmlFeed(QStringView text, qsizetype hidden, QStringView pause);

    /// What the parser has not been given yet.
    QStringView rest() const { return m_text.sliced(m_position); }
    /// The parser will never see this much of rest().
    void withhold(qsizetype count);

    /// The position in the text of the parser's own offset, if nothing after that was withheld.
    qsizetype positionOf(qint64 parserOffset) const { return parserOffset + m_withheld; }

    bool isSequential() const override { return true; }

protected:
    qint64 readData(char *target, qint64 maxSize) override;
    qint64 writeData(const char *, qint64) override { return -1; }

private:
    QStringView m_text;
    qsizetype m_hidden;
    QStringView m_pause;
    qsizetype m_position = 0;
    qsizetype m_withheld = 0;
};

} // namespace gridwright::formats
