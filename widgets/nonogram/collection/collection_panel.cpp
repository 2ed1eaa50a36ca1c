#include "widgets/nonogram/collection/collection_panel.h"

#include "widgets/controls/controls.h"
#include "widgets/nonogram/draw/new_puzzle.h"
#include "widgets/nonogram/publish/collection_preview.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace gridwright {

CollectionPanel::CollectionPanel(CollectionDocument &collection, QAction *print)
    : m_preview(new CollectionPreview(collection))
{
    auto *form = new QFormLayout;
    const auto addField = [&](QString SetInfo::*member, const char *name, const QString &label) {
        auto *edit = new QLineEdit(collection.info().*member);
        edit->setObjectName(name);
        leaveUndoToWindow(*edit);
        connect(edit, &QLineEdit::textEdited, &collection,
                [&collection, member, id = form->rowCount()](const QString &text) {
                    SetInfo info = collection.info();
                    info.*member = text;
                    collection.setInfo(tr("Typing"), info, id);
                    if (member == &SetInfo::author)
                        lastAuthor.set(text);
                });
        connect(&collection, &CollectionDocument::infoChanged, edit, [&collection, member, edit] {
            if (edit->text() != collection.info().*member)
                edit->setText(collection.info().*member);
        });
        form->addRow(label, edit);
    };
    addField(&SetInfo::title, "collectionTitle", tr("Title"));
    addField(&SetInfo::author, "collectionAuthor", tr("Author"));
    addField(&SetInfo::copyright, "collectionCopyright", tr("Copyright"));

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 10);
    layout->setSpacing(8);
    layout->addWidget(headingLabel(tr("About the collection")));
    layout->addLayout(form);
    layout->addWidget(m_preview, 1);
    layout->addWidget(actionButton(print));
    setFixedWidth(std::max(320, 20 * fontMetrics().height()));
}

} // namespace gridwright
