#pragma once

#include "model/base/job_runner.h"
#include "model/base/tone.h"
#include "model/nonogram/editing/clue_review.h"
#include "widgets/controls/panels.h"

class QListWidget;

namespace gridwright {

class CluesDocument;
class SheetView;

/// Checks a sheet's clues as they come: says how they stand, marks the lines in doubt, and offers
/// corrections.
class ReviewBox : public QWidget
{
    Q_OBJECT

public:
    ReviewBox(CluesDocument &document, SheetView &view, QWidget *parent = nullptr);

    bool isChecking() const { return m_runner.isRunning(); }
    /// Whether the clues make a puzzle, and are not known to have no solution.
    bool isPlayable() const { return m_isPlayable; }
    /// Returns false if nothing is listed.
    bool focusFindings();

signals:
    void changed();
    void corrected();

private:
    void check();
    void showReview(const ClueReview &review, std::vector<ClueFinding> faults);
    void report(Tone tone, const QString &title, const QString &details,
                std::vector<ClueFinding> findings = {});
    void choose(int row);

    CluesDocument &m_document;
    SheetView &m_view;
    Card *m_card;
    QListWidget *m_list;
    std::vector<ClueFinding> m_findings;
    std::optional<std::tuple<std::array<QString, 2>, Givens, std::optional<Axis>>> m_checked;
    bool m_isPlayable = false;
    JobRunner m_runner;
};

} // namespace gridwright
