#pragma once

#include <QMenu>

/// Menus that offer files to open.
namespace gridwright {

class RecentFilesMenu : public QMenu
{
    Q_OBJECT

public:
    explicit RecentFilesMenu(QWidget *parent);

    void remember(const QString &path);

signals:
    void chosen(const QString &path);

private:
    void fill();
};

class ExamplesMenu : public QMenu
{
    Q_OBJECT

public:
    explicit ExamplesMenu(QWidget *parent);

    /// The resource paths of the first puzzle and of the first board.
    static QString firstPuzzle();
    static QString firstBoard();

signals:
    void chosen(const QString &path);
};

} // namespace gridwright
