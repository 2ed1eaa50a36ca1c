#include "widgets/nonogram/draw/repair_box.h"

#include "model/nonogram/editing/puzzle_document.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/progress_row.h"
#include "widgets/controls/speech.h"
#include "widgets/grid/grid_view.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QMouseEvent>
#include <QPushButton>
#include <QThread>

namespace gridwright {

RepairBox::RepairBox(PuzzleDocument &document, GridView &view, QWidget *parent)
    : QWidget(parent), m_document(document), m_view(view), m_preview(view, document.picture()),
      m_message(plainLabel()), m_apply(new QPushButton(tr("Apply"))),
      m_another(new QPushButton(tr("Another"))), m_reject(new QPushButton(tr("Reject"))),
      m_retry(new QPushButton(tr("Keep trying"))), m_dismiss(new QPushButton(tr("Dismiss")))
{
    m_message->setObjectName("repairMessage");
    m_apply->setObjectName("applyRepair");
    m_another->setObjectName("anotherRepair");
    m_dismiss->setObjectName("dismissRepair");
    m_another->setToolTip(tr("Propose other changes"));
    m_reject->setToolTip(tr("Keep one of the framed cells as it is. A click on the cell does the same."));
    auto *changes = new QMenu(m_reject);
    m_reject->setMenu(changes);
    auto *progress = new ProgressRow(m_runner);
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(3); // With the progress bar, it must still fit where the remedies were.
    layout->addWidget(m_message, 0, 0, 1, 2);
    for (int place = 0; QPushButton * button : {m_apply, m_dismiss, m_another, m_reject, m_retry}) {
        button->setAutoDefault(true); // So that Enter presses it.
        layout->addWidget(button, 1 + place / 2, place % 2);
        ++place;
    }
    layout->addWidget(progress, 4, 0, 1, 2);
    hide();
    view.viewport()->installEventFilter(this);

    connect(m_apply, &QPushButton::clicked, this, &RepairBox::apply);
    connect(m_another, &QPushButton::clicked, this, &RepairBox::proposeAnother);
    connect(changes, &QMenu::aboutToShow, this, [this, changes] { listChanges(*changes); });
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
    m_timeLimit = usualTimeLimit;
    m_seed = 1;
    m_rejected.clear();
    run();
}

void RepairBox::run(const std::vector<Cell> &avoided)
{
    propose({});
    m_message->setText(tr("Looking for the fewest changes…"));
    show();
    emit activeChanged(true);

    RepairRequest request = RepairRequest::of(m_document.puzzle(), m_document.picture().cells(), m_goal);
    for (const std::vector<Cell> &cells : {m_rejected, avoided})
        request.lockedCells.insert(request.lockedCells.end(), cells.begin(), cells.end());
    request.seed = m_seed;
    request.jobs = QThread::idealThreadCount();
    m_runner.start(
        [this, request = std::move(request), limit = m_timeLimit](const JobRunner::Context &context) mutable {
            request.improved = [&](const Repair &better) {
                context.post([this, better] { propose(better); });
            };
            return repair(request, context.stop.within(limit), context.progress);
        },
        [this](Repair result) { showResult(std::move(result)); });
}

void RepairBox::propose(Repair repair)
{
    m_proposal = std::move(repair);
    std::vector<ChangeLayer::Change> framed;
    framed.reserve(m_proposal.changed.size() + m_proposal.givens.size());
    for (const Cell cell : m_proposal.changed)
        framed.push_back({cell, m_proposal.picture[cell]});
    for (const Given given : m_proposal.givens)
        framed.push_back({given.cell, given.ink});
    for (QPushButton *button : {m_apply, m_another})
        button->setEnabled(!framed.empty());
    m_reject->setEnabled(!m_proposal.changed.empty());
    m_retry->hide();
    if (!framed.empty())
        m_message->setText(proposalText());
    m_preview.setChanges(std::move(framed));
    emit previewChanged(m_proposal.picture);
}

QString RepairBox::proposalText() const
{
    const int count = static_cast<int>(m_proposal.changed.size() + m_proposal.givens.size());
    const QString effect =
        m_goal == RepairGoal::ByGivens
            ? tr("Giving the %n framed cell(s) makes it unique by line logic.", nullptr, count)
        : m_proposal.logic == Verdict::Logic::Line
            ? tr("Changing the %n framed cell(s) makes it unique by line logic.", nullptr, count)
            : tr("Changing the %n framed cell(s) makes it unique.", nullptr, count);
    return (effect + u' ' + damageText(m_proposal.damage)).trimmed();
}

void RepairBox::showResult(Repair repair)
{
    propose(std::move(repair));
    if (m_proposal.outcome == Repair::Outcome::Impossible) {
        m_message->setText(
            tr("No repair is possible without changing a locked cell. Unlock some and try again."));
    } else if (m_proposal.outcome == Repair::Outcome::OutOfTime) {
        m_message->setText(tr("No repair was found in time."));
    } else if (!m_apply->isEnabled()) {
        m_message->setText(tr("Nothing needs to change."));
    } else {
        if (!m_proposal.finished)
            m_message->setText(proposalText() + u' ' + tr("Time ran out; a smaller repair may exist."));
        m_view.ensureVisible(m_proposal.changed.empty() ? m_proposal.givens.front().cell
                                                        : m_proposal.changed.front());
        // Someone who went on to type a title keeps the focus.
        if (const QWidget *focused = window()->focusWidget();
            !focused || !focused->testAttribute(Qt::WA_InputMethodEnabled))
            m_apply->setFocus();
    }
    m_retry->setVisible(!m_proposal.finished);
    announce(*this, m_message->text());
}

void RepairBox::listChanges(QMenu &menu)
{
    constexpr std::size_t mostListed = 60;
    menu.clear();
    for (const Cell cell :
         std::span(m_proposal.changed).first(std::min(m_proposal.changed.size(), mostListed)))
        menu.addAction(tr("Row %1, column %2").arg(cell.row + 1).arg(cell.column + 1), this, [this, cell] {
            if (!isHidden())
                reject(cell);
        });
}

bool RepairBox::eventFilter(QObject *, QEvent *event)
{
    // Or the second half of a double click would paint the cell.
    if (event->type() == QEvent::MouseButtonDblClick)
        return m_tookLastPress;
    if (event->type() != QEvent::MouseButtonPress)
        return false;
    const auto &press = static_cast<QMouseEvent &>(*event);
    const Cell cell = m_view.gridGeometry().cellAt(press.position());
    m_tookLastPress =
        press.button() == Qt::LeftButton && std::ranges::binary_search(m_proposal.changed, cell);
    if (m_tookLastPress)
        reject(cell);
    return m_tookLastPress;
}

void RepairBox::reject(Cell cell)
{
    m_rejected.push_back(cell);
    run();
}

void RepairBox::proposeAnother()
{
    // A new seed alone often leads to the same few changes.
    const std::vector<Cell> &changed = m_proposal.changed;
    ++m_seed;
    run(changed.empty() ? std::vector<Cell>() : std::vector{changed[m_seed % changed.size()]});
}

void RepairBox::apply()
{
    Repair accepted = m_proposal;
    Mask locks = m_document.locks().cells();
    for (const Given given : accepted.givens)
        locks[given.cell] |= LockModel::given;
    if (accepted.givens.empty())
        m_document.picture().edit(tr("Repair"), std::move(accepted.picture));
    else
        m_document.locks().edit(tr("Give Cells"), std::move(locks));
}

void RepairBox::withdraw()
{
    if (isHidden())
        return;
    m_runner.cancel();
    if (isAncestorOf(window()->focusWidget()))
        m_view.setFocus();
    propose({});
    hide();
    emit activeChanged(false);
}

} // namespace gridwright
