#pragma once

#include "widgets/nonogram/sheet/clue_sheet.h"
#include "widgets/shell/document_editor.h"

namespace gridwright {

class Workspace;

/// The sheet for clues that are not a puzzle yet. Accepting them puts the puzzle in the document's place.
class CluesPage : public DocumentEditor
{
    Q_OBJECT

public:
    CluesPage(CluesDocument &document, Workspace &workspace);

    void focusContent() override { m_sheet->focusClues(); }
    TabActions tabActions() override { return {.edit = m_sheet->actions()}; }
    bool pasteInPlace(const QMimeData &mime) override { return m_sheet->paste(mime); }

private:
    ClueSheet *m_sheet;
};

} // namespace gridwright
