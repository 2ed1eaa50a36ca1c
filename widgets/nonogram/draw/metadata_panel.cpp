#include "widgets/nonogram/draw/metadata_panel.h"

#include "model/nonogram/editing/puzzle_document.h"
#include "widgets/controls/controls.h"
#include "widgets/nonogram/draw/new_puzzle.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QToolButton>

namespace gridwright {

namespace {

using Field = MetadataField;

const Preference<bool> showsCredits{"nonogram/showCredits"};

QLineEdit *lineFor(PuzzleDocument &document, Field field, const QString &objectName)
{
    auto *edit = new QLineEdit(document.text(field));
    edit->setObjectName(objectName);
    leaveUndoToWindow(*edit);
    edit->setCursorPosition(0);
    QObject::connect(edit, &QLineEdit::textEdited, &document, [&document, field](const QString &text) {
        document.setText(field, text);
        if (field == Field::Author)
            lastAuthor.set(text);
    });
    QObject::connect(&document, &PuzzleDocument::metadataChanged, edit, [&document, field, edit] {
        if (edit->text() != document.text(field)) {
            edit->setText(document.text(field));
            edit->setCursorPosition(0);
        }
    });
    return edit;
}

QPlainTextEdit *descriptionFor(PuzzleDocument &document)
{
    auto *edit = new QPlainTextEdit(document.text(Field::Description));
    edit->setObjectName("description");
    leaveUndoToWindow(*edit);
    edit->setTabChangesFocus(true);
    edit->setFixedHeight(3 * edit->fontMetrics().lineSpacing() + 4);
    QObject::connect(edit, &QPlainTextEdit::textChanged, &document,
                     [&document, edit] { document.setText(Field::Description, edit->toPlainText()); });
    QObject::connect(&document, &PuzzleDocument::metadataChanged, edit, [&document, edit] {
        if (edit->toPlainText() != document.text(Field::Description)) {
            const QSignalBlocker showingOnly(edit);
            edit->setPlainText(document.text(Field::Description));
        }
    });
    return edit;
}

} // namespace

MetadataPanel::MetadataPanel(PuzzleDocument &document, QWidget *parent) : QWidget(parent)
{
    QPlainTextEdit *description = descriptionFor(document);
    description->setAccessibleName(tr("Description"));
    description->setPlaceholderText(tr("Description. Solvers see it only when they have won."));
    description->setToolTip(description->placeholderText());

    auto *more = new QWidget;
    auto *fields = new QFormLayout(more);
    fields->setContentsMargins({});
    fields->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    fields->addRow(tr("Author"), lineFor(document, Field::Author, "author"));
    fields->addRow(tr("Copyright"), lineFor(document, Field::Copyright, "copyright"));
    fields->addRow(tr("Licence"), lineFor(document, Field::License, "license"));
    QLineEdit *difficulty = lineFor(document, Field::Difficulty, "printedDifficulty");
    difficulty->setPlaceholderText(tr("As computed"));
    difficulty->setToolTip(tr("Your own label, printed instead of the computed difficulty"));
    fields->addRow(tr("Difficulty"), difficulty);
    fields->addRow(description);

    QLineEdit *title = lineFor(document, Field::Title, "title");
    title->setAccessibleName(tr("Title"));
    title->setPlaceholderText(tr("Title"));
    QAction *showMore = makeAction(this, "moreAbout", tr("Credits"), {}, "person");
    showMore->setToolTip(tr("Author, copyright, licence and description"));
    bindToPreference(showMore, showsCredits);
    more->setVisible(showMore->isChecked());
    connect(showMore, &QAction::toggled, more, &QWidget::setVisible);

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(title, 0, 0);
    layout->addWidget(toolButton(showMore, Qt::ToolButtonTextBesideIcon), 0, 1);
    layout->addWidget(more, 1, 0, 1, 2);
}

} // namespace gridwright
