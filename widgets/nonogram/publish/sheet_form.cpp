#include "widgets/nonogram/publish/sheet_form.h"

#include "model/base/in_language.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/metrics.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollArea>

namespace gridwright {

namespace {

constexpr int coverTab = 2;

} // namespace

SheetForm::SheetForm(bool isForCollection, QWidget *parent)
    : QTabWidget(parent), m_isForCollection(isForCollection)
{
    setObjectName("printSettings");
    setAccessibleName(tr("Print settings"));
    setDocumentMode(true);
    addPageTab();
    addTextTab();
    addCoverTab();
    connect(this, &QTabWidget::currentChanged, this, [this](int tab) { emit coverShown(tab == coverTab); });
}

void SheetForm::setOptions(const SheetOptions &options)
{
    const QScopedValueRollback showing(m_isShowing, true);
    m_options = options;
    for (const auto &show : m_rows)
        show();
    setTabVisible(coverTab, options.book);
}

void SheetForm::startTab(const QString &name)
{
    auto *content = new QWidget;
    m_form = new QFormLayout(content);
    m_form->setContentsMargins(spacing::tight, spacing::normal, spacing::tight, 0);
    m_form->setVerticalSpacing(spacing::narrow);
    m_form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    auto *area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    addTab(area, name);
}

std::function<void(const std::function<void()> &)> SheetForm::addRow(For use, const char *name,
                                                                     const QString &label, QWidget *control,
                                                                     const std::function<void()> &show)
{
    control->setObjectName(name);
    if (label.isEmpty())
        m_form->addRow(control);
    else
        m_form->addRow(label, control);
    m_rows.emplace_back([=, this, form = m_form] {
        const bool applies =
            use == For::All
            || (use == For::Collections ? m_isForCollection : (use == For::Books) == m_options.book);
        if (form->isRowVisible(control) != applies)
            form->setRowVisible(control, applies);
        show();
    });
    return [this, field = static_cast<int>(m_rows.size())](const std::function<void()> &change) {
        if (m_isShowing)
            return;
        change();
        emit edited(field);
    };
}

template <typename Value>
QComboBox *SheetForm::addChoice(For use, const char *name, const QString &label,
                                const QList<std::pair<QString, Value>> &items,
                                const std::type_identity_t<Field<Value>> &field)
{
    auto *box = new QComboBox;
    for (const auto &item : items)
        box->addItem(item.first);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    // A value that is not on offer, such as a typeface that this machine lacks, stays until another is
    // chosen.
    const auto edit = addRow(use, name, label, box, [=, this] {
        const auto found = std::ranges::find(items, field(m_options), &std::pair<QString, Value>::second);
        box->setCurrentIndex(found == items.end() ? -1 : static_cast<int>(found - items.begin()));
    });
    connect(box, &QComboBox::currentIndexChanged, this,
            [=, this](int index) { edit([&] { field(m_options) = items[index].second; }); });
    return box;
}

QCheckBox *SheetForm::addSwitch(For use, const char *name, const QString &text, bool SheetOptions::*member)
{
    auto *box = new QCheckBox(text);
    const auto edit = addRow(use, name, {}, box, [=, this] { box->setChecked(m_options.*member); });
    connect(box, &QCheckBox::toggled, this, [=, this](bool on) { edit([&] { m_options.*member = on; }); });
    return box;
}

QLineEdit *SheetForm::addLine(For use, const char *name, const QString &label, QString SheetOptions::*member)
{
    auto *line = new QLineEdit;
    leaveUndoToWindow(*line);
    const auto edit = addRow(use, name, label, line, [=, this] {
        if (line->text() != m_options.*member)
            line->setText(m_options.*member);
    });
    connect(line, &QLineEdit::textEdited, this,
            [=, this](const QString &text) { edit([&] { m_options.*member = text; }); });
    return line;
}

void SheetForm::addLines(For use, const char *name, const QString &label, const QString &hint,
                         const Field<QString> &field)
{
    auto *text = new QPlainTextEdit;
    text->setPlaceholderText(hint);
    text->setTabChangesFocus(true);
    text->setFixedHeight(4 * fontMetrics().lineSpacing() + 4);
    text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    text->setAccessibleName(label);
    leaveUndoToWindow(*text);
    addRow(use, "", {}, plainLabel(label), [] {});
    const auto edit = addRow(use, name, {}, text, [=, this] {
        if (text->toPlainText() != field(m_options))
            text->setPlainText(field(m_options));
    });
    connect(text, &QPlainTextEdit::textChanged, this,
            [=, this] { edit([&] { field(m_options) = text->toPlainText(); }); });
}

void SheetForm::addPaper()
{
    auto *box = new QComboBox;
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->addItems(usualPapers());
    box->setToolTip(tr("Choose one, or type a size such as 5.5x8.5in or 170x240mm."));
    const auto showPaper = [=, this] { box->setCurrentText(nameOfPaper(m_options.pageSize)); };
    const auto edit = addRow(For::All, "paper", tr("Paper:"), box, [=, this] {
        if (const std::optional<QPageSize> typed = paperNamed(box->currentText());
            typed ? nameOfPaper(*typed) != nameOfPaper(m_options.pageSize) : !box->hasFocus())
            showPaper();
    });
    connect(box, &QComboBox::currentTextChanged, this, [=, this](const QString &text) {
        if (const std::optional<QPageSize> paper = paperNamed(text))
            edit([&] { m_options.pageSize = *paper; });
    });
    connect(box->lineEdit(), &QLineEdit::editingFinished, this, showPaper);
}

void SheetForm::addSmallestCell()
{
    auto *box = new QDoubleSpinBox;
    box->setRange(2, 15);
    box->setDecimals(1);
    box->setSingleStep(0.5);
    box->setSuffix(tr(" mm"));
    box->setKeyboardTracking(false);
    box->setToolTip(tr("A puzzle whose cells would be smaller is spread over several pages."));
    const auto edit = addRow(For::All, "smallestCell", tr("Smallest cell:"), box,
                             [=, this] { box->setValue(m_options.minimumCellMillimetres); });
    connect(box, &QDoubleSpinBox::valueChanged, this,
            [=, this](double value) { edit([&] { m_options.minimumCellMillimetres = value; }); });
}

void SheetForm::addPageTab()
{
    startTab(tr("Pages"));
    auto *book = new QCheckBox(tr("A book, with contents and solutions"));
    const auto edit =
        addRow(For::Collections, "book", {}, book, [=, this] { book->setChecked(m_options.book); });
    connect(book, &QCheckBox::toggled, this, [=, this](bool on) { edit([&] { m_options.setBook(on); }); });
    addPaper();
    QList<std::pair<QString, Printer>> printers;
    for (const Printer printer : {Printer::Any, Printer::Kdp, Printer::Ingram, Printer::Lulu, Printer::Own})
        printers.append({printerName(printer), printer});
    addChoice(For::Books, "printer", tr("Printed by:"), printers, &SheetOptions::printer);
    addChoice<std::optional<QPageLayout::Orientation>>(For::Sheets, "orientation", tr("Orientation:"),
                                                       {{tr("Automatic"), std::nullopt},
                                                        {tr("Portrait"), QPageLayout::Portrait},
                                                        {tr("Landscape"), QPageLayout::Landscape}},
                                                       &SheetOptions::orientation);
    addChoice<int>(For::Collections, "perPage", tr("Puzzles per page:"),
                   {{tr("Automatic"), 0}, {"1", 1}, {"2", 2}, {"4", 4}, {"6", 6}},
                   &SheetOptions::puzzlesPerPage)
        ->setToolTip(tr("Pages with large puzzles may hold fewer."));
    addSmallestCell();
    using enum SheetOptions::Sections;
    addChoice<SheetOptions::Sections>(
        For::Books, "sections", tr("Sections:"),
        {{tr("By difficulty"), ByDifficulty}, {tr("As set under Credits"), AsSet}, {tr("None"), None}},
        &SheetOptions::sections);
    addSwitch(For::Sheets, "solutions", tr("Add pages with the solutions"), &SheetOptions::solutions);
    addSwitch(For::Sheets, "hideTitles", tr("Hide the title"), &SheetOptions::hidesTitles);
    addSwitch(For::Books, "titles", tr("Titles above the puzzles too"), &SheetOptions::titlesAbovePuzzles);
    addSwitch(For::All, "difficulty", tr("Show the difficulty"), &SheetOptions::showsDifficulty);
    addSwitch(For::All, "blackAndWhite", tr("For a black-and-white printer"), &SheetOptions::blackAndWhite)
        ->setToolTip(tr("Clues name their ink by a letter instead of a colour."));
}

void SheetForm::addTextTab()
{
    startTab(tr("Text"));
    addLine(For::Collections, "collectionTitle", tr("Title:"), &SheetOptions::title);
    addLine(For::Books, "subtitle", tr("Subtitle:"), &SheetOptions::subtitle);
    addLine(For::Collections, "collectionAuthor", tr("Author:"), &SheetOptions::author);
    addLine(For::Collections, "collectionCopyright", tr("Copyright:"), &SheetOptions::copyright)
        ->setPlaceholderText(tr("© Year and name"));
    QList<std::pair<QString, QString>> faces{{tr("Standard"), {}}};
    for (const QString &family : QFontDatabase::families())
        faces.append({family, family});
    addChoice(For::All, "typeface", tr("Typeface:"), faces, &SheetOptions::typeface);
    QList<std::pair<QString, QString>> languages{{tr("Same as the menus"), {}}};
    for (const QString &code : availableLanguages())
        languages.append({ownNameOfLanguage(code), code});
    addChoice(For::All, "language", tr("Language:"), languages, &SheetOptions::language);
    addLines(For::Sheets, "dedication", tr("Dedication:"),
             m_isForCollection ? tr("Printed below the grid")
                               : tr("Printed below the grid, but not saved with the puzzle"),
             &SheetOptions::dedication);
    addLines(For::Books, "imprint", tr("Copyright page:"), tr("Publisher, ISBN"), &SheetOptions::imprint);
    const QString hint = tr("Markdown: # Heading, *italic*, **bold**");
    addLines(For::Books, "frontPages", tr("Your pages before the puzzles:"), hint, &SheetOptions::frontPages);
    addLines(For::Books, "backPages", tr("Your pages at the end:"), hint, &SheetOptions::backPages);
}

void SheetForm::addCoverTab()
{
    startTab(tr("Cover"));
    using enum Cover::Design;
    addChoice<Cover::Design>(For::All, "coverDesign", tr("Design:"),
                             {{tr("A puzzle, half solved"), HalfSolved},
                              {tr("Many pictures"), Gallery},
                              {tr("One picture"), OnePicture}},
                             [](SheetOptions &options) -> Cover::Design & { return options.cover.design; });
    auto *number = new QSpinBox;
    number->setRange(0, 9999);
    number->setSpecialValueText(tr("Automatic"));
    const auto editNumber = addRow(For::All, "coverPuzzle", tr("Shows puzzle no.:"), number, [=, this] {
        number->setValue(m_options.cover.puzzle);
        number->setEnabled(m_options.cover.design != Gallery && m_options.cover.image.isEmpty());
    });
    connect(number, &QSpinBox::valueChanged, this,
            [=, this](int value) { editNumber([&] { m_options.cover.puzzle = value; }); });
    addChoice<QColor>(For::All, "coverColour", tr("Colour:"),
                      {{tr("Blue"), Cover().color},
                       {tr("Green"), QColor(0x2b6b45)},
                       {tr("Red"), QColor(0xb0322b)},
                       {tr("Purple"), QColor(0x55357f)},
                       {tr("Yellow"), QColor(0xf6c93c)},
                       {tr("Black"), QColor(0x26282c)}},
                      [](SheetOptions &options) -> QColor & { return options.cover.color; });
    auto *image = new QPushButton;
    const auto editImage = addRow(For::All, "coverImage", {}, image, [=, this] {
        image->setText(m_options.cover.image.isEmpty() ? tr("Use My Own Image…") : tr("Remove My Image"));
    });
    connect(image, &QPushButton::clicked, this, [=, this] {
        if (m_options.cover.image.isEmpty())
            emit coverImageWanted();
        else
            editImage([&] { m_options.cover.image = {}; });
    });
    addSwitch(For::All, "cream", tr("Cream paper, which is thicker"), &SheetOptions::creamPaper);
    addLines(For::All, "blurb", tr("Text on the back:"), {},
             [](SheetOptions &options) -> QString & { return options.cover.blurb; });
}

} // namespace gridwright
