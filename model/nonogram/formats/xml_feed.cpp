#include "model/nonogram/formats/xml_feed.h"

namespace gridwright::formats {

XmlFeed::XmlFeed(QStringView text, qsizetype hidden, QStringView pause)
    : m_text(text), m_hidden(hidden), m_pause(pause)
{
    QIODevice::open(ReadOnly | Unbuffered);
}

void XmlFeed::withhold(qsizetype count)
{
    m_position += count;
    m_withheld += count;
}

qint64 XmlFeed::readData(char *target, qint64 maxSize)
{
    constexpr int mostBytesPerCharacter = 3;
    QStringView piece = rest().left(maxSize / mostBytesPerCharacter);
    const QStringView hidden = piece.left(std::max<qsizetype>(m_hidden - m_position, 0));
    if (const qsizetype pause = m_pause.isEmpty() ? -1 : piece.indexOf(m_pause, hidden.size()); pause >= 0)
        piece.truncate(pause + m_pause.size());
    else if (piece.size() > hidden.size() + 1 && piece.back().isHighSurrogate())
        piece.chop(1);

    char *end =
        std::ranges::transform(hidden, target, [](QChar one) { return one == u'\n' ? '\n' : ' '; }).out;
    end = std::ranges::copy(piece.sliced(hidden.size()).toUtf8(), end).out;
    m_position += piece.size();
    return end - target;
}

} // namespace gridwright::formats
