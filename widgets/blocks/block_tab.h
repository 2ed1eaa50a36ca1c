#pragma once

#include "widgets/shell/game_tab.h"

namespace gridwright {

class JudgeDialog;

/// The open boards, and the test of the user's program.
class BlockTab : public GameTab
{
    Q_OBJECT

public:
    explicit BlockTab(Workspace &workspace);

    QStringList filePatterns() const override;
    void createNew() override;
    bool isExporting() const { return m_exporter.isRunning(); }

protected:
    std::vector<std::unique_ptr<Document>> blankDocuments() const override;
    DocumentEditor *createEditor(Document &document) override;

private:
    JudgeDialog &openJudge();

    JobRunner &m_exporter;
};

} // namespace gridwright
