#include "widgets/nonogram/draw/verdict_panel.h"

#include "model/nonogram/editing/live_check.h"
#include "model/nonogram/editing/puzzle_document.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/preferences.h"
#include "widgets/nonogram/clues/clue_grid_view.h"
#include "widgets/nonogram/draw/difficulty_view.h"
#include "widgets/nonogram/draw/fixes_list.h"
#include "widgets/nonogram/draw/repair_box.h"
#include "widgets/nonogram/draw/verdict_card.h"

#include <QGridLayout>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace gridwright {

namespace {

const Preference<bool> marksProblems{"nonogram/markProblems", true};

QWidget *legendEntry(ProblemLayer::Mark mark)
{
    QPixmap sample(64, 64);
    sample.fill(Qt::white);
    {
        QPainter painter(&sample);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(4, 4);
        ProblemLayer::paintMark(painter, {0, 0, 15, 15}, mark);
    }
    auto *symbol = new IconLabel(16);
    symbol->setIcon(sample);
    auto *entry = new QWidget;
    auto *layout = new QHBoxLayout(entry);
    layout->setContentsMargins(2, 0, 0, 0);
    layout->addWidget(symbol);
    layout->addWidget(noteLabel(ProblemLayer::nameOf(mark)), 1);
    return entry;
}

void keepRoomWhileHidden(QWidget *widget)
{
    QSizePolicy policy = widget->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    widget->setSizePolicy(policy);
}

} // namespace

VerdictPanel::VerdictPanel(PuzzleDocument &document, LiveCheck &check, ClueGridView &view, QWidget *parent)
    : QWidget(parent), m_document(document), m_check(check), m_problems(view),
      m_otherSolution(view, document.picture()), m_fixes(new FixesList(document, view)),
      m_repair(new RepairBox(document, view)), m_findTypo(new QPushButton(tr("Find the Typo"))),
      m_difficulty(new DifficultyView(document, check, view))
{
    createActions();
    m_remedies = createRemedies();
    keepRoomWhileHidden(m_remedies);
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(new VerdictCard(document, check), 0, 0);
    // A repair or the way to a typo takes the place of the buttons.
    layout->addWidget(m_repair, 1, 0, Qt::AlignTop);
    layout->addWidget(m_findTypo, 1, 0, Qt::AlignTop);
    layout->addWidget(m_remedies, 1, 0);
    layout->addWidget(m_difficulty, 2, 0);

    connect(&check, &LiveCheck::changed, this, &VerdictPanel::refresh);
    connect(m_repair, &RepairBox::previewChanged, this, &VerdictPanel::previewChanged);
    m_findTypo->setObjectName("findTypo");
    connect(m_findTypo, &QPushButton::clicked, this, &VerdictPanel::typoWanted);
    connect(m_repair, &RepairBox::activeChanged, this, &VerdictPanel::refresh);
    connect(&document, &PuzzleDocument::puzzleChanged, this, [this] { m_showOther->setChecked(false); });
    refresh();
}

void VerdictPanel::createActions()
{
    m_markProblems = makeAction(this, "markProblems", tr("&Mark Problem Cells"), tr("Ctrl+M"));
    keepChecked(m_markProblems, marksProblems);
    connect(m_markProblems, &QAction::toggled, this, &VerdictPanel::refresh);

    m_showOther = makeAction(this, "showOther", tr("Show &Other Solution"), Qt::Key_F6, "eye");
    m_showOther->setIconText(tr("Other solution"));
    m_showOther->setCheckable(true);
    connect(m_showOther, &QAction::toggled, this, &VerdictPanel::showOtherSolution);

    m_showFixes = makeAction(this, "showFixes", tr("Best &Fixes"), Qt::Key_F7);
    m_showFixes->setIconText(tr("Best fixes"));
    m_showFixes->setCheckable(true);
    connect(m_showFixes, &QAction::toggled, this, &VerdictPanel::refresh);
    connect(m_showFixes, &QAction::toggled, m_fixes, &FixesList::focusIfKeyboardLeads);

    // Each would cover the other's marks.
    QAction *showMap = m_difficulty->toggleAction();
    for (const auto &pair : {std::pair(m_showFixes, showMap), std::pair(showMap, m_showFixes)})
        connect(pair.first, &QAction::triggered, this, [other = pair.second] { other->setChecked(false); });

    m_repairToLine =
        makeAction(this, "repair", tr("&Repair Until Line Logic Solves It"), tr("Ctrl+R"), "repair");
    m_repairToLine->setIconText(tr("Repair"));
    m_repairToUnique =
        makeAction(this, "repairToUnique", tr("Repair Until It Is &Unique"), tr("Ctrl+Shift+R"));
    m_repairByGivens = makeAction(this, "repairByGivens", tr("Repair by &Giving Cells"), tr("Ctrl+G"));
    for (const auto &entry : {std::pair(m_repairByGivens, RepairGoal::ByGivens),
                              std::pair(m_repairToLine, RepairGoal::LineSolvable),
                              std::pair(m_repairToUnique, RepairGoal::Unique)}) {
        connect(entry.first, &QAction::triggered, this, [this, goal = entry.second] {
            m_showOther->setChecked(false);
            m_repair->start(goal);
        });
    }
    m_puzzleActions = {m_showOther, m_showFixes, m_repairToLine, m_repairToUnique, m_repairByGivens};
    m_viewActions = {m_markProblems, m_difficulty->toggleAction()};
}

