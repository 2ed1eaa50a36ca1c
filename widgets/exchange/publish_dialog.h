#pragma once

#include "model/base/result.h"
#include "model/print/booklet.h"
#include "widgets/common/question.h"
#include "widgets/exchange/puzzle_list_model.h"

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

    /// Asks first while it is still printing or exporting.
    void reject() override;

private:
    enum class Export { Pdf, Svg, PngSheet, PngPicture };
    using BookletMaker = std::function<Booklet()>;

    QWidget *makeButtons();
    /// A snapshot of the puzzles as they are now, to be laid out on a worker.
    BookletMaker bookletMaker(const SheetOptions &options) const;
    void refreshPreview();

    /// Waits for the verdicts, and asks before going on with a puzzle that is not unique.
    /// Without `onlyRow`, all puzzles count.
    void afterWarning(const QString &goOnText, std::optional<int> onlyRow, const Continuation &then);
    void choosePrinter();
    void printOn(const std::shared_ptr<QPrinter> &printer);
    void startExport(Export kind);
    void exportTo(const QString &path, Export kind, const PuzzleListModel::Item &selected);

    QString m_exportStem;
    Continuation m_whenChecked;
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
