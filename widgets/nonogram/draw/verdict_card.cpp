#include "widgets/nonogram/draw/verdict_card.h"

#include "model/nonogram/editing/live_check.h"
#include "model/nonogram/editing/puzzle_document.h"
#include "model/nonogram/solver/contradictions.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/speech.h"
#include "widgets/grid/grid_view.h"
#include "widgets/nonogram/clues/verdict_icon.h"
#include "widgets/nonogram/draw/fix_box.h"
#include "widgets/nonogram/draw/grade_box.h"
#include "widgets/nonogram/draw/solutions_dialog.h"
#include "widgets/shell/question.h"

#include <QBoxLayout>
#include <QPushButton>

namespace gridwright {

namespace {

const Preference<bool> marksDiffering{"nonogram/markProblems", true};
const Preference<bool> marksOpen{"nonogram/markOpenCells"};

} // namespace

VerdictCard::VerdictCard(PuzzleDocument &document, GridView &view, QWidget *parent)
    : Card("verdict", parent), m_document(document), m_view(view),
      m_open(view, CellSetLayer::Look::Dots, tr("Left open by line logic")),
      m_differing(view, CellSetLayer::Look::DashedOutline, tr("Differs in another solution")),
      m_fix(new FixBox(document, view)), m_grade(new GradeBox(document, view)),
      m_findTypo(new QPushButton(tr("Find the Typo"))), m_keepTrying(new QPushButton(tr("Keep Checking"))),
      m_stop(new QPushButton(tr("Stop")))
{
    createActions();
    markAsPrimary(m_findTypo)->setObjectName("findTypo");
    m_keepTrying->setObjectName("keepTrying");
    m_stop->setObjectName("stopChecking");

    for (QWidget *part : std::array<QWidget *, 5>{m_keepTrying, m_stop, m_fix, m_grade, m_findTypo})
        column().addWidget(part);
    for (QWidget *part : std::array<QWidget *, 3>{m_stop, m_fix, m_grade})
        part->hide();

    m_stopDelay.setSingleShot(true);
    m_stopDelay.setInterval(1000);
    LiveCheck &check = document.check();
    connect(&m_stopDelay, &QTimer::timeout, m_stop, &QWidget::show);
    connect(m_keepTrying, &QPushButton::clicked, &check, &LiveCheck::keepTrying);
    connect(m_stop, &QPushButton::clicked, &check, &LiveCheck::giveUp);
    connect(m_findTypo, &QPushButton::clicked, this, &VerdictCard::typoWanted);
    connect(&check, &LiveCheck::changed, this, &VerdictCard::refresh);
    refresh();
}

void VerdictCard::createActions()
{
    m_markDiffering = makeAction(this, "markProblems", tr("Outline Where &Solutions Differ"), tr("Ctrl+M"));
    m_markOpen = makeAction(this, "markOpenCells", tr("&Mark the Cells That Line Logic Leaves Open"),
                            tr("Ctrl+Shift+M"));
    bindToPreference(m_markDiffering, marksDiffering);
    bindToPreference(m_markOpen, marksOpen);
    for (QAction *action : {m_markDiffering, m_markOpen})
        connect(action, &QAction::toggled, this, &VerdictCard::refresh);
    m_goToProblem = makeAction(this, "goToProblem", tr("Go to the &Outlined Cells"), Qt::Key_F6);
    connect(m_goToProblem, &QAction::triggered, this, [this] {
        const std::optional<Verdict> &verdict = m_document.check().verdict();
        if (verdict && verdict->kind == Verdict::Kind::Ambiguous) {
            m_view.setCursorCell(differingCells(*verdict).front());
            m_view.ensureVisible(m_view.cursorCell());
        }
    });
    m_showSolutions = makeAction(this, "showSolutions", tr("Count the Sol&utions…"));
    connect(m_showSolutions, &QAction::triggered, this, [this] {
        m_view.input().finishStroke();
        auto *dialog = new SolutionsDialog(m_document.puzzle(), this);
        openDialog(dialog, [this, dialog] {
            m_document.replacePicture(tr("Use Another Solution"), dialog->shown(),
                                      m_document.picture().palette());
        });
    });
}

QList<QAction *> VerdictCard::puzzleActions() const
{
    return m_fix->puzzleActions() << m_goToProblem << m_showSolutions << m_grade->puzzleActions();
}

QList<QAction *> VerdictCard::viewActions() const
{
    return {m_fix->liveAction(), m_markDiffering, m_markOpen};
}

void VerdictCard::refresh()
{
    const std::optional<Verdict> &verdict = m_document.check().verdict();
    const auto is = [&](Verdict::Kind kind) { return verdict && verdict->kind == kind; };
    const bool isNeutral = !verdict || isBlank();
    setMessage(isNeutral ? Tone::Neutral : verdictTone(verdict->kind, verdict->logic),
               isNeutral ? icon(verdict ? "pencil" : "waiting") : verdictIcon(*verdict), title(), details());
    m_fix->setVisible(!m_document.unsolved() && !is(Verdict::Kind::Unique) && !isBlank());
    m_grade->setVisible(is(Verdict::Kind::Unique) && !isBlank());
    m_findTypo->setVisible(is(Verdict::Kind::None));
    m_keepTrying->setVisible(is(Verdict::Kind::Undecided) && verdict->reason == Verdict::Reason::Timeout);
    m_goToProblem->setEnabled(is(Verdict::Kind::Ambiguous));
    m_showSolutions->setEnabled(is(Verdict::Kind::Ambiguous));
    markProblems();
    if (verdict) {
        m_stopDelay.stop();
        m_stop->hide();
        if (std::exchange(m_announced, title()) != title())
            announce(*this, m_announced);
    } else {
        m_stopDelay.start();
    }
}

void VerdictCard::markProblems()
{
    const std::optional<Verdict> &verdict = m_document.check().verdict();
    const bool outlines =
        verdict && verdict->kind == Verdict::Kind::Ambiguous && m_markDiffering->isChecked();
    m_differing.setCells(
        outlines ? painted(Mask(verdict->solutions.front().size()), differingCells(*verdict), 1) : Mask());
    m_open.setCells(verdict && verdict->open && m_markOpen->isChecked() ? *verdict->open : Mask());
}

bool VerdictCard::isBlank() const
{
    return !m_document.unsolved() && std::ranges::all_of(m_document.clues().clues().rows, std::ranges::empty);
}

QString VerdictCard::title() const
{
    const std::optional<Verdict> &verdict = m_document.check().verdict();
    if (!verdict || isBlank())
        return verdict ? tr("Nothing to check yet") : tr("Still checking…");
    const std::array titles{tr("One solution"), tr("More than one solution"), tr("No solution"),
                            verdictText(*verdict)};
    return titles.at(static_cast<std::size_t>(verdict->kind));
}

QString VerdictCard::details() const
{
    const std::optional<Verdict> &verdict = m_document.check().verdict();
    if (!verdict)
        return m_document.unsolved() ? tr("Solving the clues to find the picture.")
                                     : tr("You can go on painting.");
    if (isBlank())
        return tr("The picture is still empty. Paint with the left button, and erase with the right one.");
    switch (verdict->kind) {
    case Verdict::Kind::Unique:
        break;
    case Verdict::Kind::Ambiguous:
        return m_markDiffering->isChecked()
                   ? tr("Another picture fits the same clues. It differs in the %n outlined cell(s).",
                        nullptr, static_cast<int>(differingCells(*verdict).size()))
                   : tr("Another picture fits the same clues.");
    case Verdict::Kind::None:
        return countingContradiction(m_document.shownClues(), &m_document.picture().palette())
            .value_or(verdict->explanation);
    case Verdict::Kind::Undecided:
        return tr("It is not known whether the clues have exactly one solution.");
    }
    const std::array meanings{tr("One row or column at a time solves it."),
                              tr("Solvers have to try a cell and see where it leads."),
                              tr("Solvers would have to guess their way through.")};
    return meanings.at(static_cast<std::size_t>(verdict->logic));
}

} // namespace gridwright
