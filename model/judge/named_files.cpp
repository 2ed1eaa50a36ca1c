#include "model/judge/named_files.h"

#include "model/judge/code_outline.h"

namespace gridwright {

std::vector<NamedFile> filesNamedIn(const SourceCode &code)
{
    static const QRegularExpression literal(
        R"((["'`])([^"'`\n]{0,260}(?:\.(?:txt|in|inp|out|dat)|\b(?:in|out)put\d*))\1(\h*,\h*["'][wa])?)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression opening("open|File|fstream");
    static const QRegularExpression outputName(R"(^(?!.*input).*(out|ans|result)[^/\\]*$)",
                                               QRegularExpression::CaseInsensitiveOption);
    std::vector<NamedFile> files;
    for (int number = 1; const QString &line : linesWithoutComments(code)) {
        for (const QRegularExpressionMatch &match : literal.globalMatch(line)) {
            const QString name = match.captured(2).replace(R"(\\)", R"(\)");
            if (name.contains(u'.') || line.contains(opening))
                files.push_back({name, number, match.hasCaptured(3) || name.contains(outputName)});
        }
        ++number;
    }
    return files;
}

} // namespace gridwright
