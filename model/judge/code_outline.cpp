#include "model/judge/code_outline.h"

namespace gridwright {

namespace {

QStringList blankedLines(const SourceCode &code, bool keepsStrings)
{
    QString kept;
    qsizetype end = 0;
    for (const QRegularExpressionMatch &match : commentOrString(code.language).globalMatch(code.text)) {
        const bool isComment = match.hasCaptured(u"comment");
        kept += QStringView(code.text).sliced(end, match.capturedStart() - end);
        kept += keepsStrings && !isComment
                    ? match.captured()
                    : (isComment ? "" : R"("")") + QString(match.capturedView().count(u'\n'), u'\n');
        end = match.capturedEnd();
    }
    return (kept + code.text.sliced(end)).split(u'\n');
}

/// Nothing for a blank line.
std::optional<int> indentOf(const QString &line)
{
    constexpr int tabWidth = 4;
    int indent = 0;
    for (const QChar each : line) {
        if (!each.isSpace())
            return indent;
        indent += each == u'\t' ? tabWidth : 1;
    }
    return std::nullopt;
}

} // namespace

const QRegularExpression &commentOrString(SourceLanguage language)
{
    static const QString strings = R"("(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])*+')";
    static const QRegularExpression python(R"((?<comment>#[^\n]*|""".*?"""|'{3}.*?'{3})|)" + strings,
                                           QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression others(R"((?<comment>//[^\n]*|/\*.*?\*/)|)" + strings,
                                           QRegularExpression::DotMatchesEverythingOption);
    return language == SourceLanguage::Python ? python : others;
}

QStringList linesWithoutComments(const SourceCode &code)
{
    return blankedLines(code, true);
}

CodeOutline::CodeOutline(const SourceCode &code)
    : m_lines(blankedLines(code, false)), m_isPython(code.language == SourceLanguage::Python)
{
    if (m_lines.last().isEmpty())
        m_lines.removeLast(); // The end of the last line does not start another.
    if (!m_isPython)
        addBraced();
    const std::vector<Part> braced = m_parts;
    static const QRegularExpression header(R"(^\s*(def|for|while)\b)");
    for (int line = 1; line <= lineCount(); ++line) {
        if (text(line).contains(header)
            && std::ranges::none_of(braced, [line](const Part &part) { return part.lines.first == line; }))
            addIndented(line);
    }
    std::ranges::sort(m_parts, {},
                      [](const Part &part) { return std::pair(part.lines.first, -part.lines.last); });
}

void CodeOutline::addPart(int header, int last)
{
    static const QRegularExpression open(R"(^[\s}]*(\w+\s*:\s*)?(while\b|do\b|for\s*\(\s*;\s*;))");
    static const QRegularExpression counting(R"(^[\s}]*(\w+\s*:\s*)?(for|rep|REP|FOR)\b)");
    static const QRegularExpression function(R"(^(?![\s}]*(if|else|switch|catch|try)\b).*\()");
    const QString line = text(header);
    if (line.contains(open))
        m_parts.push_back({Part::Kind::OpenLoop, {header, last}});
    else if (line.contains(counting))
        m_parts.push_back({Part::Kind::CountingLoop, {header, last}});
    else if (line.contains(function))
        m_parts.push_back({Part::Kind::Function, {header, last}});
}

void CodeOutline::addIndented(int header)
{
    const std::optional<int> own = indentOf(text(header));
    int last = header;
    for (int line = header + 1; line <= lineCount(); ++line) {
        const std::optional<int> indent = indentOf(text(line));
        if (indent && indent <= own)
            break;
        last = indent ? line : last;
    }
    addPart(header, last);
}

void CodeOutline::addBraced()
{
    std::vector<int> headers;
    int statement = 1; // Where the one that is being read began.
    int parentheses = 0;
    bool isBetween = true;
    for (int line = 1; line <= lineCount(); ++line) {
        for (const QChar each : text(line).trimmed().startsWith(u'#') ? QString() : text(line)) {
            if (!each.isSpace() && std::exchange(isBetween, false))
                statement = line;
            parentheses = std::max(0, parentheses + (each == u'(' ? 1 : each == u')' ? -1 : 0));
            if (each == u'{') {
                headers.push_back(statement);
                parentheses = 0;
            } else if (each == u'}' && !headers.empty()) {
                addPart(headers.back(), line);
                headers.pop_back();
            }
            isBetween = isBetween || each == u'{' || each == u'}' || (each == u';' && parentheses == 0);
        }
    }
}

bool CodeOutline::matches(LineRange lines, const QRegularExpression &pattern) const
{
    return m_lines.mid(lines.first - 1, lines.length()).join(u'\n').contains(pattern);
}

std::optional<LineRange> CodeOutline::functionAt(int line) const
{
    std::optional<LineRange> innermost;
    for (const Part &part : m_parts) {
        if (part.kind == Part::Kind::Function && part.lines.contains(line)
            && (!innermost || part.lines.length() > 1))
            innermost = part.lines;
    }
    return innermost;
}

QString CodeOutline::nameOf(LineRange function) const
{
    static const QRegularExpression name(R"(\w+(?=\s*\())");
    return name.match(text(function.first)).captured();
}

std::vector<CodeOutline::Part> CodeOutline::loopsAt(int line) const
{
    const int start = functionAt(line).value_or(LineRange()).first;
    std::vector<Part> loops;
    std::ranges::copy_if(m_parts, std::back_inserter(loops), [&](const Part &part) {
        return part.kind != Part::Kind::Function && part.lines.contains(line) && part.lines.first >= start;
    });
    return loops;
}

} // namespace gridwright
