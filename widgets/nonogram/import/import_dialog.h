#pragma once

#include "model/base/job_runner.h"
#include "model/nonogram/imaging/candidates.h"
#include "model/workspace/source.h"

#include <QDialog>

class QLabel;
class QStackedWidget;

namespace gridwright {

class Banner;
class CandidateGallery;
class CropView;
class IconLabel;
class ImageView;
class ImportForm;
class PicturePreview;

/// Turns an image into a puzzle: from a gallery of finished ones, or with all settings and a live preview.
/// All work is done in the background, and an image that cannot be read is reported in the dialog itself.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    using Loader = std::function<Result<SourceImage>(const JobRunner::Context &)>;

    struct Outcome
    {
        Puzzle puzzle;
        /// Null unless the user chose to trace. Then it is the cropped image, to be stretched under the
        /// whole grid, and the puzzle's picture is empty.
        QImage tracing;
    };

    /// Only this one has the button that emits readingWanted().
    explicit ImportDialog(const Source &source, QWidget *parent = nullptr);
    ImportDialog(const Loader &load, const QString &name, QWidget *parent);

    /// In cells, in place of the size that suits the image. Only before the image has been read.
    void suggestLongerSide(int side) { m_longerSide = side; }

    /// Once the dialog has been accepted.
    const Outcome &outcome() const { return m_outcome; }

    /// Waits for the picture that the settings describe, without blocking.
    void accept() override;
    void done(int result) override;

signals:
    /// The image shows a nonogram, and the user wants that and no picture.
    void readingWanted();

private:
    QWidget *createGallery();
    QLayout *createSourceTools();
    QWidget *createDetails();
    QWidget *createButtons();
    void showSource(SourceImage source, ImportSettings suggested);
    void showDetails(bool shown);
    void followGallery();
    void convert();
    void showCandidate(const Candidate *candidate);
    void trace();

    SourceImage m_source;
    /// For the present settings; missing while it is being made.
    std::optional<Candidate> m_candidate;
    Outcome m_outcome;
    std::optional<int> m_longerSide;
    bool m_acceptAsked = false;
    JobRunner m_loader;
    JobRunner m_converter;
    Banner *m_banner;
    QStackedWidget *m_pages;
    CandidateGallery *m_gallery;
    ImageView *m_sourceView;
    CropView *m_cropView;
    PicturePreview *m_preview;
    ImportForm *m_form;
    QLabel *m_sourceNote;
    IconLabel *m_verdictIcon;
    QLabel *m_verdict;
    QLabel *m_verdictNote;
    QPushButton *m_read = nullptr;
    QList<QWidget *> m_needImage;
};

} // namespace gridwright
