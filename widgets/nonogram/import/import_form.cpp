#include "widgets/nonogram/import/import_form.h"

#include "model/base/limits.h"
#include "widgets/controls/size_field.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QSlider>
#include <QSpinBox>

namespace gridwright {

ImportForm::ImportForm(QWidget *parent)
    : QWidget(parent), m_size(new SizeField({1, 1})), m_proportional(new QCheckBox(tr("&Keep proportions"))),
      m_inkCount(new QSpinBox), m_threshold(new QSlider(Qt::Horizontal)),
      m_automatic(new QCheckBox(tr("&Automatic"))), m_inverted(new QCheckBox(tr("In&vert"))),
      m_dithered(new QCheckBox(tr("&Dither")))
{
    m_proportional->setObjectName("proportional");
    m_proportional->setChecked(true);
    m_inkCount->setObjectName("inks");
    m_inkCount->setRange(1, limits::inks);
    m_inkCount->setToolTip(tr("The background does not count."));
    m_threshold->setObjectName("threshold");
    m_threshold->setRange(0, 256);
    m_threshold->setValue(128);
    m_threshold->setToolTip(tr("Further right fills more cells."));
    m_automatic->setObjectName("automatic");
    m_automatic->setChecked(true);
    m_inverted->setObjectName("invert");
    m_dithered->setObjectName("dither");
    m_dithered->setToolTip(tr("Shows shades as patterns of cells. Such puzzles are often ambiguous."));

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setColumnStretch(1, 1);
    auto addRow = [grid, row = 0](const QString &text, QWidget *field, QWidget *extra) mutable {
        auto *label = new QLabel(text);
        label->setBuddy(field);
        grid->addWidget(label, row, 0);
        grid->addWidget(field, row, 1);
        grid->addWidget(extra, row++, 2);
    };
    auto *effects = new QWidget;
    auto *effectsLayout = new QHBoxLayout(effects);
    effectsLayout->setContentsMargins({});
    effectsLayout->addWidget(m_inverted);
    effectsLayout->addWidget(m_dithered);
    addRow(tr("&Size:"), m_size, m_proportional);
    addRow(tr("I&nks:"), m_inkCount, effects);
    addRow(tr("&Threshold:"), m_threshold, m_automatic);

    connect(m_size, &SizeField::edited, this, &ImportForm::changed);
    connect(m_inkCount, &QSpinBox::valueChanged, this, &ImportForm::changed);
    connect(m_inkCount, &QSpinBox::valueChanged, this, &ImportForm::enableWhatApplies);
    connect(m_proportional, &QCheckBox::toggled, this, &ImportForm::fitSizeToCrop);
    for (QCheckBox *box : {m_proportional, m_automatic, m_inverted, m_dithered})
        connect(box, &QCheckBox::toggled, this, &ImportForm::changed);
    connect(m_threshold, &QSlider::valueChanged, this, [this] {
        m_automatic->setChecked(false);
        emit changed();
    });
}

ImportSettings ImportForm::settings() const
{
    return {.crop = m_crop,
            .size = m_size->value(),
            .inkCount = m_inkCount->value(),
            .threshold = m_automatic->isChecked() ? std::nullopt : std::optional(m_threshold->value()),
            .inverted = m_inverted->isChecked(),
            .dithered = m_dithered->isChecked()};
}

void ImportForm::reset(const SourceImage &source)
{
    const QSignalBlocker blocker(this);
    const ImportSettings defaults = defaultImportSettings(source);
    m_crop = defaults.crop;
    m_size->setValue(defaults.size);
    m_size->keepProportions(m_crop.size());
    m_inkCount->setValue(defaults.inkCount);
}

void ImportForm::setCrop(QRect crop)
{
    if (m_size->value() == m_crop.size())
        m_size->setValue(crop.size());
    m_crop = crop;
    fitSizeToCrop();
    emit changed();
}

void ImportForm::showThreshold(int threshold)
{
    const QSignalBlocker blocker(m_threshold);
    m_threshold->setValue(threshold);
}

void ImportForm::fitSizeToCrop()
{
    const bool proportional = m_proportional->isChecked();
    m_size->keepProportions(proportional ? m_crop.size() : QSize());
    if (const QSize size = m_size->value(); proportional)
        m_size->setValue(sizeLike(m_crop.size(), std::max(size.width(), size.height())));
}

void ImportForm::enableWhatApplies()
{
    m_threshold->setEnabled(m_inkCount->value() == 1);
    m_automatic->setEnabled(m_inkCount->value() == 1);
}

} // namespace gridwright
