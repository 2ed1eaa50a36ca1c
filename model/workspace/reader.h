#pragma once

#include "model/base/stop.h"
#include "model/workspace/document.h"
#include "model/workspace/note_store.h"

#include <memory>

namespace gridwright {

/// Makes the document for one thing that a source may mean.
struct DocumentFactory
{
    QString label; ///< Tells it from the others.
    Warnings warnings;
    /// Called once at most, on the workspace's thread.
    std::function<std::unique_ptr<Document>()> make;
    /// In place of `make`, for content that is no document as it stands: the game that can import it.
    QString importer;
    /// Whether the document is only made from the source, so that it has no file and is unsaved work.
    bool isDerived = false;
};

/// Reads files together with their private notes, on any thread.
struct SourceFiles
{
    qint64 (*sizeLimit)(const QString &path) = nullptr;
    NoteStore notes;

    Result<Source> read(const QString &path) const;
};

/// How the workspace, which knows neither game, turns bytes into documents. Both run on workers.
struct Reader
{
    /// The most bytes to take from this file.
    qint64 (*sizeLimit)(const QString &path) = nullptr;
    Result<QList<DocumentFactory>> (*read)(const Source &source, const Stop &stop) = nullptr;
};

} // namespace gridwright
