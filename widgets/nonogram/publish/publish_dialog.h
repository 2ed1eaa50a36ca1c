#pragma once

#include "model/nonogram/editing/collection_document.h"
#include "model/nonogram/publish/exporters.h"
#include "model/nonogram/publish/print_settings.h"

#include <QDialog>

class QCheckBox;
class QListWidget;
class QPrinter;

namespace gridwright {

class Banner;
class CollectionTable;
class ProgressRow;

/// Prints and exports one puzzle or a collection, with a preview. It does all of that itself, so the
/// caller only opens it. Nothing with a flaw goes out without a warning.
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
    QLayout *makeSide();
    QWidget *makeButtons();
    void listFlaws(const QList<Flaw> &flaws);
    QString flawText(const Flaw &flaw) const;

    /// The rows that go out.
    QList<int> rowsFor(const Exporter &exporter) const;
    CollectionMembers membersFor(const Exporter &exporter) const;

    /// Waits for the verdicts, and asks before going on with a flaw.
    void afterWarning(const QString &goOnText, const Exporter &exporter, const Continuation &then);
    void choosePrinter(const Booklet &booklet);
    void printOn(const std::shared_ptr<QPrinter> &printer);
    void chooseExportFile(const Exporter &exporter);
    void exportTo(const QString &path, const Exporter &exporter);
    void showWritten(const QString &path, const Result<> &written);

    CollectionDocument &m_collection;
    QString m_exportStem;
    Continuation m_whenChecked;
    JobRunner m_writer;
    Banner *m_banner;
    CollectionTable *m_table;
    QListWidget *m_flaws;
    QCheckBox *m_onlySelected;
    ProgressRow *m_writeProgress;
};

} // namespace gridwright
