#include "widgets/nonogram/draw/palette_panel.h"

#include "model/base/limits.h"
#include "model/nonogram/editing/inks.h"
#include "model/nonogram/editing/puzzle_document.h"
#include "model/nonogram/puzzle/ink_names.h"
#include "model/nonogram/puzzle/look_alikes.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/metrics.h"
#include "widgets/controls/speech.h"
#include "widgets/grid/tool_box.h"
#include "widgets/nonogram/draw/add_ink_dialog.h"
#include "widgets/shell/question.h"

#include <QButtonGroup>
#include <QColorDialog>
#include <QGridLayout>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QShortcut>
#include <QToolButton>
#include <QToolTip>

namespace gridwright {

namespace {

constexpr int swatchesPerRow = 8;

class Swatch : public QAbstractButton
{
public:
    Swatch(const PictureModel &picture, Ink ink) : m_picture(picture), m_ink(ink)
    {
        setCheckable(true);
        setFixedSize(33, 33);
        setFocusPolicy(Qt::TabFocus);
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        const QColor color = m_picture.color(m_ink);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (isChecked()) {
            painter.setPen(QPen(palette().color(QPalette::WindowText), 2));
            painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 6, 6);
        }
        painter.setPen(withAlpha(palette().color(QPalette::WindowText), 90));
        painter.setBrush(color);
        painter.drawRoundedRect(QRectF(rect()).adjusted(4.5, 4.5, -4.5, -4.5), 3, 3);
        painter.setPen(readableOn(color));
        if (m_ink != backgroundInk)
            painter.drawText(rect(), Qt::AlignCenter, inkLetter(m_ink));
    }

private:
    const PictureModel &m_picture;
    Ink m_ink;
};

} // namespace

