#include "widgets/shell/file_dialogs.h"

#include "model/base/tr.h"
#include "widgets/controls/preferences.h"
#include "widgets/shell/question.h"

#include <QFileDialog>
#include <QMimeData>
#include <QRegularExpression>

namespace gridwright {

namespace {

QString firstExtension(const QString &filter)
{
    static const QRegularExpression pattern(R"(\*\.(\w+))");
    return pattern.match(filter).captured(1);
}

/// The dialog takes whatever follows a dot for an extension, as in "Mr. Smith" or "cat v1.2".
void completeName(QWidget *parent, const SaveTarget &typed,
                  const std::function<void(const SaveTarget &)> &chosen)
{
    static const QRegularExpression endsInExtension(R"(\.[A-Za-z]+$)");
    const QString extension = firstExtension(typed.filter);
    if (extension.isEmpty() || typed.path.contains(endsInExtension) || QFileInfo::exists(typed.path)) {
        chosen(typed);
        return;
    }
    const SaveTarget completed{typed.path + u'.' + extension, typed.filter};
    if (!QFileInfo::exists(completed.path)) {
        chosen(completed);
        return;
    }
    ask(parent, Tr::tr("“%1” already exists.").arg(QFileInfo(completed.path).fileName()), {},
        {{Tr::tr("Cancel"), {}, Choice::Reject},
         {Tr::tr("&Overwrite"), [chosen, completed] { chosen(completed); }, Choice::Destructive}});
}

QFileDialog *makeDialog(QWidget *parent, const QString &title, const QStringList &filters)
{
    auto *dialog = new QFileDialog(parent, title, preferences::lastFolder.value());
    dialog->setNameFilters(filters);
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog,
                     [](const QString &path) { preferences::lastFolder.set(QFileInfo(path).path()); });
    return dialog;
}

} // namespace

QStringList localPaths(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

void chooseFileToOpen(QWidget *parent, const QString &title, const QStringList &filters,
                      const std::function<void(const QString &)> &chosen)
{
    QFileDialog *dialog = makeDialog(parent, title, filters);
    dialog->setFileMode(QFileDialog::ExistingFile);
    openDialog(dialog, [dialog, chosen] { chosen(dialog->selectedFiles().value(0)); });
}

void chooseFilesToOpen(QWidget *parent, const QString &title, const QStringList &filters,
                       const std::function<void(const QStringList &)> &chosen)
{
    QFileDialog *dialog = makeDialog(parent, title, filters);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    openDialog(dialog, [dialog, chosen] { chosen(dialog->selectedFiles()); });
}

void chooseFolder(QWidget *parent, const QString &title, const std::function<void(const QString &)> &chosen)
{
    QFileDialog *dialog = makeDialog(parent, title, {});
    dialog->setFileMode(QFileDialog::Directory);
    openDialog(dialog, [dialog, chosen] { chosen(dialog->selectedFiles().value(0)); });
}

void chooseFileToSave(QWidget *parent, const QString &title, const QStringList &filters,
                      const SaveTarget &suggestion, const std::function<void(const SaveTarget &)> &chosen)
{
    QFileDialog *dialog = makeDialog(parent, title, filters);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    if (!suggestion.filter.isEmpty())
        dialog->selectNameFilter(suggestion.filter);
    dialog->setDefaultSuffix(firstExtension(dialog->selectedNameFilter()));
    dialog->selectFile(suggestion.path);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                     [dialog](const QString &filter) { dialog->setDefaultSuffix(firstExtension(filter)); });
    openDialog(dialog, [parent, dialog, chosen] {
        completeName(parent, {dialog->selectedFiles().value(0), dialog->selectedNameFilter()}, chosen);
    });
}

} // namespace gridwright
