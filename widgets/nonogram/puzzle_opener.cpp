#include "widgets/nonogram/puzzle_opener.h"

#include "model/formats/reading.h"
#include "model/imaging/source_image.h"
#include "widgets/common/editor_tab.h"
#include "widgets/exchange/import_dialog.h"
#include "widgets/exchange/puzzle_chooser.h"

#include <QFileInfo>

namespace gridwright {

PuzzleOpener::PuzzleOpener(EditorTab &tab) : QObject(&tab), m_tab(tab) {}

void PuzzleOpener::openFile(const QString &path, PuzzleMode mode)
{
    m_tab.readFile(path, [this, mode](const Source &source) { open(source, mode); });
}

void PuzzleOpener::open(const Source &source, PuzzleMode mode)
{
    if (source.origin == Source::Origin::Recovery) {
        recover(source);
        return;
    }
    m_tab.reader(tr("Reading the puzzle…"))
        .start(
            [source](const JobRunner::Context &) { return readPuzzles(source.bytes, source.location.path); },
            [this, source, mode](Result<PuzzleFile> file) {
                const QString &name = source.location.name;
                if (file)
                    choose(source, *std::move(file), mode);
                else if (isImage(source.bytes, name))
                    importSource(source);
                else
                    m_tab.showProblem(name, file.error());
            });
}

void PuzzleOpener::importFile(const QString &path)
{
    m_tab.readFile(path, [this](const Source &source) { importSource(source); });
}

void PuzzleOpener::importSource(const Source &source)
{
    const QString &name = source.location.name;
    runImport(new ImportDialog(source.bytes, name, &m_tab), QFileInfo(name).completeBaseName());
}

void PuzzleOpener::importImage(const QImage &image)
{
    runImport(new ImportDialog(image, &m_tab), {});
}

void PuzzleOpener::recover(const Source &source)
{
    m_tab.reader(tr("Reading the puzzle…"))
        .start([source](const JobRunner::Context &) { return readHousedPuzzle(source.bytes); },
               [this, source](Result<HousedPuzzle> housed) {
                   if (housed)
                       emit opened({source, *std::move(housed)});
                   else
                       m_tab.showProblem(source.location.name, housed.error());
               });
}

void PuzzleOpener::choose(const Source &source, PuzzleFile file, PuzzleMode mode)
{
    const auto shared = std::make_shared<const PuzzleFile>(std::move(file));
    const auto take = [this, source, shared, mode](int index) {
        Opened result{source, {shared->puzzles[index]}, shared->warnings, {}, mode};
        if (source.origin == Source::Origin::File && formatInfo(shared->format).writable)
            result.housed.home = PuzzleHome::in(shared, source.bytes, index);
        else
            result.source.location.path.clear();
        emit opened(result);
    };
    if (shared->puzzles.size() == 1) {
        take(0);
        return;
    }
    using Thumbnails = PuzzleChooser::Thumbnails;
    auto *chooser =
        new PuzzleChooser(shared->puzzles, source.location.name,
                          mode == PuzzleMode::Draw ? Thumbnails::Shown : Thumbnails::Hidden, &m_tab);
    openDialog(chooser, [chooser, take] { take(chooser->chosenIndex()); });
}

void PuzzleOpener::runImport(ImportDialog *dialog, const QString &name)
{
    // Like pasted text, the result exists nowhere else, and has no path that Save could overwrite.
    openDialog(dialog, [this, dialog, name] {
        emit opened(
            {{Source::Origin::Clipboard, {name}}, {dialog->outcome().puzzle}, {}, dialog->outcome().tracing});
    });
}

} // namespace gridwright
