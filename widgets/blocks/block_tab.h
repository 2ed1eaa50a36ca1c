#pragma once

#include "widgets/blocks/block_modes.h"
#include "widgets/shell/game_tab.h"

namespace gridwright {

class BoardDocument;
class ProgramDocument;

/// The open boards, and the user's programs.
class BlockTab : public GameTab
{
    Q_OBJECT

public:
    explicit BlockTab(Workspace &workspace);

    QStringList filePatterns() const override;
    void createNew() override;
    /// The export of a trace outlasts its board.
    bool isWorking(const Document *whole = nullptr) const override
    {
        return !whole && m_exporter.isRunning();
    }

protected:
    std::vector<std::unique_ptr<Document>> blankDocuments() const override;
    DocumentEditor *createEditor(Document &document) override;

private:
    void showProgram();
    void showBoard(BlockMode mode);

    JobRunner &m_exporter;
    QPointer<BoardDocument> m_lastBoard;
    QPointer<ProgramDocument> m_lastProgram;
};

} // namespace gridwright
