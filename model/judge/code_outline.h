#pragma once

#include "model/judge/fault.h"
#include "model/judge/source_code.h"

#include <QRegularExpression>

namespace gridwright {

/// Matches a comment, in the group `comment`, or a string.
const QRegularExpression &commentOrString(SourceLanguage language);
/// With every line where it was.
QStringList linesWithoutComments(const SourceCode &code);

/// The functions and loops of a source, by its braces or its indentation. Lines count from 1.
class CodeOutline
{
public:
    struct Part
    {
        enum class Kind {
            Function,
            CountingLoop,
            OpenLoop, ///< `while`, `do` and `for (;;)`.
        };

        Kind kind = Kind::Function;
        LineRange lines;
    };

    explicit CodeOutline(const SourceCode &code);

    int lineCount() const { return static_cast<int>(m_lines.size()); }
    /// Without comments, and with its strings emptied.
    QString text(int line) const { return m_lines.value(line - 1); }
    bool matches(LineRange lines, const QRegularExpression &pattern) const;
    /// The innermost. Nothing for the top level of a script.
    std::optional<LineRange> functionAt(int line) const;
    QString nameOf(LineRange function) const;
    /// Within the line's function, the outermost first.
    std::vector<Part> loopsAt(int line) const;

private:
    void addPart(int header, int last);
    void addIndented(int header);
    void addBraced();

    QStringList m_lines;
    bool m_isPython;
    std::vector<Part> m_parts; ///< Each before those within it.
};

} // namespace gridwright
