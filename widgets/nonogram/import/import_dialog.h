#pragma once

#include "model/base/job_runner.h"
#include "model/nonogram/imaging/import.h"
#include "model/nonogram/puzzle/puzzle.h"
#include "model/nonogram/repair/repair.h"

#include <QDialog>

class QCheckBox;
class QLabel;

namespace gridwright {

class Banner;
class CropView;
class IconLabel;
class ImportForm;
class PicturePreview;

/// Turns an image into a puzzle, with a live preview and verdict. All work is done in the background,
/// and an image that cannot be read is reported in the dialog itself.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    struct Outcome
    {
        Puzzle puzzle;
        /// Null unless the user chose to trace. Then it is the cropped image, to be stretched under the
        /// whole grid, and the puzzle's picture is empty.
        QImage tracing;
    };

    ImportDialog(const QByteArray &fileBytes, const QString &fileName, QWidget *parent = nullptr);
    explicit ImportDialog(const QImage &image, QWidget *parent = nullptr);

    /// Once the dialog has been accepted.
    const Outcome &outcome() const { return m_outcome; }

    /// Waits for the picture that the settings describe, without blocking.
    void accept() override;
    void done(int result) override;

private:
    using Loader = std::function<Result<SourceImage>(const JobRunner::Context &)>;

    ImportDialog(const Loader &load, const QString &name, QWidget *parent);
    void buildLayout(QWidget *loadProgress);
    void showSource(SourceImage source);
    void convert();
    void showPicture(ImportedPicture picture);
    void check();
    void repairPicture();
    void showRepair(Repair repaired);
    void showVerdict(const QIcon &symbol, const QString &text, const QString &note = {});
    void acceptIfAsked();
    void stopWork();
    void trace();

    SourceImage m_source;
    /// For the present settings; missing while it is being made.
    std::optional<ImportedPicture> m_picture;
    Outcome m_outcome;
    bool m_awaitsRepair = false;
    bool m_acceptAsked = false;

    JobRunner m_loader;
    JobRunner m_converter;
    JobRunner m_solver;
    Banner *m_banner;
    QWidget *m_content;
    CropView *m_cropView;
    PicturePreview *m_preview;
    ImportForm *m_form;
    QCheckBox *m_repair;
    QLabel *m_sourceNote;
    IconLabel *m_verdictIcon;
    QLabel *m_verdict;
    QLabel *m_verdictNote;
    QList<QWidget *> m_needImage;
};

} // namespace gridwright
