#include "widgets/blocks/board/page_parts.h"

#include "widgets/controls/controls.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace gridwright {

namespace {

/// Its width does not follow its texts, which change at every step, unless its controls need more.
class SidePanel : public QWidget
{
public:
    QSize sizeHint() const override
    {
        constexpr int digits = 48; // Not average characters, which are twice as wide in a Korean font.
        const int usual = std::max(370, digits * fontMetrics().horizontalAdvance(u'0'));
        return {std::max(usual, minimumSizeHint().width()), QWidget::sizeHint().height()};
    }
};

} // namespace

QWidget *sidePanel()
{
    auto *panel = new SidePanel;
    panel->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    auto *layout = new QVBoxLayout(panel);
    layout->setContentsMargins(12, 10, 12, 10);
    layout->setSpacing(8);
    return panel;
}

QSpinBox *numberBox(const QString &objectName, int lowest, int highest, int value)
{
    auto *box = new QSpinBox;
    box->setObjectName(objectName);
    box->setRange(lowest, highest);
    box->setValue(value);
    box->setKeyboardTracking(false);
    return box;
}

QPlainTextEdit *codeBox(const QString &objectName, const QString &accessibleName)
{
    auto *box = new QPlainTextEdit;
    box->setObjectName(objectName);
    box->setAccessibleName(accessibleName);
    box->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    box->setLineWrapMode(QPlainTextEdit::NoWrap);
    box->setTabChangesFocus(true);
    return box;
}

QLabel *figureLabel(const QString &objectName, double scale)
{
    QLabel *label = headingLabel({});
    label->setObjectName(objectName);
    label->setWordWrap(false);
    QFont font = label->font();
    font.setPointSizeF(QFontInfo(font).pointSizeF() * scale);
    label->setFont(font);
    return label;
}

QLabel *scoreLabel(const QString &objectName)
{
    QLabel *label = figureLabel(objectName, 2.6);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

} // namespace gridwright
