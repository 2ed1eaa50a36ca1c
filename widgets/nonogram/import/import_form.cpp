#include "widgets/nonogram/import/import_form.h"

#include "model/base/limits.h"
#include "widgets/controls/size_field.h"
#include "widgets/nonogram/import/ink_pins.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QSlider>
#include <QSpinBox>

namespace gridwright {

ImportForm::ImportForm(QWidget *parent)
    : QWidget(parent), m_style(new QComboBox), m_repair(new QCheckBox(tr("&Repair as it imports"))),
      m_pins(new InkPins), m_size(new SizeField({1, 1})),
      m_proportional(new QCheckBox(tr("&Keep proportions"))), m_inkCount(new QSpinBox),
      m_threshold(new QSlider(Qt::Horizontal)), m_automatic(new QCheckBox(tr("&Automatic"))),
      m_inverted(new QCheckBox(tr("In&vert"))), m_dithered(new QCheckBox(tr("&Dither"))),
      m_brightness(new QSlider(Qt::Horizontal)), m_contrast(new QSlider(Qt::Horizontal)),
      m_cutOut(new QCheckBox(tr("C&ut out the subject")))
{
    m_style->setObjectName("style");
    for (int style = 0; style <= static_cast<int>(ImageStyle::Plain); ++style)
        m_style->addItem(styleName(static_cast<ImageStyle>(style)));
    m_repair->setObjectName("repair");
    m_repair->setToolTip(tr("Changes a few cells, so that line logic alone solves the puzzle."));
    m_proportional->setObjectName("proportional");
    m_proportional->setChecked(true);
    m_inkCount->setObjectName("inks");
    m_inkCount->setRange(1, limits::inks);
    m_inkCount->setToolTip(tr("The number of inks, not counting the background."));
    m_threshold->setObjectName("threshold");
    m_threshold->setRange(0, 256);
    m_threshold->setValue(128);
    m_threshold->setToolTip(tr("Drag to the right to fill more cells."));
    m_automatic->setObjectName("automatic");
    m_automatic->setChecked(true);
    m_inverted->setObjectName("invert");
    m_dithered->setObjectName("dither");
    m_dithered->setToolTip(tr("Shows shades as patterns of cells. Such puzzles are often ambiguous."));
    m_brightness->setObjectName("brightness");
    m_contrast->setObjectName("contrast");
    for (QSlider *slider : {m_brightness, m_contrast}) {
        slider->setRange(-100, 100);
        connect(slider, &QSlider::valueChanged, this, &ImportForm::changed);
    }
    m_cutOut->setObjectName("cutOut");
    m_cutOut->setToolTip(
        tr("For a busy background. Frame the subject, and correct the result with Keep and Remove."));

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setColumnStretch(1, 1);
    auto addRow = [grid, row = 0](const QString &text, QWidget *field, QWidget *extra) mutable {
        auto *label = new QLabel(text);
        label->setBuddy(field);
        grid->addWidget(label, row, 0);
        grid->addWidget(field, row, 1);
        if (extra)
            grid->addWidget(extra, row, 2);
        ++row;
    };
    auto *effects = new QWidget;
    auto *effectsLayout = new QHBoxLayout(effects);
    effectsLayout->setContentsMargins({});
    effectsLayout->addWidget(m_inverted);
    effectsLayout->addWidget(m_dithered);
    addRow(tr("St&yle:"), m_style, m_repair);
    addRow(tr("&Size:"), m_size, m_proportional);
    addRow(tr("I&nks:"), m_inkCount, effects);
    addRow(tr("&Threshold:"), m_threshold, m_automatic);
    addRow(tr("&Brightness:"), m_brightness, m_cutOut);
    addRow(tr("&Contrast:"), m_contrast, nullptr);

    grid->addWidget(m_pins, grid->rowCount(), 1, 1, 2);

    connect(m_style, &QComboBox::activated, this, &ImportForm::followStyle);
    connect(m_size, &SizeField::edited, this, &ImportForm::changed);
    connect(m_pins, &InkPins::changed, this, &ImportForm::changed);
    connect(m_inkCount, &QSpinBox::valueChanged, this, &ImportForm::followControls);
    connect(m_proportional, &QCheckBox::toggled, this, &ImportForm::fitSizeToCrop);
    for (QCheckBox *box : {m_repair, m_proportional, m_automatic, m_inverted, m_dithered, m_cutOut})
        connect(box, &QCheckBox::toggled, this, &ImportForm::followControls);
    connect(m_threshold, &QSlider::valueChanged, this, [this] {
        m_automatic->setChecked(false);
        emit changed();
    });
}

ImportSettings ImportForm::settings() const
{
    const auto style = static_cast<ImageStyle>(m_style->currentIndex());
    return {.crop = m_crop,
            .size = m_size->value(),
            .inkCount = m_inkCount->value(),
            .threshold = m_automatic->isChecked() ? std::nullopt : std::optional(m_threshold->value()),
            .inverted = m_inverted->isChecked(),
            .dithered = m_dithered->isChecked(),
            .tones = {m_brightness->value(), m_contrast->value()},
            .style = style,
            .pinnedInks = m_pins->pinned(),
            .cutOut = {m_cutOut->isChecked(), m_strokes},
            .trims = style != ImageStyle::Plain,
            .repairs = m_repair->isChecked()};
}

void ImportForm::setSettings(const ImportSettings &settings)
{
    const QSignalBlocker blocker(this);
    m_crop = settings.crop;
    m_strokes = settings.cutOut.strokes;
    m_cutOut->setChecked(settings.cutOut.isWanted);
    m_brightness->setValue(settings.tones.brightness);
    m_contrast->setValue(settings.tones.contrast);
    m_size->setValue(settings.size);
    m_size->keepProportions(m_proportional->isChecked() ? m_crop.size() : QSize());
    m_inkCount->setValue(settings.inkCount);
    m_threshold->setValue(settings.threshold.value_or(m_threshold->value()));
    m_automatic->setChecked(!settings.threshold);
    m_inverted->setChecked(settings.inverted);
    m_dithered->setChecked(settings.dithered);
    m_repair->setChecked(settings.repairs);
    m_pins->showInks({}, settings.pinnedInks);
    m_style->setCurrentIndex(static_cast<int>(settings.style));
}

void ImportForm::setCrop(QRect crop)
{
    if (m_size->value() == m_crop.size())
        m_size->setValue(crop.size());
    m_crop = crop;
    fitSizeToCrop();
    emit changed();
}

void ImportForm::addStroke(const SubjectStroke &stroke)
{
    m_strokes << stroke;
    emit changed();
}

void ImportForm::removeLastStroke()
{
    m_strokes.resize(std::max<qsizetype>(0, m_strokes.size() - 1));
    emit changed();
}

void ImportForm::stopRepairing()
{
    m_repair->setChecked(false);
    emit changed();
}

void ImportForm::showOutcome(const Candidate &candidate)
{
    const QSignalBlocker blocker(m_threshold);
    m_threshold->setValue(candidate.threshold.value_or(m_threshold->value()));
    m_pins->showInks(candidate.settings.style == ImageStyle::Color ? candidate.puzzle.palette.inks
                                                                   : QList<QColor>(),
                     m_pins->pinned());
}

void ImportForm::fitSizeToCrop()
{
    const bool proportional = m_proportional->isChecked();
    m_size->keepProportions(proportional ? m_crop.size() : QSize());
    if (const QSize size = m_size->value(); proportional)
        m_size->setValue(scaledToLongerSide(m_crop.size(), std::max(size.width(), size.height())));
}

/// The other controls give way to a style that is chosen.
void ImportForm::followStyle()
{
    if (ImportSettings chosen = settings(); chosen.style != ImageStyle::Plain) {
        chosen.inkCount = chosen.style != ImageStyle::Color ? 1
                          : chosen.inkCount > 1             ? chosen.inkCount
                                                            : usualInks;
        chosen.threshold.reset();
        chosen.inverted = chosen.inverted && chosen.inkCount == 1;
        chosen.dithered = false;
        setSettings(chosen);
    }
    followControls();
}

/// And the style gives way to them.
void ImportForm::followControls()
{
    m_style->setCurrentIndex(static_cast<int>(compatibleStyle(settings())));
    m_cutOut->setEnabled(settings().style != ImageStyle::Plain);
    m_threshold->setEnabled(m_inkCount->value() == 1);
    m_automatic->setEnabled(m_inkCount->value() == 1);
    emit changed();
}

} // namespace gridwright
