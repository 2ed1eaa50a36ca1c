#pragma once

#include "model/nonogram/editing/metadata_field.h"
#include "model/nonogram/editing/nonogram_document.h"
#include "model/nonogram/editing/private_notes.h"
#include "model/nonogram/editing/puzzle_content.h"
#include "model/nonogram/editing/rearrangement.h"
#include "model/nonogram/puzzle/clue_model.h"
#include "model/nonogram/puzzle/picture_model.h"

namespace gridwright {

/// The cells that repair must leave alone: those that are locked, and those that are given.
class LockModel : public CellModel
{
    Q_OBJECT

public:
    /// Bits, since a cell can be both.
    static constexpr CellValue locked = 1;
    static constexpr CellValue given = 2;

    using CellModel::CellModel;

    QColor color(CellValue value) const override { return value ? Qt::darkGray : Qt::transparent; }
    QString valueName(CellValue value) const override
    {
        return QStringList{{}, tr("Locked"), tr("Given"), tr("Locked") + ", " + tr("Given")}.value(value);
    }
};

class LiveCheck;
struct PageReading;

/// A nonogram, alone or as a part of a collection: a PuzzleState, and the models that show it. Only the steps
/// in puzzle_commands.h and strokes change the puzzle.
class PuzzleDocument : public NonogramDocument
{
    Q_OBJECT

public:
    explicit PuzzleDocument(Puzzle puzzle = Puzzle::fromPicture(Picture({20, 20})), TraceImage tracing = {},
                            QObject *parent = nullptr);
    ~PuzzleDocument() override;

    PictureModel &picture() { return m_picture; }
    const PictureModel &picture() const { return m_picture; }
    LockModel &locks() { return m_locks; }
    /// The runs, for views. shownClues() has the givens too.
    const ClueModel &clues() const { return m_clues; }
    const Metadata &metadata() const { return m_metadata; }
    /// Null for a drawn puzzle.
    const CluesAlone *cluesAlone() const { return std::get_if<CluesAlone>(&m_state); }
    /// Null unless the clues still lack a picture. Until they have one, the cells are blank and take no
    /// edits.
    const CluesAlone *unsolved() const { return m_found ? nullptr : cluesAlone(); }
    bool showsFoundPicture() const { return m_found && cluesAlone(); }
    /// The picture that disagrees with the clues, within the inks that there are now.
    std::optional<Picture> disputedCells() const;
    /// What no file can hold: a picture of another size than the clues, and lines that are not clues.
    QStringList unsavable() const;
    /// Those on the clue sheet, worded as losses.
    void setUnreadLines(const QStringList &losses) { m_unreadLines = losses; }
    std::vector<Cell> lockedCells() const;
    /// As they are shown, so with any open stroke.
    Givens givens() const;
    Clues shownClues() const;
    /// A snapshot, without any open stroke. A found picture is left out if it is one of several.
    Puzzle puzzle() const;

    /// Starts with the first call.
    LiveCheck &check();

    /// Shows a solution of the unsolved clues. It is derived from them, so this is no edit.
    void showSolution(Picture solution, SolutionOrigin origin);
    /// Takes any picture with its palette, and gives up unsolved clues for it.
    void replacePicture(const QString &undoText, Picture picture, const Palette &palette);

    /// Takes other clues, whose picture is then looked for. Another size sets the locks and the old picture
    /// aside.
    void setClues(const QString &undoText, const Clues &clues);
    /// Moves the cells of the picture, and their locks and the image to trace with them. The size may change.
    void rearrange(const QString &undoText, const Rearrangement &rearrangement);
    /// Swaps rows and columns, also those of unsolved clues.
    void transpose();
    /// The palette must still have every ink of the picture.
    void changeColors(const QString &undoText, const Palette &palette);

    const TraceImage &tracing() const { return m_tracing; }
    /// Lays `image` under the whole picture; a null image removes it.
    void setTracing(const QImage &image);

    /// The image that the clues were read from, or null. It is never saved.
    const std::shared_ptr<const PageReading> &reading() const { return m_reading; }
    void setReading(std::shared_ptr<const PageReading> reading);
    /// The player's marks in that image, once for each version of the clues. Empty if there are none that
    /// fit.
    CellGrid takeReadMarks();

    const QString &text(MetadataField field) const { return textOf(m_metadata, field); }
    /// Consecutive changes of one field are one undo step.
    void setText(MetadataField field, const QString &text);
    /// For the step that holds the change.
    void showText(MetadataField field, const QString &text);

    QString kind() const override { return QStringLiteral("nonogram"); }
    Encoder recoveryContent() const override;
    Encoder privateNotes() const override;
    Summary summary() override;

signals:
    /// The picture, the givens or the unsolved clues changed, also during a stroke.
    void puzzleChanged();
    void unsolvedChanged();
    void solutionShown();
    void metadataChanged();
    void tracingChanged();

protected:
    QString title() const override { return m_metadata.title; }
    SavePlanner planIn(Format format, bool overwritesOwnFile) override;

private:
    friend class ChangeContent;
    friend class ChangeTracing;
    friend class PuzzleCommand;
    friend class StartDrawing;

    PuzzleContent content() const;
    void setContent(PuzzleContent content);
    /// One undo step, unless nothing changes. Cells that differ from a found picture are drawn.
    void changeCells(const QString &undoText, PuzzleContent changed);

    PuzzleState m_state;
    std::optional<SolutionOrigin> m_found; ///< Of the cells, while they show a solution of clues alone.
    PictureModel m_picture;
    LockModel m_locks;
    ClueModel m_clues;
    Metadata m_metadata;
    std::vector<Cell> m_givenCells; ///< Those of `m_locks`, kept so that a stroke need not look for them.
    QStringList m_unreadLines;
    TraceImage m_tracing;
    std::shared_ptr<const PageReading> m_reading;
    std::optional<Clues> m_cluesOfTakenMarks;
    std::unique_ptr<LiveCheck> m_check;
    bool m_hasStepRun = false; ///< Whether one of its own steps is moving the history.
    bool m_settingContent = false;
};

} // namespace gridwright
