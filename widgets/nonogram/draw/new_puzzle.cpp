#include "widgets/nonogram/draw/new_puzzle.h"

#include "model/base/job_runner.h"
#include "model/base/tr.h"
#include "model/nonogram/repair/regrade.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/progress_row.h"
#include "widgets/nonogram/draw/size_dialogs.h"
#include "widgets/shell/question.h"

#include <QComboBox>
#include <QRandomGenerator>

namespace gridwright {

namespace {

const Preference<QSize> newPuzzleSize{"nonogram/newSize", {20, 20}};

/// Stays open while a random puzzle is being made.
class NewPuzzleDialog : public SizeDialog
{
public:
    explicit NewPuzzleDialog(QWidget *parent)
        : SizeDialog(Tr::tr("New Puzzle"), newPuzzleSize.value(), Proportions::Free, parent),
          m_start(new QComboBox), m_problem(plainLabel())
    {
        m_start->setObjectName("startWith");
        m_start->addItem(Tr::tr("An empty grid"));
        for (int grade = numberOf(Grade::VeryEasy); grade <= numberOf(Grade::VeryHard); ++grade)
            m_start->addItem(Tr::tr("A random puzzle: %1").arg(gradeName(static_cast<Grade>(grade))));
        m_problem->setObjectName("problem");
        addRow({}, new ProgressRow(m_runner));
        addRow(Tr::tr("&Start with"), m_start);
        addRow({}, m_problem);
        m_problem->hide();
        connect(this, &QDialog::rejected, &m_runner, &JobRunner::cancel);
    }

    const Picture &picture() const { return m_picture; }

    void accept() override
    {
        m_problem->hide();
        if (m_start->currentIndex() == 0) {
            finish(Picture(chosenSize()));
            return;
        }
        m_runner.start(
            [size = chosenSize(), grade = static_cast<Grade>(m_start->currentIndex()),
             seed = QRandomGenerator::global()->bounded(1 << 30)](const JobRunner::Context &job) {
                return randomPuzzle(size, grade, seed, job.stop.within(usualTimeLimit));
            },
            [this](std::optional<Picture> picture) {
                m_problem->setText(
                    Tr::tr("No puzzle of that size and grade was found. Try another size or grade."));
                m_problem->setVisible(!picture);
                if (picture)
                    finish(*std::move(picture));
            });
    }

private:
    void finish(Picture picture)
    {
        m_runner.cancel();
        m_picture = std::move(picture);
        SizeDialog::accept();
    }

    QComboBox *m_start;
    QLabel *m_problem;
    Picture m_picture;
    JobRunner m_runner;
};

} // namespace

Puzzle withLastAuthor(Puzzle puzzle)
{
    puzzle.metadata.author = lastAuthor.value().trimmed();
    return puzzle;
}

void askForNewPuzzle(QWidget *parent, const std::function<void(const Puzzle &)> &made)
{
    auto *dialog = new NewPuzzleDialog(parent);
    openDialog(dialog, [dialog, made] {
        newPuzzleSize.set(dialog->chosenSize());
        made(withLastAuthor(Puzzle::fromPicture(dialog->picture())));
    });
}

} // namespace gridwright
