#include "widgets/shell/question.h"

#include "widgets/controls/icons.h"

#include <QGuiApplication>
#include <QLayout>
#include <QPushButton>
#include <QScreen>

namespace gridwright {

void ask(QWidget *parent, const QString &question, const QString &details, const QList<Choice> &choices)
{
    auto *box = new QMessageBox(QMessageBox::NoIcon, QGuiApplication::applicationDisplayName(), {},
                                QMessageBox::NoButton, parent);
    box->setIconPixmap(toneIcon(Tone::Warning).pixmap(QSize(40, 40), box->devicePixelRatio()));
    // The informative text cannot be made plain on every Qt, so both parts go into the main one.
    box->setTextFormat(Qt::PlainText);
    box->setText(details.isEmpty() ? question : question + "\n\n" + details);
    constexpr std::array roles{QMessageBox::AcceptRole, QMessageBox::DestructiveRole,
                               QMessageBox::RejectRole};
    bool canReject = false;
    for (int index = 0; const Choice &choice : choices) {
        QPushButton *button = box->addButton(choice.text, roles.at(choice.role));
        if (!box->defaultButton() && choice.role != Choice::Destructive)
            box->setDefaultButton(button);
        button->setObjectName(QString("choice%1").arg(index++));
        canReject = canReject || choice.role == Choice::Reject;
        QObject::connect(box, &QDialog::finished, box, [box, button, then = choice.then] {
            if (box->clickedButton() == button && then)
                then();
        });
    }
    if (!canReject)
        box->addButton(QMessageBox::Cancel);
    if (!box->defaultButton())
        box->setDefaultButton(QMessageBox::Cancel);
    openDialog(box);
}

QDialogButtonBox *dialogButtons(QDialog *dialog, QDialogButtonBox::StandardButtons standard)
{
    auto *buttons = new QDialogButtonBox(standard);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return buttons;
}

void showDialog(QDialog *dialog)
{
    constexpr QSize frame(20, 50); // The real one is not known before the dialog is shown.
    if (dialog->testAttribute(Qt::WA_Resized))
        dialog->resize(dialog->size().boundedTo(dialog->screen()->availableSize() - frame));
    dialog->open();
    // In Qt 6.4, the Tab key skips the buttons of a box that were made before its leftmost one.
    for (QDialogButtonBox *box : dialog->findChildren<QDialogButtonBox *>()) {
        box->setFocusProxy(nullptr);
        QWidget *last = nullptr;
        for (int index = 0; index < box->layout()->count(); ++index) {
            QWidget *button = box->layout()->itemAt(index)->widget();
            if (last && button)
                QWidget::setTabOrder(last, button);
            last = button ? button : last;
        }
    }
}

void openDialog(QDialog *dialog, const Continuation &accepted)
{
    if (accepted)
        QObject::connect(dialog, &QDialog::accepted, dialog, accepted);
    QObject::connect(dialog, &QDialog::finished, dialog, &QObject::deleteLater);
    showDialog(dialog);
}

} // namespace gridwright
