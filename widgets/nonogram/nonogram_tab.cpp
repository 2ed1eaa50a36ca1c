#include "widgets/nonogram/nonogram_tab.h"

#include "model/nonogram/imaging/source_image.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/preferences.h"
#include "widgets/controls/speech.h"
#include "widgets/grid/grid_view.h"
#include "widgets/nonogram/draw/puzzle_clipboard.h"
#include "widgets/nonogram/draw/puzzle_editor.h"
#include "widgets/nonogram/draw/size_dialogs.h"
#include "widgets/nonogram/play/clues_dialog.h"
#include "widgets/nonogram/play/play_page.h"
#include "widgets/nonogram/publish/publish_dialog.h"
#include "widgets/nonogram/puzzle_saver.h"
#include "widgets/shell/banner.h"

#include <QActionGroup>
#include <QMenu>
#include <QStackedWidget>

namespace gridwright {

namespace {

const Preference<QSize> newPuzzleSize{"nonogram/newSize", {20, 20}};
const Preference<bool> showsInkLetters{"nonogram/inkLetters"};

QStringList patternsOf(const QStringList &extensions)
{
    QStringList patterns;
    for (const QString &extension : extensions)
        patterns.append("*." + extension);
    return patterns;
}

} // namespace

NonogramTab::NonogramTab(QWidget *parent)
    : EditorTab(parent), m_opener(new PuzzleOpener(*this)), m_pages(new QStackedWidget),
      m_editor(new PuzzleEditor(m_document, banner())),
      m_saver(new PuzzleSaver(*this, m_document, m_editor->check())),
      m_puzzleMenu(new QMenu(tr("&Puzzle"), this))
{
    m_pages->addWidget(m_editor);
    setContent(m_pages);
    createFileActions();
    createModeActions();
    createViewActions();

    connect(m_opener, &PuzzleOpener::opened, this, &NonogramTab::receive);
    connect(m_editor, &PuzzleEditor::statusChanged, this, &NonogramTab::updateStatus);
    connect(&m_document, &PuzzleDocument::changed, this, &NonogramTab::updateStatus);
    connect(&m_editor->check(), &LiveCheck::solved, this, &NonogramTab::explainSolution);
    setMode(PuzzleMode::Draw);
}

NonogramTab::~NonogramTab()
{
    // The pages look at the document, which would be gone by the time QWidget deletes them.
    m_editor->disconnect(this);
    m_document.disconnect(this);
    delete m_pages;
}

void NonogramTab::createFileActions()
{
    QAction *fromClues = makeAction(this, "newFromClues", tr("New from &Clues…"), tr("Ctrl+Shift+N"));
    connect(fromClues, &QAction::triggered, this, [this] {
        // Kept, so that no Escape or Cancel loses a hundred typed lines.
        if (auto *kept = findChild<CluesDialog *>()) {
            showDialog(kept);
            return;
        }
        auto *dialog = new CluesDialog(this);
        showDialog(dialog);
        connect(dialog, &QDialog::accepted, this, [this, dialog] {
            install({.source = {Source::Origin::Clipboard},
                     .housed = {dialog->puzzle()},
                     .request = {dialog->mode()}});
        });
    });
    QAction *toSolve = makeAction(this, "openToSolve", tr("Open to So&lve…"), tr("Ctrl+Shift+O"));
    connect(toSolve, &QAction::triggered, this, [this] {
        chooseFileToOpen(this, tr("Open to Solve"), openFilters(),
                         [this](const QString &path) { m_opener->openFile(path, PuzzleMode::Solve); });
    });
    QAction *image = makeAction(this, "importImage", tr("&Import Image…"), tr("Ctrl+I"), "image");
    connect(image, &QAction::triggered, this, [this] {
        const QString filter = tr("Images (%1)").arg(patternsOf(imageSuffixes()).join(u' '));
        chooseFileToOpen(this, tr("Import Image"), {filter, tr("All files (*)")},
                         [this](const QString &path) { m_opener->importFile(path); });
    });
    QAction *another = makeAction(this, "anotherPuzzle", tr("Another Pu&zzle of This Set…"));
    connect(another, &QAction::triggered, this,
            [this] { m_opener->openFile(m_document.location().path, mode()); });
    connect(&m_document, &Document::changed, another,
            [this, another] { another->setVisible(m_document.home().neighbourCount() > 0); });
    another->setVisible(false);
    m_openActions = {another, fromClues, toSolve, image};

    m_print = makeAction(this, "print", tr("&Print and Export…"), QKeySequence::Print, "print");
    connect(m_print, &QAction::triggered, this, &NonogramTab::print);
}

void NonogramTab::print()
{
    const Continuation startAfresh = [this] {
        delete findChild<PublishDialog *>();
        auto *dialog = new PublishDialog({m_document.puzzle()}, suggestedTarget().path, this);
        // A booklet is kept, so that its author can close it to mend a puzzle.
        connect(dialog, &QDialog::finished, dialog, [dialog] {
            if (dialog->puzzleCount() == 1)
                dialog->deleteLater();
        });
        connect(this, &EditorTab::opened, dialog, [this, dialog] { dialog->follow(m_document.puzzle()); });
        showDialog(dialog);
    };
    auto *kept = findChild<PublishDialog *>();
    if (!kept || kept->puzzleCount() == 1) {
        startAfresh();
        return;
    }
    ask(this, tr("Go on with the booklet of %n puzzle(s)?", nullptr, kept->puzzleCount()),
        tr("The open puzzle is brought up to date in it, or added."),
        {{tr("&Go On"), [this, kept] { kept->resume(m_document.puzzle()); }},
         {tr("Only This &Puzzle"), startAfresh, QMessageBox::DestructiveRole}});
}

void NonogramTab::createModeActions()
{
    m_draw = makeAction(this, "drawMode", tr("&Draw"), tr("Ctrl+E"), "pencil");
    m_solve = makeAction(this, "solveMode", tr("&Test-solve"), tr("Ctrl+T"), "media-play");
    auto *modes = new QActionGroup(this);
    for (QAction *action : {m_draw, m_solve}) {
        modes->addAction(action)->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, action] {
            if ((action == m_solve) != isSolving())
                setMode(action == m_solve ? PuzzleMode::Solve : PuzzleMode::Draw);
        });
    }
}

