#pragma once

#include <QString>

#include <optional>

namespace gridwright {

/// Decodes UTF-8, or what a byte-order mark says. Bytes that fit neither become U+FFFD and set `undecodable`.
/// Every line of the result ends in `\n` alone, except perhaps the last. Nothing else changes, because blank
/// lines and tabs matter to some formats.
QString decodeText(const QByteArray &bytes, bool *undecodable = nullptr);
/// Text in UTF-8 that decodeText() will again report as undecodable, if it holds a “�”.
inline QByteArray keptUndecodable(QByteArray text)
{
    return text.replace("\xef\xbf\xbd", "\xff");
}

/// Turns CRLF, CR and the Unicode line separators into `\n`.
QString withPlainLineEnds(QString text);

/// Whether decoded text starts with control characters that no text file has.
bool looksBinary(QStringView text);

/// White space of any kind, the non-breaking and the zero-width ones included.
inline bool isBlank(QChar character)
{
    const char16_t code = character.unicode();
    if (code < 0x80)
        return code == u' ' || (code >= u'\t' && code <= u'\r');
    return character.isSpace() || code == 0x200b || code == 0x2060 || code == 0xfeff;
}

QStringView withoutOuterBlanks(QStringView text);

struct TextLine
{
    QStringView text; ///< Without its line end.
    int number = 0;   ///< From 1.
};

/// Walks through decoded text, which must outlive it. It allocates nothing, so to look ahead, copy it.
class TextLines
{
public:
    explicit TextLines(QStringView text, int firstNumber = 1) : m_rest(text), m_number(firstNumber - 1) {}

    /// The same lines, without those that start with `mark`, which must outlive them too.
    [[nodiscard]] TextLines withoutComments(QStringView mark) const;

    /// The next line as it stands. The end of the last line does not start another.
    std::optional<TextLine> next();
    /// The next line that is not blank, without its outer blanks.
    std::optional<TextLine> nextFilled();

    /// The number of the last line passed, which is the one to blame for an early end.
    int number() const { return m_number; }
    QStringView rest() const { return m_rest; }

private:
    std::optional<TextLine> take();
    bool isComment(QStringView line) const;

    QStringView m_commentMark;
    QStringView m_rest;
    int m_number;
};

/// Removes the first word from `text` and returns it; empty when none is left. Words are separated by
/// blanks and by any of `separators`.
QStringView takeWord(QStringView &text, QStringView separators = {});

/// Digits after an optional sign, which may be the Unicode minus or a dash. A value too large for
/// an int is clamped, so that it fails the caller's limit instead of passing for a word.
std::optional<int> parseInteger(QStringView word);

/// A line of exactly two integers, as in the header of both judge formats.
std::optional<std::pair<int, int>> parseIntegerPair(QStringView line);

/// The start of some input, short and printable, to quote in a message.
QString excerpt(QStringView text);

} // namespace gridwright
