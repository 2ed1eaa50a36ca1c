#pragma once

#include "model/nonogram/editing/puzzle_home.h"
#include "model/nonogram/editing/rearrangement.h"
#include "model/nonogram/puzzle/clue_model.h"
#include "model/nonogram/puzzle/picture_model.h"

namespace gridwright {

/// The cells that repair must leave alone: 1 is locked.
class LockModel : public CellModel
{
    Q_OBJECT

public:
    using CellModel::CellModel;

    QColor color(CellValue value) const override { return value ? Qt::darkGray : Qt::transparent; }
    QString valueName(CellValue value) const override { return value ? tr("Locked") : QString(); }
};

/// The nonogram being edited. Every change but open(), adoptSolution() and setTracing() is an undo step.
class PuzzleDocument : public Document
{
    Q_OBJECT

public:
    /// Clues that have no picture yet. While there are some, the picture is blank and takes no edits.
    struct Unsolved
    {
        Clues clues;
        std::optional<Picture> disputedPicture;

        bool operator==(const Unsolved &) const = default;
    };

    enum class Field { Title, Author, Copyright, License, Description };

    explicit PuzzleDocument(QObject *parent = nullptr);

    PictureModel &picture() { return m_picture; }
    const PictureModel &picture() const { return m_picture; }
    LockModel &locks() { return m_locks; }
    const ClueModel &clues() const { return m_clues; }
    const Metadata &metadata() const { return m_metadata; }
    const std::optional<Unsolved> &unsolved() const { return m_unsolved; }
    std::vector<Cell> lockedCells() const;
    /// A snapshot, without any open stroke.
    Puzzle puzzle() const;

    const PuzzleHome &home() const { return m_home; }
    void setHome(PuzzleHome home);

    /// Replaces everything; setOpened() must follow.
    void open(HousedPuzzle housed);
    /// Shows a solution of the unsolved clues. It is no edit: the puzzle stays the same.
    void adoptSolution(Picture solution);
    /// Takes any picture with its palette, and gives up unsolved clues for it.
    void replacePicture(const QString &undoText, Picture picture, const Palette &palette);

    /// Moves the cells of the picture, and their locks and the image to trace with them. The size may change.
    void rearrange(const QString &undoText, const Rearrangement &rearrangement);
    /// The palette must still have every ink of the picture.
    void changeColors(const QString &undoText, const Palette &palette);

    /// An image that lies under the cells, and is not saved. May be null.
    const QImage &tracing() const { return m_tracing; }
    /// From the unit square to the image's place, in cells.
    const QTransform &tracingPlace() const { return m_tracingPlace; }
    /// Lays `image` under the whole picture.
    void setTracing(const QImage &image);

    const QString &text(Field field) const;
    /// Consecutive changes of one field are one undo step.
    void setText(Field field, const QString &text);

    QString kind() const override { return QStringLiteral("nonogram"); }
    Encoder recoveryContent() const override;

signals:
    /// The picture or the unsolved clues changed, also during a stroke.
    void puzzleChanged();
    void unsolvedChanged();
    void metadataChanged();
    void tracingChanged();

private:
    /// What changes together when the size or the meaning of the cells does.
    struct Content
    {
        Picture picture;
        Mask locks;
        Palette palette;
        std::optional<Unsolved> unsolved;
        QTransform tracingPlace;

        bool operator==(const Content &) const = default;
    };

    Puzzle withoutDerivedClues() const;
    Content content() const;
    /// `placeCells` is CellModel::setCells() or CellModel::reset().
    void setContent(Content content, void (CellModel::*placeCells)(CellGrid) = &CellModel::setCells);
    void placeTracing(const QTransform &place);
    void changeContent(const QString &undoText, Content changed);

    PictureModel m_picture;
    LockModel m_locks;
    ClueModel m_clues;
    Metadata m_metadata;
    std::optional<Unsolved> m_unsolved;
    PuzzleHome m_home;
    QImage m_tracing;
    QTransform m_tracingPlace;
    bool m_settingContent = false;
};

} // namespace gridwright
