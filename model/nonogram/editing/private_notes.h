#pragma once

#include "model/nonogram/puzzle/puzzle.h"
#include "model/workspace/source.h"

#include <QTransform>

#include <map>
#include <memory>

/// What Gridwright remembers about a puzzle, but keeps out of its file; see docs/stored-files.md.

namespace gridwright {

/// An image that is decoded when it is first shown, and encoded when it is first stored. Copies share that
/// work, on any thread.
class StoredImage
{
public:
    StoredImage() = default;
    explicit StoredImage(const QImage &image);
    explicit StoredImage(const QByteArray &png);

    bool isNull() const { return !m_forms; }
    QImage image() const;
    QByteArray png() const;
    bool operator==(const StoredImage &) const = default;

private:
    struct Forms;
    std::shared_ptr<Forms> m_forms;
};

/// An image that lies under the cells.
struct TraceImage
{
    StoredImage image;
    QTransform place; ///< From the unit square to the image's place, in cells.

    bool operator==(const TraceImage &) const = default;
};

/// The file that a puzzle of a collection was added from, as it was then.
struct SourceLink
{
    QString path;
    FileStamp stamp;
    int index = 0;          ///< Among the file's puzzles.
    QByteArray fingerprint; ///< See fingerprintOf().
    Metadata metadata;
    QByteArray imageHash; ///< If the file is an image, which takes long to convert again.
};

/// Stands for all of a puzzle but its metadata. It is stored, so it must never change.
QByteArray fingerprintOf(const Puzzle &puzzle);

struct PuzzleNotes
{
    TraceImage tracing;
    std::optional<SourceLink> link;
    QString imagePath;  ///< Of the image that it was made from, if it was.
    QString imageStyle; ///< The idOf() the style in which it was drawn from that. Empty once it is edited.
};

/// The title finds the puzzle again, if another program has reordered its set.
struct IndexedNotes
{
    int index = 0;
    QString title;
    PuzzleNotes notes;
};

/// Empty if there is nothing to keep.
QByteArray writeNotes(const QList<IndexedNotes> &puzzles);
/// By their place in `titles`, the notes of the puzzles that have some.
std::map<int, PuzzleNotes> readNotes(const QByteArray &bytes, const QStringList &titles);

} // namespace gridwright
