#include "model/nonogram/editing/puzzle_document.h"

#include "model/nonogram/editing/live_check.h"
#include "model/nonogram/editing/page_reading.h"
#include "model/nonogram/editing/puzzle_commands.h"
#include "model/nonogram/editing/recovery_content.h"
#include "model/nonogram/editing/write_plan.h"

#include <QScopedValueRollback>

namespace gridwright {

namespace {

std::vector<Cell> cellsWith(const Mask &locks, CellValue bit)
{
    std::vector<Cell> cells;
    forEachCell(Difference::between(Mask(locks.size()), locks).area, [&](Cell cell) {
        if ((locks[cell] & bit) != 0)
            cells.push_back(cell);
    });
    return cells;
}

Givens givensAt(const std::vector<Cell> &cells, const Picture &picture)
{
    Givens givens;
    givens.reserve(cells.size());
    for (const Cell cell : cells)
        givens.push_back({cell, picture[cell]});
    return givens;
}

Picture withinInks(Picture cells, const Palette &palette)
{
    for (Ink &ink : cells.values())
        ink = std::min(ink, static_cast<Ink>(palette.inkCount()));
    return cells;
}

PuzzleContent contentOf(Puzzle puzzle, const QTransform &tracingPlace)
{
    PuzzleContent content{.picture = puzzle.picture.value_or(Picture(puzzle.size())),
                          .locks = painted(Mask(puzzle.size()), puzzle.lockedCells, LockModel::locked),
                          .palette = puzzle.palette,
                          .tracingPlace = tracingPlace};
    for (const Given given : puzzle.clues.givens)
        content.locks[given.cell] |= LockModel::given;
    if (!puzzle.picture) {
        auto &alone = content.state.emplace<CluesAlone>(CluesAlone{std::move(puzzle.clues)});
        if (puzzle.disputedPicture)
            alone.disputed = InkedPicture{*std::move(puzzle.disputedPicture), puzzle.palette};
    }
    return content;
}

} // namespace

PuzzleDocument::PuzzleDocument(Puzzle puzzle, TraceImage tracing, QObject *parent)
    : NonogramDocument(parent), m_picture(undoStack()), m_locks(undoStack()), m_metadata(puzzle.metadata),
      m_tracing(std::move(tracing))
{
    m_clues.follow(m_picture);
    connect(&m_picture, &CellModel::cellsChanged, this, [this] {
        if (!m_settingContent)
            emit puzzleChanged();
    });
    connect(&m_locks, &CellModel::cellsChanged, this, [this] {
        const std::vector<Cell> before =
            std::exchange(m_givenCells, cellsWith(m_locks.cells(), LockModel::given));
        if (before != m_givenCells && !m_settingContent)
            emit puzzleChanged();
    });
    connect(&m_picture, &CellModel::committing, this,
            [this](QUndoCommand *step) { new StartDrawing(*this, {}, step); });
    connect(&m_locks, &CellModel::committing, this,
            [this](QUndoCommand *step) { new PuzzleCommand(*this, {}, step); });
    connect(&undoStack(), &QUndoStack::indexChanged, this, [this] {
        if (std::exchange(m_hasStepRun, false) && &whole() != this)
            noteEdit();
    });
    setContent(contentOf(std::move(puzzle), m_tracing.place));
}

PuzzleDocument::~PuzzleDocument() = default;

LiveCheck &PuzzleDocument::check()
{
    if (!m_check) {
        m_check = std::make_unique<LiveCheck>(*this);
        connect(m_check.get(), &LiveCheck::changed, this, &Document::summaryChanged);
    }
    return *m_check;
}

std::vector<Cell> PuzzleDocument::lockedCells() const
{
    return cellsWith(m_locks.committedCells(), LockModel::locked);
}

Givens PuzzleDocument::givens() const
{
    return unsolved() ? unsolved()->clues.givens : givensAt(m_givenCells, m_picture.cells());
}

Clues PuzzleDocument::shownClues() const
{
    Clues shown = m_clues.clues();
    shown.givens = givens();
    return shown;
}

Puzzle PuzzleDocument::puzzle() const
{
    Puzzle puzzle{.clues = m_picture.hasStroke() ? cluesOf(m_picture.committedCells()) : m_clues.clues(),
                  .palette = m_picture.palette(),
                  .metadata = m_metadata,
                  .lockedCells = lockedCells()};
    if (unsolved())
        puzzle.clues = unsolved()->clues;
    else
        puzzle.clues.givens =
            givensAt(cellsWith(m_locks.committedCells(), LockModel::given), m_picture.committedCells());
    if (unsolved() || (cluesAlone() && m_found == SolutionOrigin::OneOfSeveral))
        puzzle.disputedPicture = disputedCells();
    else
        puzzle.picture = m_picture.committedCells();
    return puzzle;
}

std::optional<Picture> PuzzleDocument::disputedCells() const
{
    if (!cluesAlone() || !cluesAlone()->disputed)
        return std::nullopt;
    return withinInks(cluesAlone()->disputed->picture, m_picture.palette());
}

QStringList PuzzleDocument::unsavable() const
{
    if (!cluesAlone() || !cluesAlone()->aside || !cluesAlone()->aside->picture)
        return m_unreadLines;
    return m_unreadLines
           + QStringList{tr("the picture of “%1” from before its clues changed size").arg(displayName())};
}

void PuzzleDocument::showSolution(Picture solution, SolutionOrigin origin)
{
    Q_ASSERT(unsolved() && isSolution(solution, unsolved()->clues));
    m_found = origin;
    {
        // The verdict that brought the solution still holds.
        const QScopedValueRollback quiet(m_settingContent, true);
        m_picture.setCells(std::move(solution));
        m_clues.reset(cluesOf(m_picture.cells()), m_picture.palette()); // The locks hold the givens now.
    }
    emit unsolvedChanged();
    emit solutionShown();
}

void PuzzleDocument::replacePicture(const QString &undoText, Picture picture, const Palette &palette)
{
    const QSize size = picture.size();
    changeCells(undoText, {.picture = std::move(picture),
                           .locks = size == m_locks.cells().size() ? m_locks.committedCells() : Mask(size),
                           .palette = palette,
                           .tracingPlace = m_tracing.place});
}

void PuzzleDocument::setClues(const QString &undoText, const Clues &clues)
{
    if (clues == shownClues())
        return;
    // After an earlier retyping the author's picture is the one that came of it, unless these clues go back.
    std::optional<Picture> own = disputedCells();
    if (!cluesAlone() || (m_found == SolutionOrigin::NearUsersDrawing && !isSolution(*own, clues)))
        own = m_picture.committedCells();

    PuzzleContent changed = content();
    changed.found.reset();
    std::optional<SetAside> aside = cluesAlone() ? cluesAlone()->aside : std::nullopt;
    if (aside && aside->locks.size() == clues.size()) {
        own = aside->picture ? std::optional(withinInks(*aside->picture, changed.palette)) : std::nullopt;
        changed.locks = std::exchange(aside, std::nullopt)->locks;
    } else if (changed.locks.size() != clues.size()) {
        aside = aside.value_or(SetAside{own, changed.locks});
        own.reset();
        changed.locks = Mask(clues.size());
    }
    for (CellValue &lock : changed.locks.values())
        lock &= LockModel::locked;
    for (const Given given : clues.givens)
        changed.locks[given.cell] |= LockModel::given;
    if (own && isSolution(*own, clues)) {
        changed.state = Drawn();
        changed.picture = *own;
    } else {
        changed.state = CluesAlone{
            clues, own ? std::optional(InkedPicture{*own, changed.palette}) : std::nullopt, true, aside};
        changed.picture = Picture(clues.size());
    }
    undoStack().push(new ChangeContent(*this, undoText, std::move(changed)));
}

void PuzzleDocument::rearrange(const QString &undoText, const Rearrangement &rearrangement)
{
    const Picture &picture = m_picture.committedCells();
    changeCells(undoText, {.picture = rearrangement.cells(picture),
                           .locks = rearrangement.cells(m_locks.committedCells()),
                           .palette = m_picture.palette(),
                           .tracingPlace = m_tracing.image.isNull()
                                               ? m_tracing.place
                                               : m_tracing.place * rearrangement.plane(picture.size())});
}

void PuzzleDocument::transpose()
{
    PuzzleContent swapped = content();
    swapped.picture = transposed(swapped.picture);
    swapped.locks = transposed(swapped.locks);
    swapped.tracingPlace *= QTransform(0, 1, 1, 0, 0, 0);
    if (auto *alone = std::get_if<CluesAlone>(&swapped.state)) {
        alone->clues = transposed(Puzzle{.clues = alone->clues}).clues;
        alone->aside.reset();
        if (alone->disputed)
            alone->disputed->picture = transposed(alone->disputed->picture);
    }
    undoStack().push(new ChangeContent(*this, tr("Swap Rows and Columns"), std::move(swapped)));
}

void PuzzleDocument::changeColors(const QString &undoText, const Palette &palette)
{
    if (palette != m_picture.palette())
        undoStack().push(new ChangePalette(*this, undoText, palette));
}

void PuzzleDocument::setReading(std::shared_ptr<const PageReading> reading)
{
    m_reading = std::move(reading);
    m_cluesOfTakenMarks.reset();
}

CellGrid PuzzleDocument::takeReadMarks()
{
    if (!m_reading || std::exchange(m_cluesOfTakenMarks, shownClues()) == shownClues())
        return {};
    Marks marks = carriedOver(marksFromPage(m_reading->page), m_reading->page.puzzle(), puzzle());
    return hasMarks(marks) ? std::move(marks) : Marks();
}

void PuzzleDocument::setTracing(const QImage &image)
{
    undoStack().push(new ChangeTracing(
        *this, image.isNull() ? tr("Remove the Image") : tr("Add an Image to Trace"),
        {StoredImage(image), QTransform::fromScale(m_picture.cells().width(), m_picture.cells().height())}));
}

void PuzzleDocument::setText(MetadataField field, const QString &text)
{
    if (text != this->text(field))
        undoStack().push(new ChangeText(*this, field, text));
}

void PuzzleDocument::showText(MetadataField field, const QString &text)
{
    textOf(m_metadata, field) = text;
    emit metadataChanged();
}

SavePlanner PuzzleDocument::planIn(Format format, bool overwritesOwnFile)
{
    const bool isUnique = check().verdict() && check().verdict()->kind == Verdict::Kind::Unique;
    const bool replaces = overwritesOwnFile && format == storage().format;
    Puzzle snapshot = puzzle();
    const bool takesFound = !unsolved() && needsPicture(format, snapshot);
    if (takesFound)
        snapshot.picture = m_picture.committedCells();
    QStringList doubts = unsavable();
    // Only the window has a verdict at hand to tell these by.
    if (snapshot.picture && !isUnique && !formatInfo(format).holds(Feature::Cells))
        doubts << tr("which solution is yours, since the clues may have others");
    if (takesFound && !isUnique)
        doubts << tr("the warning that this picture may be only one of several solutions");
    return [format, doubts, now = std::make_shared<const Puzzle>(std::move(snapshot)),
            file = replaces ? storage().file : nullptr] {
        Result<SavePlan> plan = planWriting(format, {.members = {{now, 0}}, .original = file.get()});
        if (plan)
            plan->losses << doubts;
        return plan;
    };
}

Encoder PuzzleDocument::recoveryContent() const
{
    return [now = puzzle(), stored = storage()] { return puzzleRecovery(now, stored); };
}

Encoder PuzzleDocument::privateNotes() const
{
    return [notes = IndexedNotes{0, m_metadata.title, {m_tracing}}] { return writeNotes({notes}); };
}

Summary PuzzleDocument::summary()
{
    const std::optional<Verdict> &verdict = check().verdict();
    const Picture &cells = m_picture.committedCells();
    const Assessment known =
        verdict ? Assessment{.kind = verdict->kind, .logic = verdict->logic} : Assessment();
    Summary about = puzzleSummary(cells.size(), unsolved() || isBeingSolved() ? nullptr : &cells,
                                  m_picture.palette(), verdict ? &known : nullptr);
    about.name = displayName();
    about.modified = isModified();
    return about;
}

PuzzleContent PuzzleDocument::content() const
{
    return {
        m_state,        m_picture.committedCells(), m_found, m_locks.committedCells(), m_picture.palette(),
        m_tracing.place};
}

void PuzzleDocument::setContent(PuzzleContent content)
{
    {
        const QScopedValueRollback quiet(m_settingContent, true);
        const bool wasUnsolved = unsolved() != nullptr;
        m_state = std::move(content.state);
        m_found = content.found;
        m_locks.setCells(std::move(content.locks));
        // At no moment may a cell have an ink that the palette lacks.
        if (content.palette.inkCount() > m_picture.palette().inkCount())
            m_picture.setPalette(content.palette);
        m_picture.setCells(std::move(content.picture));
        m_picture.setPalette(content.palette);
        if (unsolved() || wasUnsolved)
            m_clues.reset(unsolved() ? unsolved()->clues : cluesOf(m_picture.cells()), content.palette);
    }
    m_tracing.place = content.tracingPlace;
    emit tracingChanged();
    emit unsolvedChanged();
    emit puzzleChanged();
}

void PuzzleDocument::changeCells(const QString &undoText, PuzzleContent changed)
{
    const Picture &picture = m_picture.committedCells();
    if (unsolved() || changed.picture.size() != picture.size()
        || changed.palette.inkCount() > m_picture.palette().inkCount()) {
        undoStack().push(new ChangeContent(*this, undoText, std::move(changed)));
    } else if (changed.picture != picture || changed.locks != m_locks.committedCells()
               || changed.palette != m_picture.palette() || changed.tracingPlace != m_tracing.place) {
        // Patches are far smaller than whole pictures. Fewer inks come last and, in undoing, go first.
        undoStack().beginMacro(undoText);
        m_picture.edit({}, std::move(changed.picture));
        m_locks.edit({}, std::move(changed.locks));
        changeColors({}, changed.palette);
        if (changed.tracingPlace != m_tracing.place)
            undoStack().push(new ChangeTracing(*this, {}, {m_tracing.image, changed.tracingPlace}));
        undoStack().endMacro();
    }
}

} // namespace gridwright
