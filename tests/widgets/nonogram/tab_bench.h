#pragma once

#include "tests/support/pictures.h"
#include "tests/ui/ui.h"
#include "widgets/nonogram/nonogram_tab.h"

namespace gridwright::test {

inline const QByteArray twoPuzzles =
    "width 1\nheight 1\nrows\n1\ncolumns\n1\n====\nwidth 2\nheight 1\nrows\n1\ncolumns\n1\n0\n";

/// Answers the dialog that asks which puzzle of a set to open.
void choosePuzzle(int row);

/// A visible nonogram tab with a home folder of its own.
struct TabBench
{
    /// Starts with the picture `rows`, saved as "start.pbn".
    explicit TabBench(const QString &rows = ".", int inkCount = 1);

    /// Starts opening a new file.
    void offer(const QString &name, const QByteArray &bytes);
    /// The same, and waits until the tab holds it.
    void open(const QString &name, const QByteArray &bytes);

    QString shown() { return drawing(tab.document().picture().cells()); }
    QString label(const QString &name) const;
    QString message();

    Home home;
    NonogramTab tab;
};

} // namespace gridwright::test
