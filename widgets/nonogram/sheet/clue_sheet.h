#pragma once

#include "model/base/job_runner.h"
#include "model/nonogram/editing/clues_document.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QLineEdit;
class QMimeData;
class QPushButton;

namespace gridwright {

class ReviewBox;
class SheetView;

/// Where clues are typed, pasted and corrected: the sheet and its panel. It has no picture to show.
class ClueSheet : public QWidget
{
    Q_OBJECT

public:
    explicit ClueSheet(CluesDocument &document, QWidget *parent = nullptr);
    ~ClueSheet() override;

    void focusClues();
    /// Returns false for anything but text.
    bool paste(const QMimeData &mime);
    /// Whether the clues are readable, and not known to have no solution.
    bool isPlayable() const;

signals:
    void reviewed();
    /// The user wants the puzzle, in this Document::mode(). The clues are readable.
    void accepted(const QString &mode);

private:
    static QWidget *sourcePane(const DoubtfulSource &source);
    QWidget *pagePane();
    QWidget *createPanel();
    void addTools(QBoxLayout *layout);
    void follow();
    void showInks();
    void chooseColor(QChar letter, const QColor &old);
    void followReview();

    CluesDocument &m_document;
    SheetView *m_view;
    ReviewBox *m_review;
    QLineEdit *m_title;
    std::array<QLabel *, 2> m_totals;
    QWidget *m_inks;
    QPushButton *m_play;
    QPushButton *m_showPicture;
    std::pair<QString, Palette> m_shownInks;
    std::optional<quint64> m_leadsOnAt; ///< The revision whose review is to take the focus to the next step.
    JobRunner m_paster;
};

} // namespace gridwright
