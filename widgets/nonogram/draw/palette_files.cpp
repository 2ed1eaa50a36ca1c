#include "widgets/nonogram/draw/palette_files.h"

#include "model/base/files.h"
#include "model/nonogram/editing/palette_file.h"
#include "model/nonogram/editing/puzzle_document.h"
#include "widgets/controls/controls.h"
#include "widgets/shell/banner.h"
#include "widgets/shell/file_dialogs.h"

#include <QDir>
#include <QFileInfo>
#include <QMenu>

namespace gridwright {

PaletteFiles::PaletteFiles(PuzzleDocument &document, Banner &banner, QMenu &menu)
    : QObject(&menu), m_document(document), m_banner(banner)
{
    QAction *loads = makeAction(this, "loadPalette", tr("&Load Palette…"));
    connect(loads, &QAction::triggered, this, [this, &menu] {
        chooseFileToOpen(menu.parentWidget(), tr("Load Palette"),
                         {tr("Palettes (*.gpl *.hex *.txt)"), tr("All files (*)")},
                         [this](const QString &path) { load(path); });
    });
    QAction *saves = makeAction(this, "savePalette", tr("&Save Palette…"));
    connect(saves, &QAction::triggered, this, [this, &menu] {
        chooseFileToSave(menu.parentWidget(), tr("Save Palette"),
                         {tr("GIMP palette (*.gpl)"), tr("Hex list (*.hex *.txt)")},
                         {tr("palette") + ".gpl", {}},
                         [this](const SaveTarget &target) { save(target.path); });
    });
    menu.addActions({makeSeparator(this), loads, saves});
}

void PaletteFiles::load(const QString &path)
{
    using Colors = Result<QList<NamedColor>>;
    m_loading.start(
        [path](const JobRunner::Context &) {
            constexpr qint64 mostBytes = 1 << 20;
            const Result<QByteArray> bytes = readFile(path, mostBytes);
            return bytes ? readPalette(*bytes) : Colors(bytes.error());
        },
        [this, path](const Colors &colors) {
            if (!colors) {
                m_banner.showMessage(Tone::Error, colors.error().describe(QDir::toNativeSeparators(path)));
                return;
            }
            Palette palette = m_document.picture().palette();
            if (const int leftOut = addColors(palette, *colors); leftOut > 0)
                m_banner.showMessage(
                    Tone::Warning,
                    tr("A puzzle has at most %1 inks, so %n colour(s) of the file could not be added.",
                       nullptr, leftOut)
                        .arg(limits::inks));
            else if (palette == m_document.picture().palette())
                m_banner.showMessage(Tone::Info, tr("The puzzle has all of these colours already."));
            m_document.changeColors(tr("Load Palette"), palette);
        });
}

void PaletteFiles::save(const QString &path)
{
    const QFileInfo file(path);
    const Palette &palette = m_document.picture().palette();
    const QByteArray bytes = file.suffix().toLower() == "gpl" ? gimpPalette(palette, file.completeBaseName())
                                                              : hexPalette(palette);
    m_saving.start([path, bytes](const JobRunner::Context &) { return writeFile(path, bytes); },
                   [this, path](const Result<> &written) {
                       if (!written)
                           m_banner.showMessage(Tone::Error,
                                                written.error().describe(QDir::toNativeSeparators(path)));
                   });
}

} // namespace gridwright
