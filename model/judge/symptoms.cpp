#include "model/judge/symptoms.h"

#include "model/base/tr.h"
#include "model/judge/java_names.h"

#include <QFileInfo>

namespace gridwright {

namespace {

constexpr qsizetype longestCause = 160;

QString causeIn(const QString &errors, SourceLanguage language)
{
    static const QRegularExpression native(R"(runtime error: (.*)|AddressSanitizer: ([a-zA-Z-]+))");
    static const QRegularExpression assertion(
        R"(Assertion '__n < this->size\(\)'|Assertion '!this->empty\(\)'|what\(\): +(.*))");
    static const QRegularExpression thrown(
        R"(^(?:Exception in thread "[^"]*" )?(?:[\w.]*\.)?(\w*(?:Error|Exception)\b.*))",
        QRegularExpression::MultilineOption);
    if (!isNative(language))
        return thrown.match(errors).captured(1).trimmed();
    if (const QRegularExpressionMatch match = assertion.match(errors); match.hasMatch())
        return match.hasCaptured(1) ? match.captured(1)
                                    : Tr::tr("it accesses a container element that does not exist");
    const QRegularExpressionMatch match = native.match(errors);
    return match.captured(match.lastCapturedIndex());
}

/// `counts` has the lines that ran last.
std::optional<Fault> endlessRecursionIn(const std::map<int, int> &counts, const CodeOutline &outline)
{
    for (const auto &[line, count] : counts) {
        const std::optional<LineRange> function = outline.functionAt(line);
        if (!function || line == function->first || !function->contains(counts.begin()->first)
            || !function->contains(counts.rbegin()->first))
            continue;
        if (outline.text(line).contains(QRegularExpression("\\b" + outline.nameOf(*function) + "\\s*\\(")))
            return Fault{Tr::tr("Line %1 recurses without end.").arg(line), function};
    }
    return std::nullopt;
}

} // namespace

std::optional<Fault> locateCrash(const QString &errors, const SourceCode &code)
{
    const bool isPython = code.language == SourceLanguage::Python;
    const QString file = code.language == SourceLanguage::Java
                             ? QRegularExpression::escape(javaNamesIn(code.text).file + ".java")
                             : R"(solution\.\w+)";
    const QString ownName =
        code.path.isEmpty() ? file : QRegularExpression::escape(QFileInfo(code.path).fileName());
    const QRegularExpression place(
        QStringLiteral(R"((?:^|[\s"(/\\])(?:%1|%2)(?:", line |:)(\d+))").arg(file, ownName),
        QRegularExpression::MultilineOption);
    int line = 0;
    // Python alone names the innermost call last.
    for (const QRegularExpressionMatch &match : place.globalMatch(errors))
        line = line == 0 || isPython ? match.captured(1).toInt() : line;
    const QString cause = causeIn(errors, code.language).left(longestCause);
    if (line == 0 || cause.isEmpty())
        return std::nullopt;
    return Fault{Tr::tr("Line %1 fails: %2").arg(QString::number(line), cause), LineRange{line, line}};
}

std::optional<Fault> locateEndlessLoop(const Recording &recording, const CodeOutline &outline)
{
    if (!recording.isCutShort)
        return std::nullopt;
    std::map<int, int> counts;
    for (const int line : std::span(recording.lines).last(recording.lines.size() / 2))
        ++counts[line];
    // In each function, only the innermost loop around all that runs there is never left. Of those, the ones
    // that are called from another loop run more often than that.
    std::optional<LineRange> endless;
    int fewest = std::numeric_limits<int>::max();
    for (const auto &[line, count] : counts) {
        for (const CodeOutline::Part &loop : outline.loopsAt(line)) {
            const auto isOutside = [&, own = outline.functionAt(line)](const auto &other) {
                return !loop.lines.contains(other.first) && outline.functionAt(other.first) == own;
            };
            const bool isInner = endless && endless->contains(loop.lines.first) && count == fewest;
            if ((count < fewest || isInner) && std::ranges::none_of(counts, isOutside)) {
                endless = loop.lines;
                fewest = count;
            }
        }
    }
    if (!endless)
        return endlessRecursionIn(counts, outline);
    return Fault{Tr::tr("The loop on line %1 does not end.").arg(endless->first), endless};
}

int locateDebugPrint(const Recording &recording, const CodeOutline &outline)
{
    static const QRegularExpression printing(
        R"(^(?!.*(stderr|System\.err)).*(\b(p?print(f|ln)?|puts|putchar|write)\s*\(|\bcout\s*<<))");
    static const QRegularExpression wordsAfterAnswer(R"(\A[\d\s]*\d[ \r]*\n\D+\z)");
    std::vector<int> prints;
    std::ranges::copy_if(recording.lines, std::back_inserter(prints),
                         [&](int line) { return outline.text(line).contains(printing); });
    if (prints.empty())
        return 0;
    return QString::fromUtf8(recording.output).contains(wordsAfterAnswer) ? prints.back() : prints.front();
}

} // namespace gridwright
