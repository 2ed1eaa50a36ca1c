#include "widgets/nonogram/puzzle_page.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/speech.h"
#include "widgets/nonogram/draw/puzzle_clipboard.h"
#include "widgets/nonogram/draw/puzzle_editor.h"
#include "widgets/nonogram/play/play_page.h"
#include "widgets/nonogram/publish/publish_page.h"
#include "widgets/nonogram/sheet/puzzle_sheet.h"
#include "widgets/nonogram/swap_offer.h"
#include "widgets/shell/banner.h"

#include <QActionGroup>
#include <QMenu>
#include <QStackedWidget>

namespace gridwright {

namespace {

const Preference<bool> showsInkLetters{"nonogram/inkLetters"};

} // namespace

PuzzlePage::PuzzlePage(PuzzleDocument &document)
    : DocumentEditor(document), m_document(document), m_pages(new QStackedWidget),
      m_editor(new PuzzleEditor(document, banner())), m_puzzleMenu(new QMenu(tr("&Puzzle"), this))
{
    m_pages->addWidget(m_editor);
    setContent(m_pages);
    createActions();
    connect(m_editor, &PuzzleEditor::statusChanged, this, &PuzzlePage::updateStatus);
    connect(&document.check(), &LiveCheck::changed, this, &PuzzlePage::tellAboutPicture);
    connect(&document.check(), &LiveCheck::changed, this, &PuzzlePage::leadToSheet);
    connect(m_editor, &PuzzleEditor::typoWanted, this, &PuzzlePage::showSheet);
    connect(&document, &Document::changed, this, [this] {
        if (!m_sheet && !isPublishing() && m_document.isBeingSolved() != (m_play != nullptr))
            showMode();
    });
    connect(&document, &Document::edited, this, [this] {
        m_wasEdited = true;
        if (isPublishing()) {
            showPages();
        } else if (m_play) {
            leaveGame();
            showMode();
        }
    });
    offerSwap(banner(), document, [this] { m_swap->trigger(); });
    showMode();
}

PuzzlePage::~PuzzlePage()
{
    // The pages may still emit signals, and change the document, as they go.
    m_editor->disconnect(this);
    m_document.disconnect(this);
    m_document.check().disconnect(this);
    delete m_pages;
}

void PuzzlePage::createActions()
{
    m_draw = makeAction(this, "drawMode", tr("&Draw"), tr("Ctrl+E"), "pencil");
    m_solve = makeAction(this, "solveMode", tr("&Test-solve"), tr("Ctrl+T"), "media-play");
    auto *modes = new QActionGroup(this);
    for (QAction *action : {m_draw, m_solve}) {
        modes->addAction(action)->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, action] {
            finishStroke();
            m_document.setMode(action == m_solve ? solvingMode : QString());
            if (m_sheet || isPublishing())
                showMode();
        });
    }
    m_publishMode = modes->addAction(makePublishMode(this));
    connect(m_publishMode, &QAction::triggered, this, [this] {
        if (isPublishing())
            return;
        // A part stays in its mode, for when the user comes back to it.
        m_publishMode->setChecked(false);
        if (!m_sheet)
            (m_play ? m_solve : m_draw)->setChecked(true);
        emit publishWanted();
    });
    m_swap = makeAction(this, "swapAxes", tr("S&wap Rows and Columns"));
    connect(m_swap, &QAction::triggered, this, [this] {
        finishStroke();
        m_document.transpose();
    });
    m_inkLetters = makeAction(this, "inkLetters", tr("In&k Letters"), tr("Ctrl+L"));
    bindToPreference(m_inkLetters, showsInkLetters);
    connect(m_inkLetters, &QAction::toggled, this, [this](bool on) {
        if (gridView())
            gridView()->setShowsInkLetters(on);
    });
    m_wholeClues = makeAction(this, "wholeClues", tr("&Clues of This Cell"), Qt::Key_C);
    connect(m_wholeClues, &QAction::triggered, this, [this] {
        if (gridView() && gridView()->isVisible())
            gridView()->showWholeClues();
    });
}

void PuzzlePage::showMode()
{
    closePlayAndSheet();
    m_pages->setCurrentWidget(m_editor);
    if (m_document.isBeingSolved()) {
        m_play = new PlayPage(m_document.puzzle());
        resumeLeftGame();
        offerReadMarks();
        m_pages->setCurrentIndex(m_pages->addWidget(m_play));
    }
    gridView()->setShowsInkLetters(m_inkLetters->isChecked());
    if (isVisible())
        focusContent();
    followPage();
    tellAboutPicture();
    leadToSheet();
}

