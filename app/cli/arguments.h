#pragma once

#include "model/base/result.h"
#include "model/base/stop.h"

#include <QCommandLineParser>

namespace gridwright::cli {

/// The `--json` option of the commands that have one.
QCommandLineOption jsonOption();
QCommandLineOption jobsOption();

/// The first of these that failed, if any did.
Result<> firstFailure(std::initializer_list<Result<>> results);

/// The names that an option takes, in lower case, each with its meaning.
template <typename Value>
struct Choices
{
    std::vector<std::pair<QString, Value>> entries;

    QStringList names() const
    {
        QStringList result;
        for (const auto &entry : entries)
            result << entry.first;
        return result;
    }

    /// Such as "blocks|clues", from which the help and the bash completion learn the names.
    QString valueName() const { return names().join(u'|'); }
};

/// A command's parsed arguments, with checked values. Options are named without their dashes.
class Arguments
{
public:
    Arguments(const QCommandLineParser &parser, const QStringList &words)
        : m_parser(parser), m_hasSeparator(words.contains("--"))
    {}

    bool isSet(const QString &option) const { return m_parser.isSet(option); }
    QString text(const QString &option) const { return m_parser.value(option); }
    QStringList positional() const { return m_parser.positionalArguments(); }
    /// Whether `--` was given.
    bool hasSeparator() const { return m_hasSeparator; }
    /// What `--jobs` asks for, or else the number of processors.
    Result<int> jobs() const;
    bool json() const { return m_parser.optionNames().contains("json"); }

    /// The files named, or standard input if there are none.
    QStringList files() const;
    /// The only file named, or standard input.
    Result<QString> file() const;

    /// These fail if the option has neither a value nor a default.
    Result<qint64> integer(const QString &option, qint64 lowest, qint64 highest) const;
    Result<double> number(const QString &option, double lowest, double highest) const;
    Result<Seconds> seconds(const QString &option) const;
    /// In any letter case.
    template <typename Value>
    Result<Value> choice(const QString &option, const Choices<Value> &choices) const
    {
        const qsizetype index = choices.names().indexOf(text(option).toLower());
        if (index < 0)
            return notOneOf(option, choices.names());
        return choices.entries[index].second;
    }

    /// Sets `value` to what was `read` of an option, or fails as that did, but only if the option is given.
    template <typename Read, typename Value>
    Result<> store(const QString &option, const Result<Read> &read, Value &value) const
    {
        if (!isSet(option))
            return {};
        if (!read)
            return read.error();
        value = static_cast<Value>(*read);
        return {};
    }

    /// The problem of an option whose value is not what is `expected`.
    Problem badValue(const QString &option, const QString &expected) const;
    Problem notOneOf(const QString &option, const QStringList &names) const;

private:
    const QCommandLineParser &m_parser;
    bool m_hasSeparator;
};

} // namespace gridwright::cli
