#include "widgets/nonogram/draw/fix_box.h"

#include "model/nonogram/editing/live_check.h"
#include "model/nonogram/editing/puzzle_document.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/metrics.h"
#include "widgets/controls/progress_row.h"
#include "widgets/controls/speech.h"
#include "widgets/grid/grid_view.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace gridwright {

namespace {

using FixState = LiveFixes::State;

const Preference<bool> offersFixes{"nonogram/liveFixes", true};
constexpr int thumbnailSide = 64;

int cellCountOf(const Repair &fix)
{
    return static_cast<int>(fix.changed.size() + fix.givens.size());
}

/// The picture after the fix, with a ring wherever it acts.
QIcon thumbnailOf(const Repair &fix, const Palette &palette)
{
    constexpr int side = 2 * thumbnailSide; // For screens of double scale.
    QPixmap pixmap(side, side);
    pixmap.fill(Qt::transparent);
    const QSize size = fix.picture.size();
    const double cellSize = 1.0 * side / std::max(size.width(), size.height());
    QRectF area({}, QSizeF(size) * cellSize);
    area.moveCenter({side / 2.0, side / 2.0});
    QPainter painter(&pixmap);
    painter.drawImage(area, pictureImage(fix.picture, palette));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(GhostLayer::frameColor, 3));
    std::vector<Cell> cells = fix.changed;
    std::ranges::transform(fix.givens, std::back_inserter(cells), &Given::cell);
    const double radius = std::max(4.0, 0.6 * cellSize);
    for (const Cell cell : cells)
        painter.drawEllipse(area.topLeft() + (QPointF(cell.point()) + QPointF(0.5, 0.5)) * cellSize, radius,
                            radius);
    return pixmap;
}

} // namespace

FixBox::FixBox(PuzzleDocument &document, GridView &view, QWidget *parent)
    : QWidget(parent), m_document(document), m_view(view), m_fixes(document, this),
      m_ghosts(view, document.picture()), m_alternatives(new QWidget), m_kinds(new QButtonGroup(this)),
      m_note(plainLabel()), m_button(new QPushButton)
{
    createActions();
    m_note->setObjectName("fixNote");
    markAsPrimary(m_button)->setObjectName("fixButton");
    m_button->setIcon(icon("repair"));
    m_button->setAutoDefault(true); // So that Enter presses it.
    m_button->setMinimumHeight(30);

    auto *row = new QHBoxLayout(m_alternatives);
    row->setContentsMargins({});
    row->setSpacing(spacing::narrow);
    for (const FixKind kind : fixKinds) {
        auto *button = new QToolButton;
        button->setObjectName(QString("fixKind%1").arg(static_cast<int>(kind)));
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize({thumbnailSide, thumbnailSide});
        // Equal thirds, which no translation can make wider than the panel.
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_kinds->addButton(button, static_cast<int>(kind));
        row->addWidget(button);
    }
    auto *progress = new ProgressRow(m_fixes.searcher());
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    for (QWidget *part : std::array<QWidget *, 4>{m_alternatives, m_button, m_note, progress})
        layout->addWidget(part);

    view.installEventFilter(this);
    connect(m_kinds, &QButtonGroup::idClicked, this,
            [this](int kind) { choose(static_cast<FixKind>(kind)); });
    connect(m_button, &QPushButton::clicked, this,
            [this] { (m_accept->isEnabled() ? m_accept : m_search)->trigger(); });
    connect(progress, &ProgressRow::cancelled, &m_fixes, &LiveFixes::dismiss);
    connect(&view.input(), &GridInput::escaped, &m_fixes, &LiveFixes::dismiss);
    connect(&view.input(), &GridInput::pointerChanged, this, &FixBox::showButton);
    connect(&document, &PuzzleDocument::puzzleChanged, this, [this] { m_chosen = FixKind::Smooth; });
    connect(&document.check(), &LiveCheck::changed, this, &FixBox::showButton);
    connect(&m_fixes, &LiveFixes::changed, this, &FixBox::refresh);
    refresh();
}

void FixBox::createActions()
{
    m_accept = makeAction(this, "acceptFix", tr("&Accept the Fix"), {}, "repair");
    m_accept->setShortcuts({QKeySequence(Qt::CTRL | Qt::Key_Enter), QKeySequence(Qt::CTRL | Qt::Key_Return)});
    connect(m_accept, &QAction::triggered, this, [this] {
        if (isAncestorOf(window()->focusWidget()))
            m_view.setFocus(); // This box is about to go.
        m_fixes.accept(m_chosen);
    });
    m_next = makeAction(this, "nextFix", tr("&Next Kind of Fix"), Qt::Key_F7);
    connect(m_next, &QAction::triggered, this,
            [this] { choose(fixKinds.at((static_cast<std::size_t>(m_chosen) + 1) % fixKinds.size())); });
    m_search = makeAction(this, "findFix", tr("&Find a Fix"), tr("Ctrl+R"));
    connect(m_search, &QAction::triggered, this, [this] { search(FixKind::Smooth); });
    m_searchGivens = makeAction(this, "findGivens", tr("Find Cells to &Give"), tr("Ctrl+G"));
    connect(m_searchGivens, &QAction::triggered, this, [this] { search(FixKind::GivenCells); });
    m_live = makeAction(this, "liveFixes", tr("Offer Fixes While Drawin&g"));
    bindToPreference(m_live, offersFixes);
    connect(m_live, &QAction::toggled, this, &FixBox::followLiveAction);
}

