#include "model/judge/source_code.h"

#include "model/base/files.h"
#include "model/base/text_lines.h"
#include "model/base/tr.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gridwright {

namespace {

const QMap<QString, SourceLanguage> &languagesBySuffix()
{
    using enum SourceLanguage;
    static const QMap<QString, SourceLanguage> languages{
        {"c", C},       {"cc", Cpp},    {"cpp", Cpp},       {"cxx", Cpp},        {"c++", Cpp},
        {"java", Java}, {"py", Python}, {"js", JavaScript}, {"cjs", JavaScript}, {"mjs", JavaScript}};
    return languages;
}

QRegularExpression byLine(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::MultilineOption);
}

} // namespace

QString languageName(SourceLanguage language)
{
    constexpr std::array names{"C", "C++", "Java", "Python", "JavaScript"};
    return QString::fromLatin1(names.at(static_cast<std::size_t>(language)));
}

QStringList sourceSuffixes()
{
    return languagesBySuffix().keys();
}

std::optional<SourceLanguage> languageOfName(const QString &path)
{
    const auto found = languagesBySuffix().find(QFileInfo(path).suffix().toLower());
    return found == languagesBySuffix().end() ? std::nullopt : std::optional(*found);
}

std::optional<SourceLanguage> languageOfText(const QString &text)
{
    using enum SourceLanguage;
    // The first that fits counts. Most C that allocates nothing is C++ as well.
    static const std::array<std::pair<QRegularExpression, SourceLanguage>, 6> signs{{
        {byLine(R"(^\h*#\h*include\h*<(\w+|bits/.*)>|^\h*using namespace )"), Cpp},
        {byLine(R"(\b[mc]alloc\h*\()"), C},
        {byLine(R"(^\h*#\h*include\h*[<"])"), Cpp},
        {byLine(R"(\bvoid\s+main\s*\(\s*(final\s+)?String\b)"), Java},
        {byLine(R"(\bconsole\.log\(|\bprocess\.std(in|out)\b|\brequire\(["'])"), JavaScript},
        {byLine(R"(^(import \w|from [\w.]+ import |def \w+\()|\binput\(\))"), Python},
    }};
    const auto found =
        std::ranges::find_if(signs, [&](const auto &sign) { return text.contains(sign.first); });
    return found == signs.end() ? std::nullopt : std::optional(found->second);
}

Result<SourceCode> parseSourceCode(const QByteArray &bytes, const QString &path)
{
    if (const Result<> fits = checkFileSize(bytes.size(), SourceCode::mostBytes); !fits)
        return fits.error();
    const QString text = decodeText(bytes);
    // Kotlin and Ruby would pass for Python, so the text decides only if nothing else names a language.
    static const QRegularExpression otherInterpreter("^#!(?!.*(python|node))");
    const QString suffix = QFileInfo(path).suffix().toLower();
    const bool isUnnamed = (suffix.isEmpty() || suffix == u"txt") && !text.contains(otherInterpreter);
    const std::optional<SourceLanguage> language = isUnnamed ? languageOfText(text) : languageOfName(path);
    if (!language || looksBinary(text))
        return Problem{Tr::tr("this is not source code in C, C++, Java, Python or JavaScript")};
    if (withoutOuterBlanks(text).isEmpty())
        return Problem{Tr::tr("the file is empty")};
    return SourceCode{*language, isUnnamed, text,
                      path.isEmpty() ? QString() : QFileInfo(diskPath(path)).absoluteFilePath()};
}

} // namespace gridwright
