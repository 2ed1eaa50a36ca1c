#pragma once

#include "model/base/result.h"

#include <QStringList>

#include <optional>

namespace gridwright {

enum class SourceLanguage { C, Cpp, Java, Python, JavaScript };

constexpr bool isNative(SourceLanguage language)
{
    return language == SourceLanguage::C || language == SourceLanguage::Cpp;
}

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
    bool isGuessed = false; ///< Whether the language was told from the text, for want of a suffix.
    QString text;
    QString path; ///< Absolute; empty if it was pasted.
};

/// `path` is empty for pasted code.
Result<SourceCode> parseSourceCode(const QByteArray &bytes, const QString &path);

} // namespace gridwright
