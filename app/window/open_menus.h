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

    /// The resource path of the first of the "puzzles" or of the "boards".
    static QString firstIn(const QString &kind);

signals:
    void chosen(const QString &path);
};

} // namespace gridwright
