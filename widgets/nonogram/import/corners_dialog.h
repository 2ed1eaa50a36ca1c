#pragma once

#include "model/base/job_runner.h"
#include "model/nonogram/editing/page_reading.h"

#include <QDialog>

namespace gridwright {

class Banner;
class CornerView;

/// Reads an image as a puzzle within a playing area that the user points out.
class CornersDialog : public QDialog
{
    Q_OBJECT

public:
    /// Without `corners` to start from, it looks for the grid itself.
    CornersDialog(const Source &source, const QPolygonF &corners, QWidget *parent = nullptr);

    /// Once the dialog has been accepted.
    const PageReading &reading() const { return m_reading; }

    /// Reads in the background, and stays open if that finds nothing.
    void accept() override;
    void done(int result) override;

private:
    void load(const QPolygonF &corners);

    PageReading m_reading;
    JobRunner m_runner;
    Banner *m_banner;
    CornerView *m_view;
    QPushButton *m_read = nullptr;
};

} // namespace gridwright
