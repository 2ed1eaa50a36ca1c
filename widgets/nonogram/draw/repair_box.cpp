#include "widgets/nonogram/draw/repair_box.h"

#include "model/nonogram/editing/puzzle_document.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/progress_row.h"
#include "widgets/controls/speech.h"
#include "widgets/grid/grid_view.h"

#include <QBoxLayout>
#include <QPushButton>

namespace gridwright {

RepairBox::RepairBox(PuzzleDocument &document, GridView &view, QWidget *parent)
    : QWidget(parent), m_document(document), m_view(view), m_preview(view, document.picture()),
      m_message(plainLabel()), m_apply(new QPushButton(tr("Apply"))),
      m_retry(new QPushButton(tr("Keep trying"))), m_dismiss(new QPushButton(tr("Dismiss")))
{
    m_message->setObjectName("repairMessage");
    m_apply->setObjectName("applyRepair");
    m_dismiss->setObjectName("dismissRepair");
    auto *progress = new ProgressRow(m_runner);
    auto *buttons = new QHBoxLayout;
    for (QPushButton *button : {m_apply, m_retry, m_dismiss}) {
        button->setAutoDefault(true); // So that Enter presses it.
        buttons->addWidget(button);
    }
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_message);
    layout->addWidget(progress);
    layout->addLayout(buttons);
    hide();

    connect(m_apply, &QPushButton::clicked, this, &RepairBox::apply);
    connect(m_retry, &QPushButton::clicked, this, [this] {
        m_timeLimit *= 4;
        run();
    });
    connect(m_dismiss, &QPushButton::clicked, this, &RepairBox::withdraw);
    connect(progress, &ProgressRow::cancelled, this, &RepairBox::withdraw);
    connect(&document, &PuzzleDocument::puzzleChanged, this, &RepairBox::withdraw);
    connect(&document.picture(), &PictureModel::paletteChanged, this, &RepairBox::withdraw);
    connect(&document.locks(), &CellModel::cellsChanged, this, &RepairBox::withdraw);
}

void RepairBox::start(RepairGoal goal)
{
    m_goal = goal;
    m_timeLimit = Seconds(10);
    run();
}

void RepairBox::run()
{
    m_preview.setChanges({});
    m_message->setText(tr("Looking for the fewest changes…"));
    for (QPushButton *button : {m_apply, m_retry, m_dismiss})
        button->hide();
    show();
    emit activeChanged(true);

    const PictureModel &picture = m_document.picture();
    RepairRequest request{picture.cells(), picture.palette().inkCount(), m_document.lockedCells(), m_goal};
    m_runner.start(
        [request = std::move(request), limit = m_timeLimit](const JobRunner::Context &context) {
            return repair(request, context.stop.within(limit), context.progress);
        },
        [this](Repair result) { showResult(std::move(result)); });
}

void RepairBox::showResult(Repair repair)
{
    m_dismiss->show();
    const int count = static_cast<int>(repair.changed.size());
    if (repair.outcome == Repair::Outcome::Impossible) {
        m_message->setText(
            tr("No repair is possible without changing a locked cell. Unlock some and try again."));
    } else if (repair.outcome == Repair::Outcome::OutOfTime) {
        m_message->setText(tr("No repair was found in time."));
        m_retry->show();
    } else if (count == 0) {
        m_message->setText(tr("Nothing needs to change."));
    } else {
        m_message->setText(
            repair.logic == Verdict::Logic::Line
                ? tr("Changing the %n framed cell(s) makes it unique by line logic.", nullptr, count)
                : tr("Changing the %n framed cell(s) makes it unique.", nullptr, count));
        m_repaired = std::move(repair.picture);
        m_preview.setOtherPicture(m_repaired);
        m_apply->show();
        // Someone who went on to type a title keeps the focus.
        if (const QWidget *focused = window()->focusWidget();
            !focused || !focused->testAttribute(Qt::WA_InputMethodEnabled))
            m_apply->setFocus();
    }
    announce(*this, m_message->text());
}

void RepairBox::apply()
{
    m_document.picture().edit(tr("Repair"), std::exchange(m_repaired, {}));
}

void RepairBox::withdraw()
{
    if (isHidden())
        return;
    m_runner.cancel();
    m_preview.setChanges({});
    if (isAncestorOf(window()->focusWidget()))
        m_view.setFocus();
    hide();
    emit activeChanged(false);
}

} // namespace gridwright
