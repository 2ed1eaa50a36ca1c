#include "app/window/flat_style.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/metrics.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QPainter>
#include <QStyleOption>

namespace gridwright {

namespace {

/// Paints the shapes of one control in its present state.
class ControlPainter
{
public:
    ControlPainter(const QStyleOption &option, QPainter &painter) : m_option(option), m_painter(painter)
    {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
    }
    ~ControlPainter() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(ControlPainter)

    void button(bool isPrimary)
    {
        if (isPrimary)
            box(m_option.rect, shaded(color(QPalette::Highlight)), Qt::transparent);
        else if (is(QStyle::State_On))
            box(m_option.rect, shaded(chosen()), color(QPalette::Highlight));
        else
            box(m_option.rect, shaded(color(QPalette::Button)), outline());
    }

    void toolButton()
    {
        if (!is(QStyle::State_AutoRaise))
            button(false);
        else if (is(QStyle::State_On))
            box(m_option.rect, shaded(chosen()), blended(chosen(), color(QPalette::Highlight), 0.6));
        else if (is(QStyle::State_Enabled))
            box(m_option.rect, shaded(color(QPalette::Window)), Qt::transparent);
    }

    void field()
    {
        box(m_option.rect, color(QPalette::Base),
            is(QStyle::State_HasFocus) ? color(QPalette::Highlight) : outline());
    }

    void checkBox()
    {
        const QRectF rect = m_option.rect;
        if (is(QStyle::State_Off)) {
            box(rect, color(QPalette::Base), grey(is(QStyle::State_Enabled) ? 0.55 : 0.25), 3);
            return;
        }
        box(rect, accent(), Qt::transparent, 3);
        const auto at = [&](double x, double y) {
            return rect.topLeft() + QPointF(x * rect.width(), y * rect.height());
        };
        stroke(is(QStyle::State_On) ? QPolygonF({at(0.25, 0.52), at(0.43, 0.7), at(0.76, 0.3)})
                                    : QPolygonF({at(0.25, 0.5), at(0.75, 0.5)}),
               color(QPalette::HighlightedText));
    }

    /// `direction` is 1 for down and -1 for up.
    void chevron(const QRectF &rect, int direction, bool isEnabled = true)
    {
        const QPointF tip = rect.center() + QPointF(0, 1.5 * direction);
        stroke({{tip + QPointF(-3, -3 * direction), tip, tip + QPointF(3, -3 * direction)}},
               grey(isEnabled && is(QStyle::State_Enabled) ? 0.75 : 0.3));
    }

    void tab()
    {
        const QRect rect = m_option.rect;
        if (is(QStyle::State_Selected))
            box({rect.left() + 4.0, rect.bottom() - 2.0, rect.width() - 8.0, 3}, accent(), Qt::transparent,
                1);
        else if (is(QStyle::State_MouseOver))
            box(rect.adjusted(2, 2, -2, -3), shaded(color(QPalette::Window)), Qt::transparent);
    }

    void hairline(int y)
    {
        m_painter.fillRect(m_option.rect.left(), y, m_option.rect.width(), 1, color(QPalette::Mid));
    }

    void slider(const QRectF &groove, const QRectF &handle, Qt::Orientation orientation)
    {
        const bool isLevel = orientation == Qt::Horizontal;
        QRectF track({}, isLevel ? QSizeF(groove.width(), 4) : QSizeF(4, groove.height()));
        track.moveCenter(groove.center());
        box(track, grey(0.25), Qt::transparent, 2);
        if (isLevel)
            track.setRight(handle.center().x());
        else
            track.setTop(handle.center().y());
        box(track, accent(), Qt::transparent, 2);
        QRectF knob(0, 0, 14, 14);
        knob.moveCenter(isLevel ? QPointF(handle.center().x(), track.center().y())
                                : QPointF(track.center().x(), handle.center().y()));
        box(knob, shaded(accent()), color(QPalette::Window), 7);
    }

