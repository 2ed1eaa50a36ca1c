#pragma once

#include <QWidget>

class QPlainTextEdit;
class QSpinBox;

/// Small parts that the pages and dialogs of the block tab share.
namespace gridwright {

/// An empty panel with an upright box layout.
QWidget *sidePanel();
/// It reports a typed number when the typing is done, not digit by digit.
QSpinBox *numberBox(const QString &objectName, int lowest, int highest, int value);
/// For what programs read and print: a fixed-width font, and no wrapping.
QPlainTextEdit *codeBox(const QString &objectName, const QString &accessibleName);
/// Room for two boards side by side, as far as the screen has it.
QSize roomyDialogSize(const QWidget &dialog);

} // namespace gridwright
