#include "widgets/shell/workspace_dialogs.h"

#include "model/base/tr.h"
#include "model/workspace/workspace.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/metrics.h"
#include "widgets/controls/progress_row.h"
#include "widgets/shell/banner.h"
#include "widgets/shell/file_dialogs.h"

#include <QApplication>
#include <QBoxLayout>
#include <QMessageBox>

namespace gridwright {

QWidget *connectWorkspace(Workspace &workspace, QWidget &window)
{
    auto *banner = new Banner;
    banner->setObjectName("notices");
    auto *progress = new ProgressRow(workspace.loader().runner());
    progress->setText(Tr::tr("Reading…"));
    progress->setContentsMargins(spacing::aroundBar);
    auto *strip = new QWidget;
    auto *layout = new QVBoxLayout(strip);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(banner);
    layout->addWidget(progress);

    QObject::connect(progress, &ProgressRow::cancelled, &workspace.loader(), &JobQueue::cancel);
    QObject::connect(&workspace, &Workspace::noticed, banner, [banner](const Notice &notice) {
        if (notice.keepsEarlier)
            banner->addMessage(notice.tone, notice.text);
        else
            banner->showMessage(notice.tone, notice.text);
    });
    // A notice is about the last thing that the user asked for.
    QObject::connect(&workspace, &Workspace::presented, banner, &QWidget::hide);
    QObject::connect(&workspace.saver(), &Saver::saved, banner, &QWidget::hide);
    QObject::connect(&workspace, &Workspace::asked, &window, [&window](const Question &question) {
        // It may come while a dialog is open, which would cover it and yet be blocked by it.
        QWidget *dialog = QApplication::activeModalWidget();
        ask(dialog && !qobject_cast<QMessageBox *>(dialog) ? dialog : &window, question.text,
            question.details, question.choices);
    });
    QObject::connect(&workspace, &Workspace::fileWanted, &window, [&window](const FileQuestion &question) {
        chooseFileToSave(&window, Tr::tr("Save As"), question.filters, question.suggestion, question.chosen);
    });
    return strip;
}

} // namespace gridwright
