#include "widgets/blocks/board/page_parts.h"

#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace gridwright {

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

QLabel *figureLabel(const QString &objectName, TextSize size)
{
    QLabel *label = headingLabel({});
    label->setObjectName(objectName);
    label->setWordWrap(false);
    setTextSize(*label, size);
    return label;
}

QLabel *scoreLabel(const QString &objectName)
{
    QLabel *label = figureLabel(objectName, TextSize::Score);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

} // namespace gridwright