void PuzzlePage::closePlayAndSheet()
{
    // The page saves its progress as it goes. Its going may move the focus, but nothing is painted until the
    // next one is there.
    delete std::exchange(m_play, nullptr);
    if (PuzzleSheet *sheet = std::exchange(m_sheet, nullptr)) {
        m_document.setUnreadLines({});
        m_pages->removeWidget(sheet);
        sheet->deleteLater(); // One of its own buttons may have led here.
    }
}

void PuzzlePage::followPage()
{
    m_draw->setChecked(m_pages->currentWidget() == m_editor);
    m_solve->setChecked(m_play != nullptr);
    offerSolving();
    m_publishMode->setChecked(isPublishing());
    m_puzzleMenu->clear();
    m_puzzleMenu->addActions({m_draw, m_solve});
    if (!m_sheet)
        m_puzzleMenu->addAction(m_publishMode);
    if (gridView()) {
        m_puzzleMenu->addSeparator();
        m_puzzleMenu->addActions(m_play ? m_play->menuActions() : m_editor->puzzleActions() << m_swap);
    }
    updateStatus();
    emit modeChanged();
}

void PuzzlePage::offerSolving()
{
    m_solve->setEnabled(!m_sheet || m_sheet->sheet().isPlayable());
}

bool PuzzlePage::isPublishing() const
{
    return m_publish && m_pages->currentWidget() == m_publish;
}

void PuzzlePage::publish()
{
    if (isPublishing()) {
        m_publish->print();
        return;
    }
    showPages();
    closePlayAndSheet();
    focusContent();
    followPage();
}

void PuzzlePage::showPages()
{
    const auto puzzle = std::make_shared<const Puzzle>(m_document.puzzle());
    if (!m_publish) {
        m_published = new CollectionDocument({{puzzle}}, {}, nullptr);
        m_publish = new PublishPage(*m_published, m_document, banner());
        m_published->setParent(m_publish); // As the last child, it outlives the views.
        m_pages->addWidget(m_publish);
    } else {
        m_published->replace({}, {{0, {puzzle}}});
        m_published->undoStack().clear();
    }
    m_pages->setCurrentWidget(m_publish);
}

void PuzzlePage::leaveGame()
{
    m_leftGame = {m_play->session().puzzle(), m_play->session().firmMarks()};
}

// Progress is stored by the clues, so corrected ones have none, or that of an earlier go.
void PuzzlePage::resumeLeftGame()
{
    const auto left = std::exchange(m_leftGame, std::nullopt);
    PlaySession &session = m_play->session();
    if (!left || left->first.clues == session.puzzle().clues)
        return;
    if (const Marks marks = carriedOver(left->second, left->first, session.puzzle()); hasMarks(marks))
        session.takeMarks(tr("Keep the Marks"), marks);
}

// Progress from an earlier go at the same clues is never replaced unasked.
void PuzzlePage::offerReadMarks()
{
    const Marks marks = m_document.takeReadMarks();
    if (marks.isEmpty() || marks == m_play->session().marks().cells())
        return;
    const QString text = tr("Take the Marks from the Image");
    const Continuation take = [this, marks, text] {
        if (m_play && m_play->session().puzzle().size() == marks.size())
            m_play->session().takeMarks(text, marks);
    };
    if (m_play->session().hasBegun())
        banner().addMessage(Tone::Info, tr("These are your marks from last time."), {{text, take}});
    else
        take();
}

/// An author who retypes clues passes through some that have no solution, and is left to it.
void PuzzlePage::leadToSheet()
{
    const std::optional<Verdict> &verdict = m_document.check().verdict();
    if (!verdict)
        return;
    const bool isAsOpened = !std::exchange(m_hadVerdict, true) && !m_wasEdited;
    if (verdict->kind == Verdict::Kind::None && (m_play || isAsOpened) && !isPublishing())
        showSheet();
}

void PuzzlePage::showSheet()
{
    if (m_sheet)
        return;
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    m_sheet = new PuzzleSheet(m_document);
    m_pages->setCurrentIndex(m_pages->addWidget(m_sheet));
    connect(&m_sheet->sheet(), &ClueSheet::accepted, this,
            [this](const QString &mode) { (mode.isEmpty() ? m_draw : m_solve)->trigger(); });
    connect(&m_sheet->sheet(), &ClueSheet::reviewed, this, &PuzzlePage::offerSolving);
    if (m_play)
        leaveGame();
    const std::unique_ptr<PlayPage> unplayable(std::exchange(m_play, nullptr));
    if (hadFocus)
        focusContent();
    followPage();
}

