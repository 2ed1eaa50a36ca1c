#include "widgets/shell/manual_dialog.h"

#include "widgets/shell/question.h"

#include <QDialogButtonBox>
#include <QFile>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace gridwright {

namespace {

constexpr auto pageProperty = "manualPage";
enum Role { FileRole = Qt::UserRole, TextRole };

/// Qt sets Markdown tightly, and its tables without room.
void loosen(QTextDocument &document)
{
    for (QTextFrame *frame : document.rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(Qt::gray);
            format.setCellPadding(4);
            format.setTopMargin(6);
            format.setBottomMargin(10);
            table->setFormat(format);
        }
    }
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 1) {
            format.setTopMargin(16);
            QTextCursor(block).setBlockFormat(format);
        }
    }
}

} // namespace

ManualDialog::ManualDialog(const QString &page, QWidget *parent)
    : QDialog(parent), m_search(new QLineEdit), m_pages(new QListWidget), m_text(new QTextBrowser)
{
    setWindowTitle(tr("Manual"));
    m_search->setObjectName("search");
    m_search->setPlaceholderText(tr("Search the manual"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setToolTip(tr("Enter goes to the next match."));
    m_search->setClearButtonEnabled(true);
    m_pages->setObjectName("pages");
    m_pages->setAccessibleName(tr("Contents"));
    m_text->setObjectName("page");
    m_text->setAccessibleName(windowTitle());
    m_text->setOpenLinks(false);
    // Tab would stop at each link, and the list leads to the same pages.
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::LinksAccessibleByMouse);
    m_text->setFocusPolicy(Qt::StrongFocus);
    m_text->document()->setDocumentMargin(14);

    for (const char *name : {"nonograms", "documents", "test-solve", "clue-sheet", "images", "publishing",
                             "block-game", "access", "command-line", "formats", "stored-files", "solver",
                             "performance", "building", "architecture"}) {
        const QString file = QString::fromLatin1(name) + ".md";
        QFile source(
            QStringLiteral(":/docs/%1/%2").arg(tr("en", "the folder of the translated manual"), file));
        if (!source.exists())
            source.setFileName(":/docs/" + file);
        const QString text =
            source.open(QIODevice::ReadOnly) ? QString::fromUtf8(source.readAll()) : QString();
        auto *item = new QListWidgetItem(text.section(u'\n', 0, 0).mid(2), m_pages);
        item->setData(FileRole, file);
        item->setData(TextRole, text);
    }

    QDialogButtonBox *buttons = dialogButtons(this, QDialogButtonBox::Close);
    QPushButton *next = buttons->addButton(tr("Find &Next"), QDialogButtonBox::ActionRole);
    auto *layout = new QGridLayout(this);
    layout->addWidget(m_search, 0, 0);
    layout->addWidget(m_pages, 1, 0);
    layout->addWidget(m_text, 0, 1, 2, 1);
    layout->addWidget(buttons, 2, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 3);
    next->setDefault(true);
    resize(960, 560);

    connect(m_pages, &QListWidget::currentRowChanged, this, &ManualDialog::showPage);
    connect(m_text, &QTextBrowser::anchorClicked, this, &ManualDialog::follow);
    connect(m_search, &QLineEdit::textChanged, this, &ManualDialog::search);
    connect(next, &QPushButton::clicked, this, &ManualDialog::findNext);
    m_pages->setCurrentRow(0);
    follow(QUrl(page));
}

void ManualDialog::follow(const QUrl &link)
{
    m_search->clear();
    for (int row = 0; row < m_pages->count(); ++row) {
        if (m_pages->item(row)->data(FileRole) == link.fileName())
            m_pages->setCurrentRow(row);
    }
    for (QTextBlock block = m_text->document()->begin(); link.hasFragment() && block.isValid();
         block = block.next()) {
        if (block.blockFormat().headingLevel() > 0
            && block.text().toLower().replace(u' ', u'-') == link.fragment()) {
            QTextCursor heading(block);
            heading.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({link.fragment()});
            heading.mergeCharFormat(anchor);
            m_text->scrollToAnchor(link.fragment());
        }
    }
}

void ManualDialog::showPage()
{
    if (const QListWidgetItem *item = m_pages->currentItem()) {
        m_text->setMarkdown(item->data(TextRole).toString());
        loosen(*m_text->document());
        m_text->find(m_search->text());
    }
}

void ManualDialog::search()
{
    for (int row = 0; row < m_pages->count(); ++row) {
        QListWidgetItem *item = m_pages->item(row);
        item->setHidden(!item->data(TextRole).toString().contains(m_search->text(), Qt::CaseInsensitive));
    }
    m_text->moveCursor(QTextCursor::Start);
    findNext();
}

void ManualDialog::findNext()
{
    if (m_search->text().isEmpty() || m_text->find(m_search->text()))
        return;
    for (int step = 1; step <= m_pages->count(); ++step) {
        if (const int row = (m_pages->currentRow() + step) % m_pages->count();
            !m_pages->item(row)->isHidden()) {
            m_pages->setCurrentRow(-1);
            m_pages->setCurrentRow(row);
            return;
        }
    }
}

void setManualPage(QWidget &panel, const QString &page)
{
    panel.setProperty(pageProperty, page);
}

QString manualPageOf(const QWidget *widget)
{
    while (widget && !widget->property(pageProperty).isValid())
        widget = widget->parentWidget();
    return widget ? widget->property(pageProperty).toString() : QString();
}

void addManualButton(QDialogButtonBox &buttons, const QString &page)
{
    QPushButton *help = buttons.addButton(QDialogButtonBox::Help);
    help->setAutoDefault(false);
    QObject::connect(help, &QPushButton::clicked, help,
                     [help, page] { openDialog(new ManualDialog(page, help->window())); });
}

} // namespace gridwright