void NonogramTab::createViewActions()
{
    m_inkLetters = makeAction(this, "inkLetters", tr("In&k Letters"), tr("Ctrl+L"));
    keepChecked(m_inkLetters, showsInkLetters);
    connect(m_inkLetters, &QAction::toggled, this, [this](bool on) { gridView().setShowsInkLetters(on); });

    m_wholeClues = makeAction(this, "wholeClues", tr("&Clues of This Cell"), Qt::Key_C);
    connect(m_wholeClues, &QAction::triggered, this, [this] { gridView().showWholeClues(); });
}

QList<QAction *> NonogramTab::actionsBesidesSolving() const
{
    return findChildren<QAction *>(Qt::FindDirectChildrenOnly) + m_editor->findChildren<QAction *>();
}

bool NonogramTab::isSolving() const
{
    return m_play != nullptr;
}

PuzzleMode NonogramTab::mode() const
{
    return isSolving() ? PuzzleMode::Solve : PuzzleMode::Draw;
}

void NonogramTab::setMode(PuzzleMode mode)
{
    const bool solving = mode == PuzzleMode::Solve;
    // The last page saves its progress as it goes, before the next one reads it. Its going may move
    // the focus, but nothing is painted until the new one is there.
    delete std::exchange(m_play, nullptr);
    if (solving) {
        m_play = new PlayPage(m_document.puzzle());
        m_pages->setCurrentIndex(m_pages->addWidget(m_play));
    }
    gridView().setShowsInkLetters(m_inkLetters->isChecked());
    if (isVisible())
        gridView().setFocus();
    (solving ? m_solve : m_draw)->setChecked(true);

    m_puzzleMenu->clear();
    m_puzzleMenu->addActions({m_draw, m_solve});
    m_puzzleMenu->addSeparator();
    m_puzzleMenu->addActions(solving ? m_play->menuActions() : m_editor->puzzleActions());
    updateStatus();
    tellAboutPicture();
    emit modeChanged();
}

void NonogramTab::updateStatus()
{
    QString status = isSolving() ? tr("Test-solving leaves the design as it is.") : m_editor->status();
    if (const PuzzleHome &home = m_document.home(); home.neighbourCount() > 0) {
        status.prepend(
            tr("Puzzle %1 of %2").arg(home.file->origins[home.index].number).arg(home.neighbourCount() + 1)
            + " · ");
    }
    setStatus(status);
}

QUndoStack &NonogramTab::undoStack()
{
    return isSolving() ? m_play->undoStack() : m_document.undoStack();
}

ClueGridView &NonogramTab::gridView()
{
    return isSolving() ? m_play->gridView() : m_editor->view();
}

TabActions NonogramTab::tabActions()
{
    TabActions actions = isSolving() ? TabActions() : m_editor->tabActions();
    actions.open = m_openActions;
    actions.save = {m_print};
    actions.edit += m_editor->clipboard().clueActions();
    actions.view << m_inkLetters << m_wholeClues;
    actions.menus.append(m_puzzleMenu);
    actions.toolBar = {m_draw, m_solve};
    return actions;
}

