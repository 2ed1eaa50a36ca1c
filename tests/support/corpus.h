#pragma once

#include <QHash>
#include <QTest>

namespace gridwright::test {

/// A path inside the project's own tree.
QString sourcePath(const QString &relative);

/// A path inside the folder that GRIDWRIGHT_CORPUS names; empty without one.
QString corpusPath(const QString &relative = {});

/// The rows of a TSV file in the corpus, keyed by its header.
QList<QHash<QString, QString>> corpusTable(const QString &relative);

} // namespace gridwright::test

#define SKIP_WITHOUT_CORPUS()                                                                                \
    if (gridwright::test::corpusPath().isEmpty())                                                            \
    QSKIP("GRIDWRIGHT_CORPUS is not set")
