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

bool isWritten(const QString &name, const QString &statement)
{
    static const QRegularExpression outputName("out|ans|result", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression writing(
        R"(["'][wa][bt+]*["']|ofstream|Writer|OutputStream|PrintStream|writeFile)");
    return !name.contains(u"input", Qt::CaseInsensitive)
           && (name.contains(outputName) || statement.contains(writing));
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
    // The first that fits counts. C that allocates nothing is C++ as well.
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
    const std::optional<SourceLanguage> named = languageOfName(path);
    const std::optional<SourceLanguage> language = named ? named : languageOfText(text);
    if (!language || looksBinary(text))
        return Problem{Tr::tr("this is not source code in C, C++, Java, Python or JavaScript")};
    if (withoutOuterBlanks(text).isEmpty())
        return Problem{Tr::tr("the file is empty")};
    return SourceCode{*language, text, path.isEmpty() ? QString() : QFileInfo(diskPath(path)).absolutePath()};
}

Result<SourceCode> readSourceCode(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path, SourceCode::mostBytes);
    return bytes ? parseSourceCode(*bytes, path) : bytes.error();
}

NamedFiles confineFiles(QString &text)
{
    static const QRegularExpression literal(
        R"((["'`])([^"'`\n]{0,260}[/\\])?([^"'`\n/\\:*?<>|]{1,100}\.(?:txt|in|inp|out|dat))\1)",
        QRegularExpression::CaseInsensitiveOption);
    NamedFiles files;
    QStringList lines = text.split(u'\n');
    for (QString &line : lines) {
        for (auto match = literal.match(line); match.hasMatch();) {
            const QString name = match.captured(3);
            const qsizetype earlier = line.first(match.capturedStart()).count(u';');
            (isWritten(name, line.section(u';', earlier, earlier)) ? files.outputs : files.inputs) << name;
            // A lone slash follows a folder that the program works out, such as its own.
            const bool isAppended =
                match.captured(2) == u"/" && line.first(match.capturedStart()).trimmed().endsWith(u'+');
            const qsizetype dropped = isAppended ? 0 : match.capturedLength(2);
            line.remove(match.capturedStart() + 1, dropped);
            match = literal.match(line, match.capturedEnd() - dropped);
        }
    }
    text = lines.join(u'\n');
    // A folder may be a string of its own, which the program joins to the name.
    static const QRegularExpression folder(
        R"((["'`])(?:[A-Za-z]:[/\\]|~?/(?!dev/)\w|\.\.[/\\])(?![^"'`\n]*\.\w{1,3}\1)[^"'`\n]*\1)");
    if (!files.inputs.isEmpty() || !files.outputs.isEmpty())
        text.replace(folder, R"(\1./\1)");
    files.inputs.removeDuplicates();
    files.outputs.removeDuplicates();
    return files;
}

void readInputAsOnLinux(SourceCode &code)
{
    static const QRegularExpression device(R"((["'`])/dev/stdin\1)");
    if (code.language == SourceLanguage::JavaScript || code.language == SourceLanguage::Python)
        code.text.replace(device, "0").replace("process.platform", "'linux'");
}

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