PalettePanel::PalettePanel(PuzzleDocument &document, ToolBox &tools, QWidget *parent)
    : QWidget(parent), m_document(document), m_tools(tools), m_swatches(new QButtonGroup(this)),
      m_chosenName(noteLabel()),
      m_warning(toolButton(makeAction(this, "inkWarningDetails", tr("Colours that look alike")))),
      m_warningText(noteLabel()), m_menu(new QMenu(tr("&Inks"), this))
{
    createMenu();
    createKeys();
    QToolButton *more =
        toolButton(makeAction(this, "inkMenu", tr("Name, change, merge or remove the ink"), {}, "more"));
    connect(more, &QToolButton::clicked, this,
            [this, more] { m_menu->popup(more->mapToGlobal(more->rect().bottomLeft())); });
    // Each has one line that is always there, so that nothing moves when its text changes.
    for (QLabel *label : {m_warningText, m_chosenName}) {
        label->setWordWrap(false);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    m_chosenName->setObjectName("chosenInk");
    m_chosenName->setIndent(4);
    m_warningText->setObjectName("inkWarning");
    m_warning->defaultAction()->setIcon(toneIcon(Tone::Warning));
    connect(m_warning, &QToolButton::clicked, this, [this] {
        QToolTip::showText(m_warning->mapToGlobal(m_warning->rect().bottomLeft()), m_warning->toolTip(),
                           this);
        announce(*this, m_warning->accessibleDescription());
    });
    auto *heading = new QHBoxLayout;
    heading->setSpacing(0);
    heading->addWidget(headingLabel(tr("Inks")));
    heading->addSpacing(spacing::normal);
    heading->addWidget(m_warning);
    heading->addWidget(m_warningText, 1);
    heading->addWidget(toolButton(m_add));
    heading->addWidget(more);

    auto *swatchLayout = new QGridLayout;
    swatchLayout->setSpacing(spacing::tight);
    swatchLayout->setColumnStretch(swatchesPerRow, 1);
    for (int ink = 0; ink <= limits::inks; ++ink) {
        auto *swatch = new Swatch(document.picture(), static_cast<Ink>(ink));
        swatch->setObjectName(QString("ink%1").arg(ink));
        swatch->setAccessibleDescription(tr("Double-click to change its colour."));
        swatch->installEventFilter(this);
        m_swatches->addButton(swatch, ink);
        swatchLayout->addWidget(swatch, ink / swatchesPerRow, ink % swatchesPerRow);
    }

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(spacing::tight);
    layout->addLayout(heading);
    layout->addLayout(swatchLayout);
    layout->addWidget(m_chosenName);

    connect(m_swatches, &QButtonGroup::idToggled, this, [this](int ink, bool checked) {
        if (checked)
            m_tools.setValue(static_cast<Ink>(ink));
    });
    connect(&tools, &ToolBox::valueChanged, this, &PalettePanel::refreshChoice);
    connect(&document.picture(), &PictureModel::paletteChanged, this, &PalettePanel::refresh);
    refresh();
}

const Palette &PalettePanel::inks() const
{
    return m_document.picture().palette();
}

Ink PalettePanel::chosen() const
{
    return m_tools.brush().value;
}

QString PalettePanel::title(Ink ink) const
{
    // A hidden swatch has no ink.
    return ink == backgroundInk       ? tr("Background")
           : ink <= inks().inkCount() ? inkText(inks(), ink)
                                      : QString();
}

void PalettePanel::createMenu()
{
    m_add = makeAction(this, "addInk", tr("&Add Ink…"), {}, "add");
    connect(m_add, &QAction::triggered, this, &PalettePanel::addInk);
    m_rename = makeAction(this, "nameInk", tr("&Name Ink…"));
    connect(m_rename, &QAction::triggered, this, [this] { rename(chosen()); });
    QAction *change = makeAction(this, "recolorInk", tr("&Change Colour…"));
    connect(change, &QAction::triggered, this, [this] { recolor(chosen()); });
    m_remove = makeAction(this, "removeInk", tr("&Remove Ink and Its Cells"));
    connect(m_remove, &QAction::triggered, this, [this] { merge(chosen(), backgroundInk); });
    QAction *background = makeAction(this, "recolorBackground", tr("&Background Colour…"));
    connect(background, &QAction::triggered, this, [this] { recolor(backgroundInk); });

    m_menu->addActions({m_add, m_rename, change});
    m_mergeMenu = m_menu->addMenu(tr("&Merge Into"));
    for (int number = 1; number <= limits::inks; ++number) {
        const auto ink = static_cast<Ink>(number);
        QAction *into = m_mergeMenu->addAction(QString());
        into->setObjectName(QString("mergeInto%1").arg(ink));
        connect(into, &QAction::triggered, this, [this, ink] { merge(chosen(), ink); });
    }
    m_menu->addActions({m_remove, makeSeparator(this), background});
}

void PalettePanel::createKeys()
{
    for (int ink = 0; ink <= 9; ++ink) {
        new QShortcut(QKeySequence(Qt::Key_0 + ink), this, [this, ink] {
            if (ink <= inks().inkCount())
                m_tools.setValue(static_cast<Ink>(ink));
        });
    }
    for (const int step : {-1, 1}) {
        new QShortcut(QKeySequence(step < 0 ? Qt::Key_BracketLeft : Qt::Key_BracketRight), this,
                      [this, step] {
                          const int choices = inks().inkCount() + 1;
                          m_tools.setValue(static_cast<Ink>((chosen() + step + choices) % choices));
                      });
    }
}

bool PalettePanel::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::MouseButtonDblClick)
        return false;
    recolor(static_cast<Ink>(m_swatches->id(static_cast<QAbstractButton *>(watched))));
    return true;
}

void PalettePanel::refresh()
{
    const int count = inks().inkCount();
    m_tools.setValue(std::min(chosen(), static_cast<Ink>(count)));
    for (QAbstractButton *swatch : m_swatches->buttons()) {
        const auto ink = static_cast<Ink>(m_swatches->id(swatch));
        swatch->setVisible(ink <= count);
        swatch->setAccessibleName(title(ink));
        swatch->setToolTip(plainToolTip(title(ink) + u'\n' + swatch->accessibleDescription()));
        swatch->update();
    }
    m_add->setEnabled(count < limits::inks);
    refreshWarning();
    refreshChoice();
}

void PalettePanel::refreshChoice()
{
    m_swatches->button(chosen())->setChecked(true);
    m_chosenName->setText(title(chosen()));
    m_rename->setEnabled(chosen() != backgroundInk);
    const bool removable = chosen() != backgroundInk && inks().inkCount() > 1;
    m_remove->setEnabled(removable);
    m_mergeMenu->setEnabled(removable);
    for (Ink ink = 1; QAction * into : m_mergeMenu->actions()) {
        into->setVisible(removable && ink <= inks().inkCount() && ink != chosen());
        into->setText(escapeMnemonics(title(ink)));
        if (into->isVisible())
            into->setIcon(colorIcon(inks().color(ink)));
        ++ink;
    }
}