QWidget *VerdictPanel::createRemedies()
{
    QToolButton *repair = panelButton(m_repairToLine);
    auto *goals = new QMenu(repair);
    goals->addActions({m_repairToLine, m_repairToUnique, m_repairByGivens});
    repair->setMenu(goals);
    repair->setPopupMode(QToolButton::MenuButtonPopup);

    auto *remedies = new QWidget;
    auto *layout = new QGridLayout(remedies);
    layout->setContentsMargins({});
    for (int place = 0; QToolButton * button : {repair, panelButton(m_showFixes), panelButton(m_showOther),
                                                panelButton(m_difficulty->toggleAction())}) {
        // Equal halves, which no translation can make wider than the panel.
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        layout->addWidget(button, place / 2, place % 2);
        ++place;
    }
    layout->addWidget(m_fixes, 2, 0, 1, 2);
    m_legend = new QWidget;
    m_legend->hide();
    keepRoomWhileHidden(m_legend);
    auto *legend = new QVBoxLayout(m_legend);
    legend->setContentsMargins({});
    legend->addWidget(legendEntry(ProblemLayer::Mark::Differs));
    legend->addWidget(legendEntry(ProblemLayer::Mark::Open));
    layout->addWidget(m_legend, 3, 0, 1, 2);
    return remedies;
}

void VerdictPanel::refresh()
{
    const std::optional<Verdict> &verdict = m_check.verdict();
    const bool unique = verdict && verdict->kind == Verdict::Kind::Unique;
    const bool repairable = !m_document.unsolved() && !(unique && verdict->logic == Verdict::Logic::Line);
    const bool repairing = !m_repair->isHidden();
    m_showOther->setEnabled(verdict && verdict->kind == Verdict::Kind::Ambiguous && !repairing);
    m_showFixes->setEnabled(repairable || m_showFixes->isChecked());
    m_repairToLine->setEnabled(repairable);
    m_repairToUnique->setEnabled(repairable && !unique);
    m_repairByGivens->setEnabled(repairable);
    const bool hasTypo = verdict && verdict->kind == Verdict::Kind::None;
    m_findTypo->setVisible(hasTypo);
    m_remedies->setVisible(!repairing && !hasTypo);
    m_fixes->setVisible(m_showFixes->isChecked() && !m_document.unsolved());

    const bool otherMarks = repairing || m_showOther->isChecked() || (repairable && m_showFixes->isChecked());
    const bool marks = m_markProblems->isChecked() && !otherMarks;
    // While a check runs the legend stays as it was, or it would flicker.
    if (verdict || !marks || m_document.unsolved())
        m_legend->setVisible(marks && repairable);
    m_problems.setVerdict(verdict && marks ? &*verdict : nullptr);
}

void VerdictPanel::showOtherSolution(bool shown)
{
    const std::optional<Verdict> &verdict = m_check.verdict();
    if (shown && verdict && verdict->kind == Verdict::Kind::Ambiguous) {
        m_otherSolution.setOtherPicture(verdict->solutions.back());
    } else {
        m_otherSolution.setChanges({});
        m_showOther->setChecked(false);
    }
    refresh();
}

} // namespace gridwright
