#pragma once

#include "model/base/result.h"

#include <QStringList>

#include <optional>

namespace gridwright {

enum class SourceLanguage { C, Cpp, Java, Python, JavaScript };

QString languageName(SourceLanguage language);
/// Of source files, without their dot.
QStringList sourceSuffixes();
std::optional<SourceLanguage> languageOfName(const QString &path);
/// By what only a program's text has, such as `#include`.
std::optional<SourceLanguage> languageOfText(const QString &text);

struct SourceCode
{
    static constexpr qint64 mostBytes = qint64{1} << 20;

    SourceLanguage language = SourceLanguage::Cpp;
    QString text;
    QString folder; ///< Where its own headers are; empty if it was pasted.
};

/// `path` is empty for pasted code.
Result<SourceCode> parseSourceCode(const QByteArray &bytes, const QString &path);
Result<SourceCode> readSourceCode(const QString &path);

/// The data files that a program names, as relative paths in its working folder.
struct NamedFiles
{
    QStringList inputs;
    QStringList outputs;
};

/// Finds them, and takes the folders off their names: those exist on the author's machine alone, and what
/// is in them must not be written over.
NamedFiles confineFiles(QString &text);

/// Scripts for the judge open `/dev/stdin`, or ask whether they are on Linux. This makes them read standard
/// input on any system.
void readInputAsOnLinux(SourceCode &code);

struct JavaNames
{
    QString file;      ///< That of the public class, which the compiler insists on.
    QString mainClass; ///< With its package.
};

JavaNames javaNamesIn(const QString &text);

} // namespace gridwright