void PalettePanel::refreshWarning()
{
    const QList<LookAlike> pairs = lookAlikes(inks());
    const std::array patterns{tr("Hard to tell apart: %1."), tr("Alike with red-green colour blindness: %1."),
                              tr("Alike in greyscale: %1.")};
    const auto name = [this](Ink ink) {
        return ink == backgroundInk ? tr("background") : inkText(inks(), ink);
    };
    QStringList lines;
    for (std::size_t vision = 0; vision < patterns.size(); ++vision) {
        QStringList names;
        for (const LookAlike &pair : pairs) {
            if (pair.vision == static_cast<Vision>(vision))
                names.append(
                    tr("%1 and %2").arg(name(pair.first), name(pair.second)).replace(u' ', QChar::Nbsp));
        }
        constexpr qsizetype maxNamed = 4;
        if (names.size() > maxNamed)
            names = names.first(maxNamed)
                    << tr("%n more pair(s)", nullptr, static_cast<int>(names.size() - maxNamed));
        if (!names.isEmpty())
            lines.append(patterns[vision].arg(names.join(", ")));
    }
    const QString details = lines.join(u'\n');
    m_warning->setVisible(!pairs.isEmpty());
    m_warning->setAccessibleDescription(details);
    m_warning->defaultAction()->setToolTip(plainToolTip(details));
    m_warningText->setToolTip(m_warning->toolTip());
    if (pairs.isEmpty())
        m_warningText->clear();
    else if (pairs.first().vision == Vision::Greyscale)
        m_warningText->setText(tr("Inks alike in greyscale"));
    else if (pairs.size() == 1 && pairs.first().first != backgroundInk)
        m_warningText->setText(
            tr("%1 and %2 look alike").arg(name(pairs.first().first), name(pairs.first().second)));
    else
        m_warningText->setText(tr("%n pair(s) look alike", nullptr, static_cast<int>(pairs.size())));
}

void PalettePanel::addInk()
{
    auto *dialog = new AddInkDialog(inks(), this);
    openDialog(dialog, [this, dialog] {
        Palette changed = inks();
        changed.inks.append(dialog->color());
        const auto ink = static_cast<Ink>(changed.inkCount());
        nameInk(changed, ink, dialog->name());
        m_document.changeColors(tr("Add Ink"), changed);
        m_tools.setValue(ink);
    });
}

void PalettePanel::rename(Ink ink)
{
    auto *dialog = new QInputDialog(this);
    dialog->setWindowTitle(tr("Name Ink"));
    dialog->setLabelText(tr("&Name of this ink (%1):").arg(colorName(inks().color(ink))));
    dialog->setTextValue(inks().names.value(ink));
    // A longer name from a file is not cut short.
    dialog->findChild<QLineEdit *>()->setMaxLength(
        std::max(AddInkDialog::maxNameLength, static_cast<int>(dialog->textValue().size())));
    openDialog(dialog, [this, dialog, ink] {
        Palette changed = inks();
        nameInk(changed, ink, dialog->textValue());
        m_document.changeColors(tr("Name Ink"), changed);
    });
}

void PalettePanel::recolor(Ink ink)
{
    auto *dialog = new QColorDialog(inks().color(ink), this);
    dialog->setWindowTitle(tr("Change Colour"));
    openDialog(dialog, [this, dialog, ink] {
        Palette changed = inks();
        (ink == backgroundInk ? changed.background : changed.inks[ink - 1]) =
            QColor(dialog->currentColor().rgb());
        m_document.changeColors(tr("Change Colour"), changed);
    });
}

void PalettePanel::merge(Ink from, Ink into)
{
    m_document.replacePicture(into == backgroundInk ? tr("Remove Ink") : tr("Merge Inks"),
                              withInkMerged(m_document.picture().committedCells(), from, into),
                              withoutInk(inks(), from));
    if (into != backgroundInk)
        m_tools.setValue(into > from ? into - 1 : into);
}

} // namespace gridwright
