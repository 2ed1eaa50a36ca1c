#pragma once

#include "model/base/result.h"
#include "model/base/stop.h"

#include <QCommandLineParser>

namespace gridwright::cli {

/// The `--json` option of the commands that have one.
QCommandLineOption jsonOption();

/// A command's parsed arguments, with checked values. Options are named without their dashes.
class Arguments
{
public:
    explicit Arguments(const QCommandLineParser &parser) : m_parser(parser) {}

    bool isSet(const QString &option) const { return m_parser.isSet(option); }
    QString text(const QString &option) const { return m_parser.value(option); }
    QStringList positional() const { return m_parser.positionalArguments(); }
    bool json() const { return m_parser.optionNames().contains("json"); }

    /// The files named, or standard input if there are none.
    QStringList files() const;
    /// The only file named, or standard input.
    Result<QString> file() const;

    /// These fail if the option has neither a value nor a default.
    Result<qint64> integer(const QString &option, qint64 lowest, qint64 highest) const;
    Result<double> number(const QString &option, double lowest, double highest) const;
    Result<Seconds> seconds(const QString &option) const;

    /// The problem of an option whose value is not what is `expected`.
    Problem badValue(const QString &option, const QString &expected) const;

private:
    const QCommandLineParser &m_parser;
};

} // namespace gridwright::cli