    void scrollBar(const QRect &handle, bool canMove)
    {
        m_painter.fillRect(m_option.rect, color(QPalette::Window));
        if (canMove)
            box(handle.adjusted(2, 2, -2, -2), shaded(grey(0.4)), Qt::transparent, 4);
    }

private:
    bool is(QStyle::StateFlag flag) const { return m_option.state.testFlag(flag); }
    QColor color(QPalette::ColorRole role) const { return m_option.palette.color(role); }
    QColor grey(double share) const
    {
        return blended(color(QPalette::Window),
                       m_option.palette.color(QPalette::Active, QPalette::WindowText), share);
    }
    QColor outline() const { return grey(is(QStyle::State_Enabled) ? 0.3 : 0.14); }
    QColor accent() const { return is(QStyle::State_Enabled) ? color(QPalette::Highlight) : grey(0.3); }
    QColor chosen() const { return blended(color(QPalette::Window), accent(), 0.2); }

    /// Answers the pointer.
    QColor shaded(const QColor &fill) const
    {
        const double share = is(QStyle::State_Sunken) ? 0.16 : is(QStyle::State_MouseOver) ? 0.08 : 0;
        return is(QStyle::State_Enabled) ? blended(fill, color(QPalette::WindowText), share) : fill;
    }

    void box(const QRectF &rect, const QColor &fill, const QColor &edge,
             double radius = spacing::controlRadius)
    {
        const double inset = edge.alpha() > 0 ? 0.5 : 0;
        m_painter.setPen(edge);
        m_painter.setBrush(fill);
        m_painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    }

