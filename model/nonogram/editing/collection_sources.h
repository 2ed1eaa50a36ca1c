#pragma once

#include "model/nonogram/editing/image_recipe.h"
#include "model/nonogram/formats/reading.h"
#include "model/workspace/reader.h"

/// Where a collection's puzzles come from.

namespace gridwright {

class Workspace;

/// Reads the content of the file at a path, as classifyAsNonogramsOrImage() does.
using PuzzleReader = Result<std::optional<FormatCandidates>> (*)(const QByteArray &bytes,
                                                                 const QString &path);

struct GatheredPuzzles
{
    CollectionMembers members;
    QStringList problems; ///< One "FILE:LINE: cause" each, for what was left out and for warnings.
};

/// Gives an untitled puzzle its file's name, and its `number` there unless that is 0.
void nameAfterFile(Puzzle &puzzle, const QString &path, int number);

/// The puzzles of one file, on any thread.
Result<CollectionMembers> membersIn(const Source &source, PuzzleReader read, QStringList &warnings,
                                    const Stop &stop, const ImageRecipe &recipe);
QByteArray imageHashOf(const Source &source);
/// Every puzzle of these files, and of the puzzle files in these folders, on any thread. An image gives the
/// nonogram that it shows, or else what the recipe makes of it. Untitled puzzles take their file's name.
GatheredPuzzles gatherPuzzles(const QStringList &paths, const SourceFiles &files, PuzzleReader read,
                              const Stop &stop, const Progress &progress, const ImageRecipe &recipe = {});
/// By their names, how many of those files are images and no puzzle files.
int imageCountIn(const QStringList &paths);

/// The open puzzles that belong to no collection, as they are now.
CollectionMembers openMembers(const Workspace &workspace);
/// For when the open puzzles have become a new collection. A puzzle without a file moves there, as nothing
/// could link the two copies.
void closeUnlinkedPuzzles(Workspace &workspace);

} // namespace gridwright
