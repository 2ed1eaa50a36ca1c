#include "model/base/text_lines.h"

#include <QList>
#include <QStringDecoder>

#include <algorithm>
#include <limits>

namespace gridwright {

namespace {

constexpr qsizetype sampleLength = 4096;

} // namespace

QString decodeText(const QByteArray &bytes, bool *undecodable)
{
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    QString text = withPlainLineEnds(decoder.decode(bytes));
    if (undecodable)
        *undecodable = decoder.hasError();
    if (text.endsWith(u'\x1a')) // DOS marked the end of a file.
        text.chop(1);
    return text;
}

QString withPlainLineEnds(QString text)
{
    QChar *const begin = text.data();
    const QChar *const end = begin + text.size();
    QChar *kept = begin;
    for (const QChar *read = begin; read != end; ++read) {
        char16_t code = read->unicode();
        if (code == u'\r') {
            // CR CR LF is what a second conversion to CRLF leaves.
            if (end - read > 2 && read[1] == u'\r' && read[2] == u'\n')
                read += 2;
            else if (end - read > 1 && read[1] == u'\n')
                ++read;
            code = u'\n';
        } else if (code == QChar::LineSeparator || code == QChar::ParagraphSeparator) {
            code = u'\n';
        }
        *kept++ = code;
    }
    text.truncate(kept - begin);
    return text;
}

bool looksBinary(QStringView text)
{
    return std::ranges::any_of(text.left(sampleLength), [](QChar character) {
        return character.unicode() < u'\a' || character == u'\x1a';
    });
}

QStringView withoutOuterBlanks(QStringView text)
{
    const QChar *begin = text.begin();
    const QChar *end = text.end();
    while (begin != end && isBlank(*begin))
        ++begin;
    while (begin != end && isBlank(end[-1]))
        --end;
    return {begin, end};
}

TextLines TextLines::withoutComments(QStringView mark) const
{
    TextLines lines = *this;
    lines.m_commentMark = mark;
    return lines;
}

bool TextLines::isComment(QStringView line) const
{
    return !m_commentMark.isEmpty() && withoutOuterBlanks(line).startsWith(m_commentMark);
}

std::optional<TextLine> TextLines::next()
{
    std::optional<TextLine> line = take();
    while (line && isComment(line->text))
        line = take();
    return line;
}

std::optional<TextLine> TextLines::take()
{
    if (m_rest.isEmpty())
        return std::nullopt;
    const QStringView text(m_rest.begin(), std::ranges::find(m_rest, u'\n'));
    m_rest = m_rest.sliced(std::min(text.size() + 1, m_rest.size()));
    return TextLine{text, ++m_number};
}

std::optional<TextLine> TextLines::nextFilled()
{
    std::optional<TextLine> line;
    do {
        const QChar *first = m_rest.begin();
        for (const QChar *const end = m_rest.end(); first != end && isBlank(*first); ++first)
            m_number += *first == u'\n' ? 1 : 0;
        m_rest = {first, m_rest.end()};
        line = take();
    } while (line && isComment(line->text));
    if (line)
        line->text = withoutOuterBlanks(line->text);
    return line;
}

QStringView takeWord(QStringView &text, QStringView separators)
{
    const auto separates = [separators](QChar character) {
        return isBlank(character) || std::ranges::find(separators, character) != separators.end();
    };
    const QChar *const begin = std::find_if_not(text.begin(), text.end(), separates);
    const QChar *const end = std::find_if(begin, text.end(), separates);
    text = {end, text.end()};
    return {begin, end};
}

std::optional<int> parseInteger(QStringView word)
{
    if (word.isEmpty())
        return std::nullopt;
    constexpr QStringView minusSigns = u"-\u2212\u2010\u2011\u2012\u2013\u2014\uff0d";
    const bool negative = !word.front().isDigit() && minusSigns.contains(word.front());
    if (word.size() > 1 && (negative || word.front() == u'+'))
        word = word.sliced(1);

    qint64 value = 0;
    for (const QChar digit : word) {
        if (!digit.isDigit())
            return std::nullopt;
        const int digitValue = digit <= u'9' ? digit.unicode() - u'0' : digit.digitValue();
        value = std::min<qint64>(value * 10 + digitValue, std::numeric_limits<int>::max());
    }
    return static_cast<int>(negative ? -value : value);
}

std::optional<std::pair<int, int>> parseIntegerPair(QStringView line)
{
    const auto first = parseInteger(takeWord(line));
    const auto second = first ? parseInteger(takeWord(line)) : std::nullopt;
    if (!second || !takeWord(line).isEmpty())
        return std::nullopt;
    return std::pair(*first, *second);
}

QString excerpt(QStringView text)
{
    constexpr qsizetype longest = 30;
    QString shown;
    for (const char32_t code : text.left(longest).toUcs4()) {
        if (QChar::isPrint(code))
            shown += QString::fromUcs4(&code, 1);
        else
            shown += QChar::isSpace(code) ? QChar(u' ') : QChar(QChar::ReplacementCharacter);
    }
    return text.size() > longest ? shown + u'…' : shown;
}

} // namespace gridwright
