#include "widgets/blocks/block_tab.h"

#include "widgets/blocks/board_editor.h"
#include "widgets/blocks/debug/judge_dialog.h"
#include "widgets/blocks/edit/generate_dialog.h"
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
    progress->setContentsMargins(12, 6, 6, 6);
    layout()->addWidget(progress);
    connect(&workspace, &Workspace::importWanted, this,
            [this](const QString &importer, const Source &source) {
                if (importer != game())
                    return;
                this->workspace().present(editor().document());
                openJudge().setCode(source);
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
    return documents;
}

DocumentEditor *BlockTab::createEditor(Document &document)
{
    auto *editor = new BoardEditor(static_cast<BoardDocument &>(document), workspace(), m_exporter);
    connect(editor, &BoardEditor::testWanted, this, [this] { openJudge(); });
    return editor;
}

void BlockTab::createNew()
{
    const Board last = static_cast<BoardDocument &>(editor().document()).board();
    auto *dialog = new GenerateDialog(tr("New Board"), last, this);
    openDialog(dialog, [this, dialog] {
        auto document = std::make_unique<BoardDocument>(dialog->board());
        document->setMode(boardEditingMode);
        workspace().add(std::move(document), Source::Origin::New);
    });
}

// The dialog is kept, so that the user can step through a board and come back to what it found.
JudgeDialog &BlockTab::openJudge()
{
    auto *dialog = findChild<JudgeDialog *>();
    if (!dialog) {
        dialog = new JudgeDialog(this);
        connect(dialog, &JudgeDialog::failingInputFound, this,
                [this](const Source &input) { workspace().openSource(input); });
    }
    showDialog(dialog);
    return *dialog;
}

} // namespace gridwright
