#pragma once

#include "model/nonogram/editing/puzzle_home.h"
#include "model/nonogram/formats/reading.h"
#include "widgets/nonogram/play/puzzle_mode.h"

#include <QImage>
#include <QObject>

namespace gridwright {

class EditorTab;
class ImportDialog;

/// Turns what the user opens into one puzzle: reads it in the background, has them choose from a set,
/// and takes images through the import dialog.
class PuzzleOpener : public QObject
{
    Q_OBJECT

public:
    struct Request
    {
        PuzzleMode mode = PuzzleMode::Draw;
        std::optional<int> index; ///< In a set, if the user has chosen already.
    };

    struct Opened
    {
        Source source; ///< Its location has no path, if Save must not write there.
        HousedPuzzle housed;
        Warnings warnings;
        QImage tracing;
        Request request; ///< What would open this again.
    };

    explicit PuzzleOpener(EditorTab &tab);

    void open(const Source &source, Request request);
    void openFile(const QString &path, PuzzleMode mode);
    /// Opens the import dialog even for the image formats that are puzzle files too.
    void importFile(const QString &path);
    void importImage(const QImage &image);

signals:
    void opened(const gridwright::PuzzleOpener::Opened &opened);

private:
    void recover(const Source &source);
    void chooseReading(const Source &source, Readings readings, Request request);
    void choosePuzzle(const Source &source, const std::shared_ptr<const PuzzleFile> &file, Request request);
    void importSource(const Source &source);
    void runImport(ImportDialog *dialog, const QString &name);

    EditorTab &m_tab;
};

} // namespace gridwright