void PuzzlePage::focusContent()
{
    if (m_sheet)
        m_sheet->sheet().focusClues();
    else if (isPublishing())
        m_publish->focusSettings();
    else
        DocumentEditor::focusContent();
}

bool PuzzlePage::isWorking() const
{
    return m_publish && m_publish->isWriting();
}

void PuzzlePage::finishStroke()
{
    if (m_sheet)
        m_sheet->commit();
    else
        DocumentEditor::finishStroke();
}

void PuzzlePage::updateStatus()
{
    setStatus(m_sheet || isPublishing() ? QString()
              : m_play                  ? tr("Your marks do not change the puzzle.")
                                        : m_editor->status());
}

QUndoStack &PuzzlePage::undoStack()
{
    if (isPublishing())
        return m_published->undoStack();
    return m_sheet ? m_sheet->undoStack() : m_play ? m_play->undoStack() : m_document.undoStack();
}

ClueGridView *PuzzlePage::gridView()
{
    return m_sheet || isPublishing() ? nullptr : m_play ? &m_play->gridView() : &m_editor->view();
}

TabActions PuzzlePage::tabActions()
{
    const QList<QAction *> modes{m_draw, m_solve, m_publishMode};
    if (isPublishing())
        return {.save = {m_publish->exportMenu()}, .menus = {m_puzzleMenu}, .toolBar = modes};
    if (m_sheet)
        return {.edit = m_sheet->sheet().actions(), .menus = {m_puzzleMenu}, .toolBar = modes};
    TabActions actions = m_play ? TabActions() : m_editor->tabActions();
    actions.edit += m_editor->clipboard().clueActions();
    actions.view << m_inkLetters << m_wholeClues;
    actions.menus.append(m_puzzleMenu);
    actions.toolBar = modes;
    return actions;
}

bool PuzzlePage::pasteInPlace(const QMimeData &mime)
{
    return m_sheet ? m_sheet->sheet().paste(mime)
                   : !m_play && !isPublishing() && m_editor->clipboard().paste(mime);
}

// A player means their progress, and would get the solution written into a file of clues.
bool PuzzlePage::answerSave()
{
    const Document &whole = m_document.whole();
    const Location &location = whole.location();
    if (!m_play || whole.isModified() || location.path.isEmpty()
        || FileStamp::of(location.path) != location.stamp)
        return false;
    const QString note = tr("Your progress is saved as you go.");
    setStatus(note);
    announce(*this, note);
    return true;
}

bool PuzzlePage::isReplaceable()
{
    if (m_sheet)
        return m_sheet->undoStack().count() == 0;
    return !m_wasEdited && !m_publish && (!m_play || m_play->undoStack().count() == 0)
           && m_editor->view().fitsWindow() && gridView()->fitsWindow();
}

/// Where the picture is not the file's own. It gives the picture away, so a player is not told.
void PuzzlePage::tellAboutPicture()
{
    const std::optional<Verdict> &verdict = m_document.check().verdict();
    const bool isInDoubt =
        verdict && m_document.showsFoundPicture() && verdict->kind != Verdict::Kind::Unique;
    if (verdict && !isInDoubt)
        banner().revise(std::exchange(m_doubt, {}), tr("The verdict now applies to the picture shown."));
    if (m_play || m_sheet || !verdict || std::exchange(m_toldAboutPicture, true))
        return;
    QStringList lines;
    if (isInDoubt) {
        m_doubt = verdict->kind == Verdict::Kind::Ambiguous
                      ? tr("These clues have several solutions. The picture shown is only one of them.")
                      : tr("The picture shown fits these clues, but it may not be the only one.");
        lines << m_doubt;
    }
    QList<Choice> choices;
    if (const CluesAlone *alone = m_document.cluesAlone(); alone && alone->disputed) {
        choices.append({tr("Use the File's Picture"), [this, own = *alone->disputed] {
                            m_draw->trigger();
                            m_document.replacePicture(tr("Use the File's Picture"), own.picture, own.palette);
                        }});
        if (banner().text().isEmpty())
            lines << tr("The file's own picture disagrees with these clues.");
    }
    // "Keep Checking" may still find a picture.
    m_toldAboutPicture = !m_document.unsolved() || !choices.isEmpty();
    if (!lines.isEmpty() || !choices.isEmpty())
        banner().addMessage(Tone::Warning, lines.join(u'\n'), choices);
}

} // namespace gridwright
