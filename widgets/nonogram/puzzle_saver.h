#pragma once

#include "model/nonogram/editing/puzzle_home.h"
#include "widgets/shell/file_dialogs.h"
#include "widgets/shell/question.h"

namespace gridwright {

class EditorTab;
class LiveCheck;
class PuzzleDocument;

/// Chooses the format of a save, and asks about whatever it would lose.
class PuzzleSaver : public QObject
{
    Q_OBJECT

public:
    PuzzleSaver(EditorTab &tab, PuzzleDocument &document, const LiveCheck &check);

    SaveTarget targetIn(Format format) const;
    /// As EditorTab::saveTo().
    void saveTo(const SaveTarget &target, const Continuation &saved);

private:
    QString suggestedStem() const;
    void confirmLosses(const QString &path, SavePlan plan, const Continuation &saved);

    EditorTab &m_tab;
    PuzzleDocument &m_document;
    const LiveCheck &m_check;
    /// What the user agreed to lose in the last save, so that Save does not ask every time.
    QStringList m_acceptedLosses;
};

} // namespace gridwright