QStringList NonogramTab::filePatterns() const
{
    QStringList extensions = imageSuffixes();
    for (const FormatInfo &info : allFormats())
        extensions += info.extensions;
    return patternsOf(extensions);
}

void NonogramTab::createNew()
{
    const QSize size = newPuzzleSize.value();
    auto *dialog = new SizeDialog(tr("New Puzzle"), size, SizeDialog::Proportions::Free, this);
    openDialog(dialog, [this, dialog] {
        newPuzzleSize.set(dialog->chosenSize());
        install({.housed = {Puzzle::fromPicture(Picture(dialog->chosenSize()))}});
    });
}

void NonogramTab::load(const Source &source)
{
    loadIn(mode(), source);
}

void NonogramTab::loadIn(PuzzleMode mode, const Source &source)
{
    m_opener->open(source, {mode});
}

bool NonogramTab::pasteInPlace(const QMimeData &mime)
{
    return !isSolving() && m_editor->clipboard().paste(mime);
}

void NonogramTab::importImage(const QImage &image)
{
    m_opener->importImage(image);
}

void NonogramTab::receive(const PuzzleOpener::Opened &opened)
{
    const bool holdsOwnWork = m_document.isModified() || !m_document.location().path.isEmpty();
    if (opened.tracing.isNull() || !holdsOwnWork || isSolving()) {
        install(opened);
        return;
    }
    // The image is not saved, so this is how a tracing goes on another day.
    ask(this, tr("Where should the image go?"), {},
        {{tr("Under a &New Picture"), [this, opened] { install(opened); }},
         {tr("Under &This Picture"), [this, image = opened.tracing] { m_document.setTracing(image); }}});
}

void NonogramTab::install(const PuzzleOpener::Opened &opened)
{
    const Continuation replace = [this, opened] {
        const Puzzle &puzzle = opened.housed.puzzle;
        m_disputedPicture.reset();
        m_untoldNote.reset();
        if (puzzle.disputedPicture) {
            m_disputedPicture = InkedPicture{*puzzle.disputedPicture, puzzle.palette};
            m_untoldNote.emplace();
        }
        m_document.open(opened.housed);
        m_document.setTracing(opened.tracing);
        m_editor->view().fitToWindow();
        setMode(opened.request.mode);
    };
    replaceDocument(
        opened.source, opened.warnings, replace,
        [this, request = opened.request](const Source &fresh) { m_opener->open(fresh, request); });
}

void NonogramTab::explainSolution()
{
    const Verdict::Kind kind = m_editor->check().verdict()->kind;
    if (kind == Verdict::Kind::Unique)
        return;
    m_untoldNote = kind == Verdict::Kind::Ambiguous
                       ? tr("These clues have several solutions. The picture shown is only one of them.")
                       : tr("The picture shown fits these clues, but it may not be the only one.");
    tellAboutPicture();
}

void NonogramTab::tellAboutPicture()
{
    if (isSolving() || !m_untoldNote)
        return;
    const QString text = (banner().text() + u'\n' + *std::exchange(m_untoldNote, std::nullopt)).trimmed();
    QList<Choice> choices;
    if (m_disputedPicture) {
        choices.append({tr("Use the file's picture"), [this] {
                            setMode(PuzzleMode::Draw);
                            const InkedPicture own = *std::exchange(m_disputedPicture, std::nullopt);
                            m_document.replacePicture(tr("Use the File's Picture"), own.picture, own.palette);
                        }});
    }
    // Empty if the file's warning was dismissed, and the offer with it.
    if (!text.isEmpty())
        banner().showMessage(Tone::Warning, text, choices);
}

QStringList NonogramTab::saveFilters() const
{
    return gridwright::saveFilters();
}

SaveTarget NonogramTab::suggestedTarget()
{
    return m_saver->targetIn(m_document.home().format);
}

void NonogramTab::saveTo(const SaveTarget &target, const Continuation &saved)
{
    // A player means their progress, and would get the solution written into a file of clues.
    const bool isOnDisk =
        !m_document.isModified() && FileStamp::of(target.path) == m_document.location().stamp;
    if (isSolving() && target.filter.isEmpty() && isOnDisk) {
        const QString note = tr("Your progress is saved as you go.");
        setStatus(note);
        announce(*this, note);
        if (saved)
            saved();
        return;
    }
    m_saver->saveTo(target, saved);
}

} // namespace gridwright
