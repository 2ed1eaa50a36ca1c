#include "widgets/common/question.h"

#include "widgets/common/icons.h"

#include <QGuiApplication>
#include <QPushButton>

namespace gridwright {

void ask(QWidget *parent, const QString &question, const QString &details, const QList<Choice> &choices)
{
    auto *box = new QMessageBox(QMessageBox::NoIcon, QGuiApplication::applicationDisplayName(), {},
                                QMessageBox::NoButton, parent);
    box->setIconPixmap(toneIcon(Tone::Warning).pixmap(QSize(40, 40), box->devicePixelRatio()));
    // The informative text cannot be made plain on every Qt, so both parts go into the main one.
    box->setTextFormat(Qt::PlainText);
    box->setText(details.isEmpty() ? question : question + "\n\n" + details);
    bool canReject = false;
    for (int index = 0; const Choice &choice : choices) {
        QPushButton *button = box->addButton(choice.text, choice.role);
        if (index == 0)
            box->setDefaultButton(button);
        button->setObjectName(QString("choice%1").arg(index++));
        canReject = canReject || choice.role == QMessageBox::RejectRole;
        QObject::connect(box, &QDialog::finished, box, [box, button, then = choice.then] {
            if (box->clickedButton() == button && then)
                then();
        });
    }
    if (!canReject)
        box->addButton(QMessageBox::Cancel);
    openDialog(box);
}

void openDialog(QDialog *dialog, const Continuation &accepted)
{
    if (accepted)
        QObject::connect(dialog, &QDialog::accepted, dialog, accepted);
    QObject::connect(dialog, &QDialog::finished, dialog, &QObject::deleteLater);
    dialog->open();
}

} // namespace gridwright
