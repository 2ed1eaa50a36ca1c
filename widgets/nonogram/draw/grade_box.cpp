#include "widgets/nonogram/draw/grade_box.h"

#include "model/nonogram/editing/live_check.h"
#include "model/nonogram/editing/puzzle_document.h"
#include "model/nonogram/repair/regrade.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/progress_row.h"
#include "widgets/controls/speech.h"
#include "widgets/grid/grid_view.h"

#include <QBoxLayout>
#include <QThread>
#include <QToolButton>

namespace gridwright {

GradeBox::GradeBox(PuzzleDocument &document, GridView &view, QWidget *parent)
    : QWidget(parent), m_document(document), m_view(view),
      m_changed(view, CellSetLayer::Look::DashedOutline, tr("Just changed")),
      m_easier(makeAction(this, "easier", tr("Eas&ier"), Qt::Key_F8)),
      m_harder(makeAction(this, "harder", tr("&Harder"), Qt::Key_F9)), m_grade(headingLabel({})),
      m_length(noteLabel()), m_note(plainLabel())
{
    m_grade->setObjectName("grade");
    m_note->setObjectName("gradeNote");
    for (QLabel *label : {m_grade, m_length})
        label->setAlignment(Qt::AlignCenter);
    auto *row = new QHBoxLayout;
    row->addWidget(panelButton(m_easier), 3);
    row->addWidget(m_grade, 4);
    row->addWidget(panelButton(m_harder), 3);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(row);
    layout->addWidget(m_length);
    layout->addWidget(m_note);
    layout->addWidget(new ProgressRow(m_runner));

    connect(m_easier, &QAction::triggered, this, [this] { changeGrade(-1); });
    connect(m_harder, &QAction::triggered, this, [this] { changeGrade(1); });
    const auto forget = [this] {
        m_runner.cancel();
        setNote({});
    };
    connect(&document, &PuzzleDocument::puzzleChanged, this, forget);
    connect(&document.picture(), &PictureModel::paletteChanged, this, forget);
    connect(&document.locks(), &CellModel::cellsChanged, this, forget);
    connect(&document.check(), &LiveCheck::changed, this, &GradeBox::refresh);
    setNote({});
    refresh();
}

void GradeBox::refresh()
{
    const LiveCheck &check = m_document.check();
    const std::optional<Grade> grade = check.grade();
    // The grade follows the verdict by a moment, in which the buttons should not flicker or lose the focus.
    if (!grade && (!check.verdict() || check.verdict()->kind == Verdict::Kind::Unique))
        return;
    m_easier->setEnabled(grade && grade > Grade::VeryEasy);
    m_harder->setEnabled(grade && grade < Grade::VeryHard);
    m_grade->setText(grade ? gradeName(*grade) : QString());
    m_length->setText(grade && check.effort()
                          ? tr("Grade %1 of 5 · %2").arg(numberOf(*grade)).arg(lengthText(*check.effort()))
                          : QString());
}

void GradeBox::changeGrade(int step)
{
    m_view.input().finishStroke();
    const std::optional<Grade> grade = m_document.check().grade();
    const auto target = static_cast<Grade>(numberOf(grade.value_or(Grade::VeryEasy)) + step);
    if (!grade || target < Grade::VeryEasy || target > Grade::VeryHard)
        return;
    RepairRequest request =
        RepairRequest::of(m_document.puzzle(), m_document.picture().cells(), RepairGoal::Unique);
    request.jobs = QThread::idealThreadCount();
    setNote({});
    m_runner.start(
        [request, target](const JobRunner::Context &job) {
            return regrade(request, target, job.stop.within(usualTimeLimit), job.progress);
        },
        [this, target,
         undoText = (step < 0 ? m_easier : m_harder)->iconText()](const std::optional<Repair> &found) {
            // A change now would pull the puzzle from under the player.
            if (m_document.isBeingSolved())
                return;
            if (!found) {
                setNote(tr("No small change was found that makes it “%1”. The picture is unchanged.")
                            .arg(gradeName(target)));
                return;
            }
            m_document.picture().edit(undoText, found->picture);
            const QString count =
                tr("The %n outlined cell(s) changed.", nullptr, static_cast<int>(found->changed.size()));
            setNote((count + u' ' + damageText(found->damage)).trimmed(),
                    painted(Mask(found->picture.size()), found->changed, 1));
        });
}

void GradeBox::setNote(const QString &text, Mask changed)
{
    m_changed.setCells(std::move(changed));
    m_note->setText(text);
    m_note->setVisible(!text.isEmpty());
    if (!text.isEmpty())
        announce(*this, text);
}

} // namespace gridwright
