#include "model/nonogram/editing/puzzle_document.h"

#include "model/grid/value_command.h"

#include <QScopedValueRollback>

namespace gridwright {

namespace {

QString Metadata::*memberOf(PuzzleDocument::Field field)
{
    constexpr std::array members{&Metadata::title, &Metadata::author, &Metadata::copyright,
                                 &Metadata::license, &Metadata::description};
    return members.at(static_cast<std::size_t>(field));
}

} // namespace

PuzzleDocument::PuzzleDocument(QObject *parent)
    : Document(parent), m_picture(undoStack()), m_locks(undoStack())
{
    m_clues.follow(m_picture);
    connect(&m_picture, &CellModel::cellsChanged, this, [this] {
        if (!m_settingContent)
            emit puzzleChanged();
    });
    open({Puzzle::fromPicture(Picture({20, 20}))});
}

std::vector<Cell> PuzzleDocument::lockedCells() const
{
    std::vector<Cell> cells;
    const Mask &locks = m_locks.committedCells();
    const Mask none(locks.size());
    forEachCell(Difference::between(none, locks).area, [&](Cell cell) {
        if (locks[cell])
            cells.push_back(cell);
    });
    return cells;
}

Puzzle PuzzleDocument::withoutDerivedClues() const
{
    Puzzle puzzle{.palette = m_picture.palette(), .metadata = m_metadata, .lockedCells = lockedCells()};
    if (m_unsolved) {
        puzzle.clues = m_unsolved->clues;
        puzzle.disputedPicture = m_unsolved->disputedPicture;
    } else {
        puzzle.picture = m_picture.committedCells();
    }
    return puzzle;
}

Puzzle PuzzleDocument::puzzle() const
{
    Puzzle puzzle = withoutDerivedClues();
    if (puzzle.picture)
        puzzle.clues = m_picture.hasStroke() ? cluesOf(*puzzle.picture) : m_clues.clues();
    return puzzle;
}

void PuzzleDocument::setHome(PuzzleHome home)
{
    m_home = std::move(home);
    emit changed();
}

void PuzzleDocument::open(HousedPuzzle housed)
{
    Puzzle &puzzle = housed.puzzle;
    m_home = std::move(housed.home);
    m_metadata = puzzle.metadata;
    m_tracing = {};
    Content opened{.locks = painted(Mask(puzzle.size()), puzzle.lockedCells, 1), .palette = puzzle.palette};
    if (puzzle.picture) {
        opened.picture = std::move(*puzzle.picture);
    } else {
        opened.picture = Picture(puzzle.size());
        opened.unsolved = Unsolved{std::move(puzzle.clues), std::move(puzzle.disputedPicture)};
    }
    setContent(std::move(opened), &CellModel::reset);
    emit metadataChanged();
}

void PuzzleDocument::adoptSolution(Picture solution)
{
    Q_ASSERT(m_unsolved && cluesOf(solution) == m_unsolved->clues);
    m_unsolved.reset();
    {
        // The verdict that brought the solution still holds.
        const QScopedValueRollback quiet(m_settingContent, true);
        m_picture.setCells(std::move(solution));
    }
    emit unsolvedChanged();
}

void PuzzleDocument::replacePicture(const QString &undoText, Picture picture, const Palette &palette)
{
    const QSize size = picture.size();
    changeContent(undoText,
                  {std::move(picture), size == m_locks.cells().size() ? m_locks.committedCells() : Mask(size),
                   palette, std::nullopt, m_tracingPlace});
}

void PuzzleDocument::rearrange(const QString &undoText, const Rearrangement &rearrangement)
{
    Content changed = content();
    if (!m_tracing.isNull())
        changed.tracingPlace *= rearrangement.plane(changed.picture.size());
    changed.picture = rearrangement.cells(changed.picture);
    changed.locks = rearrangement.cells(changed.locks);
    changeContent(undoText, std::move(changed));
}

void PuzzleDocument::changeColors(const QString &undoText, const Palette &palette)
{
    if (palette != m_picture.palette()) {
        undoStack().push(
            new ValueCommand<Palette>(undoText, m_picture.palette(), palette,
                                      [this](const Palette &value) { m_picture.setPalette(value); }));
    }
}

void PuzzleDocument::setTracing(const QImage &image)
{
    m_tracing = image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    placeTracing(QTransform::fromScale(m_picture.cells().width(), m_picture.cells().height()));
}

void PuzzleDocument::placeTracing(const QTransform &place)
{
    m_tracingPlace = place;
    emit tracingChanged();
}

const QString &PuzzleDocument::text(Field field) const
{
    return m_metadata.*memberOf(field);
}

void PuzzleDocument::setText(Field field, const QString &text)
{
    if (text == this->text(field))
        return;
    const auto set = [this, field](const QString &value) {
        m_metadata.*memberOf(field) = value;
        emit metadataChanged();
    };
    undoStack().push(
        new ValueCommand<QString>(tr("Typing"), this->text(field), text, set, static_cast<int>(field)));
}

Encoder PuzzleDocument::recoveryContent() const
{
    // As XML, the clues are up to sixteen times as large as their picture.
    return [housed = HousedPuzzle{withoutDerivedClues(), m_home}] { return writeHousedPuzzle(housed); };
}

PuzzleDocument::Content PuzzleDocument::content() const
{
    return {m_picture.committedCells(), m_locks.committedCells(), m_picture.palette(), m_unsolved,
            m_tracingPlace};
}

void PuzzleDocument::setContent(Content content, void (CellModel::*placeCells)(CellGrid))
{
    {
        const QScopedValueRollback quiet(m_settingContent, true);
        const bool wasUnsolved = m_unsolved.has_value();
        m_unsolved = std::move(content.unsolved);
        m_locks.setCells(std::move(content.locks));
        // At no moment may a cell have an ink that the palette lacks.
        if (content.palette.inkCount() > m_picture.palette().inkCount())
            m_picture.setPalette(content.palette);
        (m_picture.*placeCells)(std::move(content.picture));
        m_picture.setPalette(content.palette);
        if (m_unsolved || wasUnsolved)
            m_clues.reset(m_unsolved ? m_unsolved->clues : cluesOf(m_picture.cells()), content.palette);
    }
    placeTracing(content.tracingPlace);
    emit unsolvedChanged();
    emit puzzleChanged();
}

void PuzzleDocument::changeContent(const QString &undoText, Content changed)
{
    Content current = content();
    if (current == changed)
        return;
    // Patches are far smaller than whole pictures. Fewer inks come last and, in undoing, go first.
    if (current.picture.size() == changed.picture.size() && !current.unsolved
        && changed.palette.inkCount() <= current.palette.inkCount()) {
        undoStack().beginMacro(undoText);
        m_picture.edit({}, std::move(changed.picture));
        m_locks.edit({}, std::move(changed.locks));
        changeColors({}, changed.palette);
        if (changed.tracingPlace != m_tracingPlace) {
            undoStack().push(
                new ValueCommand<QTransform>({}, m_tracingPlace, changed.tracingPlace,
                                             [this](const QTransform &place) { placeTracing(place); }));
        }
        undoStack().endMacro();
        return;
    }
    undoStack().push(new ValueCommand<Content>(undoText, std::move(current), std::move(changed),
                                               [this](const Content &value) { setContent(value); }));
}

} // namespace gridwright
