#pragma once

#include "model/workspace/question.h"

#include <QDialogButtonBox>
#include <QMessageBox>

#include <functional>

namespace gridwright {

/// Opens a plain-text question without blocking. The first choice that destroys nothing is the default, and
/// Cancel is added unless a choice has the role Reject. The buttons' object names are "choice0", "choice1"
/// and so on.
void ask(QWidget *parent, const QString &question, const QString &details, const QList<Choice> &choices);

/// Buttons that accept or reject `dialog`, as their roles say.
QDialogButtonBox *dialogButtons(QDialog *dialog, QDialogButtonBox::StandardButtons standard);

/// Opens a dialog without blocking, no larger than the screen, and keeps it for another time.
void showDialog(QDialog *dialog);
/// Opens a dialog without blocking, calls `accepted` if it is, and deletes it afterwards.
void openDialog(QDialog *dialog, const Continuation &accepted = {});

} // namespace gridwright