    void stroke(const QPolygonF &points, const QColor &ink)
    {
        m_painter.setPen(QPen(ink, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        m_painter.drawPolyline(points);
    }

    const QStyleOption &m_option;
    QPainter &m_painter;
};

/// The marked button of a page, or the default button of a dialog.
bool looksPrimary(const QStyleOption &option, const QWidget *widget)
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(&option);
    const bool isDefault = button && button->features.testFlag(QStyleOptionButton::DefaultButton) && widget
                           && widget->window()->windowType() == Qt::Dialog;
    return option.state.testFlag(QStyle::State_Enabled) && (isDefault || (widget && isPrimary(*widget)));
}

template <typename Option>
Option onAccent(Option option, const QPainter &painter)
{
    for (const QPalette::ColorRole role : {QPalette::ButtonText, QPalette::WindowText})
        option.palette.setColor(role, option.palette.color(QPalette::HighlightedText));
    if (!option.icon.isNull())
        option.icon =
            option.icon.pixmap(option.iconSize, painter.device()->devicePixelRatio(), QIcon::Selected);
    return option;
}

/// Without arrow buttons, the groove is the whole bar.
QRect scrollBarPart(const QStyleOptionSlider &bar, QStyle::SubControl part, int leastHandle)
{
    const bool isLevel = bar.orientation == Qt::Horizontal;
    const int length = isLevel ? bar.rect.width() : bar.rect.height();
    const double shown = bar.pageStep / std::max(1.0, 1.0 * bar.maximum - bar.minimum + bar.pageStep);
    const int handle = std::min(length, std::max(leastHandle, qRound(shown * length)));
    const int start = QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition,
                                                      length - handle, bar.upsideDown);
    const auto span = [&](int from, int to) {
        return isLevel ? QRect(from, 0, to - from, bar.rect.height())
                       : QRect(0, from, bar.rect.width(), to - from);
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove:
        return span(0, length);
    case QStyle::SC_ScrollBarSubPage:
        return span(0, start);
    case QStyle::SC_ScrollBarSlider:
        return span(start, start + handle);
    case QStyle::SC_ScrollBarAddPage:
        return span(start + handle, length);
    default:
        return {};
    }
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle(QStringLiteral("fusion")) {}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                         QStyleHintReturn *result) const
{
    // Qt's stock icons clash with ours.
    return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0
                                                       : QProxyStyle::styleHint(hint, option, widget, result);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
        return spacing::normal;
    case PM_LayoutLeftMargin:
    case PM_LayoutTopMargin:
    case PM_LayoutRightMargin:
    case PM_LayoutBottomMargin:
        return widget && widget->isWindow() ? spacing::wide : spacing::normal;
    case PM_ScrollBarExtent:
        return 12;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                                const QWidget *widget) const
{
    if (const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option);
        bar && control == CC_ScrollBar)
        return scrollBarPart(*bar, part, pixelMetric(PM_ScrollBarSliderMin, option, widget));
    return QProxyStyle::subControlRect(control, option, part, widget);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    const auto control = [&] { return ControlPainter(*option, *painter); };
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    const bool isPrimaryButton = looksPrimary(*option, widget);
    if (element == PE_PanelButtonCommand || (element == PE_PanelButtonTool && isPrimaryButton))
        control().button(isPrimaryButton);
    else if (element == PE_PanelButtonTool)
        control().toolButton();
    else if (element == PE_PanelLineEdit && frame && frame->lineWidth > 0)
        control().field();
    else if (element == PE_IndicatorCheckBox)
        control().checkBox();
    else if (element == PE_PanelScrollAreaCorner)
        painter->fillRect(option->rect, option->palette.window());
    else if (element == PE_FrameTabWidget)
        control().hairline(option->rect.top() + 1);
    else if (element == PE_FrameTabBarBase)
        control().hairline(option->rect.bottom());
    else if (element != PE_FrameFocusRect
             || qobject_cast<const QAbstractItemView *>(widget)) // See FocusRing.
        QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                            const QWidget *widget) const
{
    const auto *push = qstyleoption_cast<const QStyleOptionButton *>(option);
    const auto *tool = qstyleoption_cast<const QStyleOptionToolButton *>(option);
    if (element == CE_TabBarTabShape) {
        ControlPainter(*option, *painter).tab();
    } else if (element == CE_HeaderSection) {
        painter->fillRect(option->rect, option->palette.window());
        ControlPainter(*option, *painter).hairline(option->rect.bottom());
    } else if (push && looksPrimary(*option, widget)) {
        const QStyleOptionButton light = onAccent(*push, *painter);
        QProxyStyle::drawControl(element, &light, painter, widget);
    } else if (tool) {
        QStyleOptionToolButton label = looksPrimary(*option, widget) ? onAccent(*tool, *painter) : *tool;
        // Fusion leaves all the spare room after the text.
        if (label.toolButtonStyle == Qt::ToolButtonTextBesideIcon)
            label.rect.translate(spacing::narrow, 0);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                                   QPainter *painter, const QWidget *widget) const
{
    const auto rectOf = [&](SubControl part) { return subControlRect(control, option, part, widget); };
    const auto *slider = qstyleoption_cast<const QStyleOptionSlider *>(option);
    ControlPainter shapes(*option, *painter);
    if (control == CC_ComboBox) {
        shapes.field();
        shapes.chevron(rectOf(SC_ComboBoxArrow), 1);
    } else if (const auto *spin = qstyleoption_cast<const QStyleOptionSpinBox *>(option)) {
        shapes.field();
        shapes.chevron(rectOf(SC_SpinBoxUp), -1, spin->stepEnabled.testFlag(QAbstractSpinBox::StepUpEnabled));
        shapes.chevron(rectOf(SC_SpinBoxDown), 1,
                       spin->stepEnabled.testFlag(QAbstractSpinBox::StepDownEnabled));
    } else if (slider && control == CC_Slider) {
        shapes.slider(rectOf(SC_SliderGroove), rectOf(SC_SliderHandle), slider->orientation);
    } else if (slider && control == CC_ScrollBar) {
        shapes.scrollBar(rectOf(SC_ScrollBarSlider), slider->minimum < slider->maximum);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

} // namespace gridwright
