#pragma once

#include <QDialog>

namespace gridwright {

/// The keys and the rules of both games.
class HelpDialog : public QDialog
{
    Q_OBJECT

public:
    enum class Page { Keys, Rules };

    /// A part of the window, and the actions whose keys work there.
    struct Section
    {
        QString title;
        QList<QAction *> actions;
    };

    HelpDialog(Page page, const QList<Section> &sections, QWidget *parent);

    static void showAbout(QWidget *parent);

private:
    static QString keysPage(const QList<Section> &sections);
    static QString nonogramRules();
    static QString blockRules();
};

} // namespace gridwright
