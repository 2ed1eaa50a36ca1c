#include "widgets/nonogram/draw/palette_panel.h"

#include "model/base/limits.h"
#include "model/nonogram/editing/inks.h"
#include "model/nonogram/editing/puzzle_document.h"
#include "model/nonogram/puzzle/look_alikes.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/icons.h"
#include "widgets/grid/tool_box.h"
#include "widgets/shell/question.h"

#include <QButtonGroup>
#include <QColorDialog>
#include <QGridLayout>
#include <QMenu>
#include <QPainter>
#include <QShortcut>
#include <QToolButton>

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
      m_swatchLayout(new QGridLayout), m_warning(new QWidget), m_warningText(noteLabel()),
      m_menu(new QMenu(tr("&Inks"), this))
{
    createMenu();
    createKeys();
    QToolButton *more =
        toolButton(makeAction(this, "inkMenu", tr("Change, merge or remove the ink"), {}, "more"));
    connect(more, &QToolButton::clicked, this,
            [this, more] { m_menu->popup(more->mapToGlobal(more->rect().bottomLeft())); });
    auto *heading = new QHBoxLayout;
    heading->setSpacing(0);
    heading->addWidget(headingLabel(tr("Inks")), 1);
    heading->addWidget(toolButton(m_add));
    heading->addWidget(more);

    m_swatchLayout->setSpacing(1);
    m_swatchLayout->setColumnStretch(swatchesPerRow, 1);
    for (int ink = 0; ink <= limits::inks; ++ink) {
        auto *swatch = new Swatch(document.picture(), static_cast<Ink>(ink));
        swatch->setObjectName(QString("ink%1").arg(ink));
        swatch->setAccessibleName(ink == 0 ? tr("Background")
                                           : tr("Ink %1").arg(inkLetter(static_cast<Ink>(ink))));
        swatch->setToolTip(tr("%1. Double-click to change its colour.").arg(swatch->accessibleName()));
        swatch->installEventFilter(this);
        m_swatches->addButton(swatch, ink);
        m_swatchLayout->addWidget(swatch, ink / swatchesPerRow, ink % swatchesPerRow);
    }

    auto *warningIcon = new IconLabel(16);
    warningIcon->setIcon(toneIcon(Tone::Warning));
    m_warningText->setObjectName("inkWarning");
    auto *warningLayout = new QHBoxLayout(m_warning);
    warningLayout->setContentsMargins(2, 2, 0, 0);
    warningLayout->addWidget(warningIcon, 0, Qt::AlignTop);
    warningLayout->addWidget(m_warningText, 1);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(heading);
    layout->addLayout(m_swatchLayout);
    layout->addWidget(m_warning);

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

void PalettePanel::createMenu()
{
    m_add = makeAction(this, "addInk", tr("&Add Ink…"), {}, "add");
    connect(m_add, &QAction::triggered, this, &PalettePanel::addInk);
    QAction *change = makeAction(this, "recolorInk", tr("&Change Colour…"));
    connect(change, &QAction::triggered, this, [this] { recolor(chosen()); });
    m_remove = makeAction(this, "removeInk", tr("&Remove Ink and Its Cells"));
    connect(m_remove, &QAction::triggered, this, [this] { merge(chosen(), backgroundInk); });
    QAction *background = makeAction(this, "recolorBackground", tr("&Background Colour…"));
    connect(background, &QAction::triggered, this, [this] { recolor(backgroundInk); });

    m_menu->addActions({m_add, change});
    m_mergeMenu = m_menu->addMenu(tr("&Merge Into"));
    for (int number = 1; number <= limits::inks; ++number) {
        const auto ink = static_cast<Ink>(number);
        QAction *into = m_mergeMenu->addAction(tr("Ink %1").arg(inkLetter(ink)));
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
        swatch->setVisible(m_swatches->id(swatch) <= count);
        swatch->update();
    }
    m_add->setEnabled(count < limits::inks);
    m_warningText->setText(lookAlikeText());
    m_warning->setVisible(!m_warningText->text().isEmpty());
    refreshChoice();
}

void PalettePanel::refreshChoice()
{
    m_swatches->button(chosen())->setChecked(true);
    const bool removable = chosen() != backgroundInk && inks().inkCount() > 1;
    m_remove->setEnabled(removable);
    m_mergeMenu->setEnabled(removable);
    for (Ink ink = 1; QAction * into : m_mergeMenu->actions()) {
        into->setVisible(removable && ink <= inks().inkCount() && ink != chosen());
        if (into->isVisible())
            into->setIcon(colorIcon(inks().color(ink)));
        ++ink;
    }
}

QString PalettePanel::lookAlikeText() const
{
    const QList<LookAlike> pairs = lookAlikes(inks());
    const std::array patterns{tr("Hard to tell apart: %1."), tr("Alike with red-green colour blindness: %1."),
                              tr("Alike in greyscale: %1.")};
    const auto name = [](Ink ink) {
        return ink == backgroundInk ? tr("background") : QString(inkLetter(ink));
    };
    QStringList lines;
    for (std::size_t sight = 0; sight < patterns.size(); ++sight) {
        QStringList names;
        for (const LookAlike &pair : pairs) {
            if (pair.sight == static_cast<Sight>(sight))
                names.append(
                    tr("%1 and %2").arg(name(pair.first), name(pair.second)).replace(u' ', QChar::Nbsp));
        }
        constexpr qsizetype maxNamed = 4;
        if (names.size() > maxNamed)
            names = names.first(maxNamed)
                    << tr("%n more pair(s)", nullptr, static_cast<int>(names.size() - maxNamed));
        if (!names.isEmpty())
            lines.append(patterns[sight].arg(names.join(", ")));
    }
    return lines.join(u'\n');
}

void PalettePanel::chooseColor(const QString &title, const QColor &initial,
                               const std::function<void(const QColor &)> &chosen)
{
    auto *dialog = new QColorDialog(initial, this);
    dialog->setWindowTitle(title);
    openDialog(dialog, [dialog, chosen] { chosen(QColor(dialog->currentColor().rgb())); });
}

void PalettePanel::addInk()
{
    chooseColor(tr("Add Ink"), suggestedInk(inks()), [this](const QColor &color) {
        Palette changed = inks();
        changed.inks.append(color);
        m_document.changeColors(tr("Add Ink"), changed);
        m_tools.setValue(static_cast<Ink>(changed.inkCount()));
    });
}

void PalettePanel::recolor(Ink ink)
{
    chooseColor(tr("Change Colour"), inks().color(ink), [this, ink](const QColor &color) {
        Palette changed = inks();
        (ink == backgroundInk ? changed.background : changed.inks[ink - 1]) = color;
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
