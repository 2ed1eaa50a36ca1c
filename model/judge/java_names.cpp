#include "model/judge/java_names.h"

#include <QRegularExpression>

namespace gridwright {

JavaNames javaNamesIn(const QString &text)
{
    static const QRegularExpression token(
        R"(//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])*+'|(?<brace>[{}])|\bpackage\s+(?<package>[\w.$]+))"
        R"(|\b(?<public>public\s+(?:\w+\s+)?)?(?:class|interface|enum)\s+(?<class>[\w$]+)|(?<main>\bvoid\s+main\s*\())",
        QRegularExpression::DotMatchesEverythingOption | QRegularExpression::UseUnicodePropertiesOption);
    JavaNames names{"Main", "Main"};
    QString package;
    QString outerClass;
    int depth = 0;
    for (const QRegularExpressionMatch &match : token.globalMatch(text)) {
        if (match.hasCaptured(u"brace")) {
            depth += match.capturedView() == u"{" ? 1 : -1;
        } else if (match.hasCaptured(u"package")) {
            package = match.captured(u"package") + u'.';
        } else if (match.hasCaptured(u"class") && depth == 0) {
            outerClass = match.captured(u"class");
            if (match.hasCaptured(u"public"))
                names.file = outerClass;
        } else if (match.hasCaptured(u"main") && depth == 1) {
            names.mainClass = package + outerClass;
        }
    }
    return names;
}

} // namespace gridwright
