#pragma once

#include "model/nonogram/editing/collection_document.h"
#include "model/nonogram/publish/output.h"
#include "model/nonogram/publish/print_settings.h"

#include <QDialog>

class QCheckBox;
class QPrinter;

namespace gridwright {

class Banner;
class CollectionTable;
class ProgressRow;

/// Prints and exports one puzzle or a collection, with a preview. It does all of that itself, so the
/// caller only opens it. Nothing that is not proven unique goes out without a warning.
class PublishDialog : public QDialog
{
    Q_OBJECT

public:
    /// The collection must have a puzzle and outlive the dialog. It keeps the settings.
    PublishDialog(CollectionDocument &collection, int selectedRow, QWidget *parent = nullptr);
    /// Exports are named after `path`, which may be empty.
    PublishDialog(const Puzzle &puzzle, const QString &path, QWidget *parent = nullptr);

    /// Asks first while it is still printing or exporting.
    void reject() override;

private:
    /// Runs on a worker, so it owns all that it needs.
    using ExportJob = std::function<Result<QByteArray>(const JobRunner::Context &)>;

    QLayout *makeSide();
    QWidget *makeButtons();
    /// The rows that go out.
    QList<int> scope() const;
    CollectionMembers chosenMembers() const;
    /// Waits for the verdicts, and asks before going on with a puzzle that is not unique.
    void afterWarning(const QString &goOnText, const QList<int> &rows, const Continuation &then);
    void choosePrinter(const Booklet &booklet);
    void printOn(const std::shared_ptr<QPrinter> &printer);
    void exportSheets(SheetFormat format);
    void exportBarePicture();
    void chooseExportFile(const QString &extension, const ExportJob &encode);
    void exportTo(const QString &path, const ExportJob &encode);
    void showWritten(const QString &path, const Result<> &written);

    CollectionDocument &m_collection;
    QString m_exportStem;
    Continuation m_whenChecked;
    JobRunner m_writer;
    Banner *m_banner;
    CollectionTable *m_table;
    QCheckBox *m_onlySelected;
    ProgressRow *m_writeProgress;
};

} // namespace gridwright
