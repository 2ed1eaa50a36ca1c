#include "tests/support/corpus.h"

#include "model/base/files.h"

#include <QDir>

#include <build_paths.h>

namespace gridwright::test {

QString sourcePath(const QString &relative)
{
    return QDir(SOURCE_DIR).filePath(relative);
}

QString corpusPath(const QString &relative)
{
    const QString folder = qEnvironmentVariable("GRIDWRIGHT_CORPUS");
    return folder.isEmpty() ? QString() : QDir(folder).filePath(relative);
}

QList<QHash<QString, QString>> corpusTable(const QString &relative)
{
    const auto bytes = readFile(corpusPath(relative));
    if (!bytes)
        qFatal("%s", qPrintable(bytes.error().describe(relative)));
    QStringList lines = QString::fromUtf8(*bytes).split(u'\n', Qt::SkipEmptyParts);
    const QStringList header = lines.takeFirst().split(u'\t');
    QList<QHash<QString, QString>> rows;
    for (const QString &line : std::as_const(lines)) {
        const QStringList fields = line.split(u'\t');
        auto &row = rows.emplace_back();
        for (qsizetype column = 0; column < header.size(); ++column)
            row.insert(header[column], fields.value(column));
    }
    return rows;
}

} // namespace gridwright::test