void FixBox::followLiveAction()
{
    m_fixes.setLive(m_live->isChecked() && m_view.isVisible());
}

void FixBox::search(FixKind kind)
{
    m_view.input().finishStroke();
    m_chosen = kind;
    if (kind == FixKind::GivenCells && m_fixes.fix(kind))
        choose(kind);
    else
        m_fixes.search(kind);
}

void FixBox::choose(FixKind kind)
{
    m_chosen = kind;
    refresh();
    if (const Repair *fix = m_fixes.fix(kind))
        m_view.ensureVisible(fix->givens.empty() ? fix->changed.front() : fix->givens.front().cell);
}

bool FixBox::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide)
        followLiveAction();
    if (event->type() != QEvent::KeyPress || !m_accept->isEnabled() || m_view.input().enterDrags())
        return false;
    const int key = static_cast<QKeyEvent *>(event)->key();
    if (key != Qt::Key_Return && key != Qt::Key_Enter)
        return false;
    m_view.input().setEnterDrags(false);
    m_accept->trigger();
    return true;
}

void FixBox::refresh()
{
    // Where the locks allow no change, giving cells is the fix that is left.
    if (m_fixes.state() == FixState::Locked)
        m_chosen = FixKind::GivenCells;
    const Repair *fix = m_fixes.fix(m_chosen);
    const bool hadFix = m_accept->isEnabled();
    m_accept->setEnabled(fix != nullptr);
    m_ghosts.setFix(fix);
    showAlternatives();
    showButton();
    m_note->setText(note());
    m_note->setVisible(!m_note->text().isEmpty());
    if (fix && !hadFix)
        announce(*this, m_button->text());
}

void FixBox::showAlternatives()
{
    const auto isFound = [this](FixKind kind) { return m_fixes.fix(kind) != nullptr; };
    const bool hasAny = std::ranges::any_of(fixKinds, isFound);
    m_next->setEnabled(hasAny);
    m_alternatives->setVisible(hasAny);
    const std::array names{tr("Smoothest"), tr("Fewest"), tr("Give away")};
    const std::array tips{tr("Changes that keep the outlines smooth"), tr("As few changes as could be found"),
                          tr("The picture stays as it is, and solvers are shown some cells from the start")};
    for (std::size_t index = 0; index < fixKinds.size() && hasAny; ++index) {
        const Repair *fix = m_fixes.fix(fixKinds[index]);
        QAbstractButton *button = m_kinds->button(static_cast<int>(index));
        button->setEnabled(fix != nullptr);
        button->setChecked(fixKinds[index] == m_chosen);
        button->setIcon(fix ? thumbnailOf(*fix, m_document.picture().palette()) : icon("waiting"));
        button->setText(names[index] + u'\n'
                        + (fix ? tr("%n cell(s)", nullptr, cellCountOf(*fix)) : QString()));
        button->setToolTip(tips[index]);
    }
}

void FixBox::showButton()
{
    const std::optional<Verdict> &verdict = m_document.check().verdict();
    const bool needsFix = !m_document.unsolved() && !(verdict && verdict->kind == Verdict::Kind::Unique);
    m_search->setEnabled(needsFix);
    m_searchGivens->setEnabled(needsFix);
    const Repair *fix = m_fixes.fix(m_chosen);
    const QKeySequence key = !fix                          ? m_search->shortcut()
                             : m_view.input().enterDrags() ? m_accept->shortcut()
                                                           : Qt::Key_Enter;
    const QString text = !fix ? (m_fixes.state() == FixState::NotFound ? tr("Keep Trying") : tr("Find a Fix"))
                         : fix->givens.empty() ? tr("Change %n cell(s)", nullptr, cellCountOf(*fix))
                                               : tr("Give %n cell(s)", nullptr, cellCountOf(*fix));
    m_button->setText(QString("%1  (%2)").arg(text, key.toString(QKeySequence::NativeText)));
}

QString FixBox::note() const
{
    const Repair *fix = m_fixes.fix(m_chosen);
    if (m_fixes.state() == FixState::Locked)
        return tr("The locked cells prevent every fix. Unlock some of them.");
    if (m_fixes.state() == FixState::Searching)
        return tr("Looking for a fix…");
    if (!fix)
        return m_fixes.state() == FixState::NotFound ? tr("No fix was found in time.") : QString();
    const QString meaning = fix->givens.empty()
                                ? tr("The small squares show what would change.")
                                : tr("Solvers would be shown the marked cells from the start.");
    return (meaning + u' ' + damageText(fix->damage)).trimmed();
}

} // namespace gridwright
