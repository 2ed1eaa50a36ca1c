#include "widgets/blocks/board/phase_strip.h"

#include "model/blocks/diagnosis/narration.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/metrics.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QButtonGroup>
#include <QPainter>

namespace gridwright {

namespace {

/// A checked tool button is too faint to follow while it moves from phase to phase.
class PillButton : public QAbstractButton
{
public:
    PillButton()
    {
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override { return fontMetrics().size(0, text()) + QSize(22, 10); }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
        painter.setPen(Qt::NoPen);
        painter.setBrush(isChecked() ? accent : withAlpha(accent, underMouse() && isEnabled() ? 50 : 0));
        const QRectF pill = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
        painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
        painter.setPen(isChecked() ? palette().color(QPalette::Active, QPalette::HighlightedText)
                                   : palette().color(QPalette::Text));
        painter.drawText(rect(), Qt::AlignCenter, text());
    }

    // The owner says which phase is lit.
    void nextCheckState() override {}
};

} // namespace

PhaseStrip::PhaseStrip(QWidget *parent)
    : QWidget(parent), m_buttons(new QButtonGroup(this)), m_search(new PillButton),
      m_afterSearch(noteLabel(QStringLiteral("›")))
{
    m_buttons->setExclusive(false);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, spacing::tight, 0, spacing::normal);
    layout->setSpacing(spacing::narrow);
    layout->addStretch();
    m_search->setObjectName("searchPhase");
    m_search->setText(tr("Search", "phase"));
    layout->addWidget(m_search);
    layout->addWidget(m_afterSearch);
    setSearch(false, false);
    for (const Phase phase : phases) {
        if (phase != phases.front())
            layout->addWidget(noteLabel(QStringLiteral("›")));
        auto *button = new PillButton;
        button->setObjectName(QStringLiteral("phase%1").arg(static_cast<int>(phase)));
        button->setText(phaseName(phase));
        button->setToolTip(phaseDescription(phase));
        m_buttons->addButton(button, static_cast<int>(phase));
        layout->addWidget(button);
    }
    layout->addStretch();
    connect(m_search, &QAbstractButton::clicked, this, &PhaseStrip::searchClicked);
    connect(m_buttons, &QButtonGroup::idClicked, this, [this](int id) { emit phaseClicked(phases[id]); });
}

void PhaseStrip::setSearch(bool isShown, bool isLit)
{
    m_search->setVisible(isShown);
    m_afterSearch->setVisible(isShown);
    m_search->setChecked(isLit);
}

void PhaseStrip::setPhase(std::optional<Phase> phase)
{
    for (const Phase each : phases)
        m_buttons->button(static_cast<int>(each))->setChecked(each == phase);
}

} // namespace gridwright
