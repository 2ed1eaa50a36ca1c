#include "widgets/controls/controls.h"

#include "widgets/controls/icons.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpression>
#include <QShortcut>
#include <QTextDocument>
#include <QToolButton>

namespace gridwright {

namespace {

template <typename Button>
Button *buttonFollowing(QAction *action)
{
    auto *button = new Button;
    button->setObjectName(action->objectName() + "Button");
    button->setCheckable(action->isCheckable());
    // After a click, the keys should still work on the grid.
    button->setFocusPolicy(Qt::TabFocus);
    const auto follow = [button, action] {
        button->setText(action->iconText());
        button->setIcon(action->icon());
        button->setToolTip(action->statusTip().isEmpty() ? action->toolTip() : action->statusTip());
        button->setEnabled(action->isEnabled());
        button->setChecked(action->isChecked());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QAbstractButton::clicked, action, &QAction::trigger);
    return button;
}

class UndoKeyFilter : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
            return false;
        const auto *key = static_cast<QKeyEvent *>(event);
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    }
};

constexpr auto primaryProperty = "isPrimary";

} // namespace

QAbstractButton *markAsPrimary(QAbstractButton *button)
{
    button->setProperty(primaryProperty, true);
    return button;
}

bool isPrimary(const QWidget &widget)
{
    return widget.property(primaryProperty).toBool();
}

void setTextSize(QWidget &widget, TextSize size)
{
    constexpr std::array scales{1.0, 1.25, 2.5};
    QFont font = widget.font();
    font.setPointSizeF(QFontInfo(font).pointSizeF() * scales.at(static_cast<std::size_t>(size)));
    widget.setFont(font);
}

void leaveUndoToWindow(QWidget &field)
{
    field.installEventFilter(new UndoKeyFilter(&field));
}

QLabel *plainLabel(const QString &text, QWidget *parent)
{
    auto *label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel *noteLabel(const QString &text, QWidget *parent)
{
    QLabel *label = plainLabel(text, parent);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel *headingLabel(const QString &text, QWidget *parent)
{
    QLabel *label = plainLabel(text, parent);
    QFont font;
    font.setBold(true);
    label->setFont(font);
    return label;
}

QFrame *divider(Qt::Orientation orientation)
{
    auto *line = new QFrame;
    line->setForegroundRole(QPalette::Mid);
    if (orientation == Qt::Horizontal) {
        line->setFrameShape(QFrame::HLine);
        line->setFixedHeight(1);
    } else {
        line->setFrameShape(QFrame::VLine);
        line->setFixedWidth(1);
    }
    return line;
}

QString plainToolTip(const QString &text)
{
    return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString escapeMnemonics(QString text)
{
    return text.replace(u'&', QLatin1String("&&"));
}

QAction *makeAction(QObject *parent, const QString &objectName, const QString &text,
                    const QKeySequence &shortcut, const QString &iconName)
{
    auto *action = new QAction(text, parent);
    action->setObjectName(objectName);
    // Korean spells a menu's key out, as in "파일(&F)", and Qt would leave the "(F)" on buttons and tips.
    static const QRegularExpression spelledKey(R"(\(&\w\))");
    if (text.contains(spelledKey))
        action->setIconText(QString(text).remove(spelledKey));
    if (!iconName.isEmpty())
        action->setIcon(icon(iconName));
    if (!shortcut.isEmpty()) {
        action->setShortcut(shortcut);
        action->setToolTip(
            QString("%1 (%2)").arg(action->toolTip(), shortcut.toString(QKeySequence::NativeText)));
    }
    return action;
}

QAction *makeSeparator(QObject *parent)
{
    auto *separator = new QAction(parent);
    separator->setSeparator(true);
    return separator;
}

void bindToPreference(QAction *action, const Preference<bool> &preference)
{
    action->setCheckable(true);
    action->setChecked(preference.value());
    QObject::connect(action, &QAction::toggled, action, [preference](bool on) { preference.set(on); });
}

QToolButton *toolButton(QAction *action, Qt::ToolButtonStyle style)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setAutoRaise(true);
    button->setIconSize({20, 20});
    new QShortcut(Qt::Key_Return, button, button, &QAbstractButton::click, Qt::WidgetShortcut);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QToolButton *panelButton(QAction *action)
{
    QToolButton *button =
        toolButton(action, action->icon().isNull() ? Qt::ToolButtonTextOnly : Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(false);
    button->setIconSize({18, 18});
    button->setMinimumHeight(28);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

QPushButton *actionButton(QAction *action)
{
    auto *button = buttonFollowing<QPushButton>(action);
    button->setAutoDefault(true); // So that Enter presses it.
    return button;
}

QCheckBox *actionCheckBox(QAction *action)
{
    return buttonFollowing<QCheckBox>(action);
}

IconLabel::IconLabel(int side, QWidget *parent) : QWidget(parent)
{
    setFixedSize(side, side);
}

void IconLabel::setIcon(const QIcon &icon)
{
    m_icon = icon;
    update();
}

void IconLabel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    m_icon.paint(&painter, rect());
}

} // namespace gridwright
