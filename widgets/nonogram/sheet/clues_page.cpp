#include "widgets/nonogram/sheet/clues_page.h"

#include "model/nonogram/editing/puzzle_document.h"
#include "model/workspace/workspace.h"
#include "widgets/shell/banner.h"

#include <QFileInfo>

namespace gridwright {

CluesPage::CluesPage(CluesDocument &document, Workspace &workspace)
    : DocumentEditor(document), m_sheet(new ClueSheet(document))
{
    setContent(m_sheet);
    if (const std::optional<DoubtfulSource> &source = document.draft().source) {
        const Problem &doubt = source->doubt;
        banner().addMessage(
            Tone::Warning,
            doubt.line > 0
                ? tr("Check these clues against the file, at line %1: %2.").arg(doubt.line).arg(doubt.cause)
                : tr("Check these clues against the file: %1.").arg(doubt.cause));
    }
    connect(m_sheet, &ClueSheet::accepted, this, [&document, &workspace](const QString &mode) {
        auto made = std::make_unique<PuzzleDocument>(document.typed().puzzle());
        made->setMode(mode);
        made->setReading(document.reading());
        const QString name = made->metadata().title.isEmpty()
                                 ? QFileInfo(document.location().name).completeBaseName()
                                 : QString();
        workspace.add(std::move(made), Source::Origin::Pasted, {name});
        workspace.remove(document);
    });
}

} // namespace gridwright
