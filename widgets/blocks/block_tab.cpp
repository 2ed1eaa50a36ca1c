#include "widgets/blocks/block_tab.h"

#include "widgets/blocks/board_editor.h"
#include "widgets/blocks/debug/program_editor.h"
#include "widgets/blocks/edit/generate_dialog.h"
#include "widgets/controls/metrics.h"
#include "widgets/controls/progress_row.h"
#include "widgets/shell/manual_dialog.h"
#include "widgets/shell/question.h"

#include <QBoxLayout>

namespace gridwright {

BlockTab::BlockTab(Workspace &workspace) : GameTab(workspace, blockGame), m_exporter(*new JobRunner(this))
{
    setManualPage(*this, "block-game.md");
    auto *progress = new ProgressRow(m_exporter);
    progress->setText(tr("Writing the trace…"));
    progress->setContentsMargins(spacing::aroundBar);
    layout()->addWidget(progress);
    connect(&workspace, &Workspace::currentChanged, this, [this](Document *document) {
        if (auto *board = qobject_cast<BoardDocument *>(document))
            m_lastBoard = board;
        else if (auto *program = qobject_cast<ProgramDocument *>(document))
            m_lastProgram = program;
    });
    fillIfEmpty();
}

QStringList BlockTab::filePatterns() const
{
    QStringList patterns{"*.txt", "*.in"};
    for (const QString &suffix : sourceSuffixes())
        patterns << "*." + suffix;
    return patterns;
}

std::vector<std::unique_ptr<Document>> BlockTab::blankDocuments() const
{
    std::vector<std::unique_ptr<Document>> documents;
    documents.push_back(std::make_unique<BoardDocument>());
    documents.push_back(std::make_unique<ProgramDocument>());
    return documents;
}

DocumentEditor *BlockTab::createEditor(Document &document)
{
    if (auto *program = qobject_cast<ProgramDocument *>(&document)) {
        auto *editor = new ProgramEditor(*program, workspace());
        connect(editor, &ProgramEditor::boardWanted, this, &BlockTab::showBoard);
        return editor;
    }
    auto *editor = new BoardEditor(static_cast<BoardDocument &>(document), workspace(), m_exporter);
    connect(editor, &BoardEditor::debugWanted, this, &BlockTab::showProgram);
    return editor;
}

void BlockTab::createNew()
{
    const Board last = m_lastBoard ? m_lastBoard->board() : BoardDocument().board();
    auto *dialog = new GenerateDialog(tr("New Board"), last, this);
    openDialog(dialog, [this, dialog] {
        auto document = std::make_unique<BoardDocument>(dialog->board());
        document->setMode(modeName(BlockMode::Edit));
        workspace().add(std::move(document), Source::Origin::New);
    });
}

void BlockTab::showProgram()
{
    if (workspace().documents().contains(m_lastProgram))
        workspace().present(*m_lastProgram);
    else
        workspace().add(std::make_unique<ProgramDocument>(), Source::Origin::Generated);
}

void BlockTab::showBoard(BlockMode mode)
{
    if (!workspace().documents().contains(m_lastBoard)) {
        workspace().openFiles({":/examples/boards/01-first-game.txt"}, game(), modeName(mode));
        return;
    }
    workspace().present(*m_lastBoard);
    static_cast<BoardEditor &>(editor()).setMode(mode);
}

} // namespace gridwright
