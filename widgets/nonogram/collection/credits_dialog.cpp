#include "widgets/nonogram/collection/credits_dialog.h"

#include "widgets/controls/controls.h"
#include "widgets/shell/question.h"

#include <QFormLayout>
#include <QLineEdit>

namespace gridwright {

CreditsDialog::CreditsDialog(const CollectionDocument &collection, const QList<int> &rows, QWidget *parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Credits"));
    auto *form = new QFormLayout(this);
    form->addRow(plainLabel(tr("For %n selected puzzle(s):", nullptr, static_cast<int>(rows.size()))));
    const auto addField = [&](MetadataField field, const char *name, const QString &label) {
        const auto textAt = [&](int row) { return textOf(collection.member(row).puzzle->metadata, field); };
        const bool agree =
            std::ranges::all_of(rows, [&](int row) { return textAt(row) == textAt(rows.first()); });
        auto *edit = new QLineEdit(agree ? textAt(rows.first()) : QString());
        edit->setObjectName(name);
        if (!agree)
            edit->setPlaceholderText(tr("Varies; left unchanged"));
        connect(edit, &QLineEdit::textEdited, this, [this, edit, field](const QString &text) {
            edit->setPlaceholderText({});
            m_texts[field] = text;
        });
        form->addRow(label, edit);
    };
    addField(MetadataField::Author, "author", tr("&Author:"));
    addField(MetadataField::Copyright, "copyright", tr("Co&pyright:"));
    addField(MetadataField::License, "license", tr("&Licence:"));
    addField(MetadataField::Section, "section", tr("&Section of the book:"));
    addField(MetadataField::Difficulty, "difficulty", tr("Printed &difficulty:"));
    form->addRow(dialogButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
    resize(420, sizeHint().height());
}

} // namespace gridwright
