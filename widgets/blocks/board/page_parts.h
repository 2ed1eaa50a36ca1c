#pragma once

#include "widgets/controls/controls.h"

class QPlainTextEdit;
class QSpinBox;

/// Small parts that the pages and dialogs of the block tab share.
namespace gridwright {

/// It reports a typed number when the typing is done, not digit by digit.
QSpinBox *numberBox(const QString &objectName, int lowest, int highest, int value);
/// For what programs read and print: a fixed-width font, and no wrapping.
QPlainTextEdit *codeBox(const QString &objectName, const QString &accessibleName);
/// A bold number.
QLabel *figureLabel(const QString &objectName, TextSize size);
/// For the figure that matters most on a page.
QLabel *scoreLabel(const QString &objectName);

} // namespace gridwright
