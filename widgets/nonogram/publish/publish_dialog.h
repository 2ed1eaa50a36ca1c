#pragma once

#include "model/base/result.h"
#include "model/nonogram/publish/output.h"
#include "widgets/nonogram/publish/puzzle_list_model.h"
#include "widgets/shell/question.h"

#include <QDialog>
#include <QTimer>

class QPrinter;

namespace gridwright {

class Banner;
class BookletList;
class PagePreview;
class ProgressRow;
class SheetForm;

/// Prints and exports one puzzle or a booklet, with a preview. It does all of that itself, so the
/// caller only opens it. Nothing that is not proven unique goes out without a warning.
class PublishDialog : public QDialog
{
    Q_OBJECT

public:
    /// There must be at least one puzzle. Exports are named after `documentPath`, which may be empty.
    PublishDialog(std::vector<Puzzle> puzzles, const QString &documentPath, QWidget *parent = nullptr);

    int puzzleCount() const { return m_model->rowCount(); }
    /// Notes which of its puzzles, if any, the editor has just opened.
    void follow(const Puzzle &opened);
    /// Opens it again after it was closed. The editor's `puzzle` takes the place of its earlier self, or is
    /// added.
    void resume(Puzzle puzzle);

    /// Asks first while it is still printing or exporting.
    void reject() override;

private:
    /// Runs on a worker, so it owns all that it needs.
    using ExportJob = std::function<Result<QByteArray>(const JobRunner::Context &)>;
    enum class Scope { AllPuzzles, SelectedPuzzle };
    using BookletMaker = std::function<Booklet()>;

    QWidget *makeButtons();
    /// A snapshot of the puzzles as they are now, to be laid out on a worker.
    BookletMaker bookletMaker(const SheetOptions &options) const;
    void refreshPreview();

    /// Waits for the verdicts, and asks before going on with a puzzle that is not unique.
    void afterWarning(const QString &goOnText, Scope scope, const Continuation &then);
    void choosePrinter(const Booklet &booklet);
    void printOn(const std::shared_ptr<QPrinter> &printer);
    void exportSheets(SheetFormat format);
    void exportBarePicture();
    void chooseExportFile(const QString &extension, const ExportJob &encode);
    void exportTo(const QString &path, const ExportJob &encode);
    void showWritten(const QString &path, const Result<> &written);

    QString m_exportStem;
    std::shared_ptr<const Puzzle> m_inEditor; ///< As it stands in the list.
    Continuation m_whenChecked;
    bool m_wantsPrinter = false; ///< As soon as the pages are laid out.
    QTimer m_refreshDelay;
    JobRunner m_planner;
    JobRunner m_writer;
    PuzzleListModel *m_model;
    Banner *m_banner;
    BookletList *m_list;
    SheetForm *m_form;
    PagePreview *m_preview;
    ProgressRow *m_writeProgress;
};

} // namespace gridwright
