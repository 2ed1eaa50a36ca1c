#pragma once

#include <QDialog>

class QDialogButtonBox;
class QLineEdit;
class QListWidget;
class QTextBrowser;
class QUrl;

namespace gridwright {

/// The pages of `docs/`, with search. A page is named by its file, such as "images.md#limits".
class ManualDialog : public QDialog
{
    Q_OBJECT

public:
    ManualDialog(const QString &page, QWidget *parent);

private:
    void follow(const QUrl &link);
    void showPage();
    void search();
    void findNext();

    QLineEdit *m_search;
    QListWidget *m_pages;
    QTextBrowser *m_text;
};

/// Names the page that explains a panel and all that is in it.
void setManualPage(QWidget &panel, const QString &page);
/// That of the nearest panel around `widget` that has one.
QString manualPageOf(const QWidget *widget);
/// Gives a dialog a Help button that leads to its page.
void addManualButton(QDialogButtonBox &buttons, const QString &page);

} // namespace gridwright
