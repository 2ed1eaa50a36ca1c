#include "widgets/nonogram/draw/solutions_dialog.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/image_view.h"
#include "widgets/controls/progress_row.h"
#include "widgets/shell/question.h"

#include <QFormLayout>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>

namespace gridwright {

/// A picture with a ring in some of its cells.
class SolutionView : public ImageView
{
public:
    std::vector<Cell> marked;

protected:
    void paintOver(QPainter &painter) const override
    {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(QColor(0xe0, 0x50, 0x00), 2));
        for (const Cell cell : marked)
            painter.drawEllipse(toWidget().mapRect(QRectF(cell.area()).adjusted(0.2, 0.2, -0.2, -0.2)));
    }
};

SolutionsDialog::SolutionsDialog(const Puzzle &puzzle, QWidget *parent)
    : QDialog(parent), m_palette(puzzle.palette), m_summary(headingLabel({})), m_view(new SolutionView),
      m_number(new QSpinBox), m_difference(noteLabel())
{
    constexpr int mostShown = 100;
    setWindowTitle(tr("Solutions"));
    m_summary->setObjectName("solutionCount");
    m_view->setAccessibleName(tr("Solution"));
    m_number->setObjectName("solutionNumber");
    m_number->setWrapping(true);
    m_number->setRange(1, 1);
    auto *counting = new ProgressRow(m_counter);
    counting->setText(tr("Counting the solutions…"));
    QDialogButtonBox *buttons = dialogButtons(this, QDialogButtonBox::Close);
    m_take = buttons->addButton(tr("&Use This Picture"), QDialogButtonBox::AcceptRole);
    m_take->setEnabled(false);
    auto *form = new QFormLayout;
    form->addRow(tr("&Solution:"), m_number);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_summary);
    layout->addWidget(m_view, 1);
    layout->addLayout(form);
    for (QWidget *part : std::array<QWidget *, 3>{m_difference, counting, buttons})
        layout->addWidget(part);

    connect(m_number, &QSpinBox::valueChanged, this, &SolutionsDialog::showSolution);
    connect(counting, &ProgressRow::cancelled, this, &QDialog::reject);
    m_counter.start(
        [puzzle](const JobRunner::Context &job) {
            return countSolutions(puzzle, mostShown, job.stop.within(usualTimeLimit));
        },
        [this](SolutionCount count) { showCount(std::move(count)); });
}

const Picture &SolutionsDialog::shown() const
{
    return m_solutions.at(m_number->value() - 1);
}

void SolutionsDialog::showCount(SolutionCount count)
{
    m_summary->setText(countText(count));
    m_solutions = std::move(count.solutions);
    if (m_solutions.empty())
        return;
    m_number->setMaximum(static_cast<int>(m_solutions.size()));
    showSolution();
}

void SolutionsDialog::showSolution()
{
    m_view->marked = differingCells(m_solutions.front(), shown());
    m_view->setImage(pictureImage(shown(), m_palette));
    const auto differing = static_cast<int>(m_view->marked.size());
    m_difference->setText(differing == 0 ? tr("This is the picture as it is now.")
                                         : tr("It differs in the %n marked cell(s).", nullptr, differing));
    m_take->setEnabled(differing > 0);
}

} // namespace gridwright
