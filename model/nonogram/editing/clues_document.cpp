#include "model/nonogram/editing/clues_document.h"

#include "model/grid/value_command.h"

namespace gridwright {

CluesDocument::CluesDocument(ClueDraft draft, QObject *parent) : Document(parent), m_draft(std::move(draft))
{}

void CluesDocument::edit(const ClueDraft &draft, int mergeId)
{
    if (draft != m_draft) {
        undoStack().push(new ValueCommand<ClueDraft>(
            tr("Typing"), m_draft, draft, [this](const ClueDraft &value) { m_draft = value; }, mergeId));
    }
}

QString CluesDocument::title() const
{
    return m_draft.title.trimmed().isEmpty() ? tr("Typed clues") : m_draft.title;
}

QStringList CluesDocument::saveFilters() const
{
    return {tr("Unfinished clues (*.%1)").arg(extension)};
}

SaveTarget CluesDocument::suggestedTarget() const
{
    return {savesInPlace() ? location().path : tr("Typed clues") + u'.' + extension};
}

SavePlanner CluesDocument::planSave(const SaveTarget &)
{
    return [draft = m_draft] { return SavePlan{writeClueDraft(draft)}; };
}

Encoder CluesDocument::recoveryContent() const
{
    return [draft = m_draft] { return writeClueDraft(draft); };
}

Summary CluesDocument::summary()
{
    return {.name = displayName(), .size = tr("Being typed"), .icon = "clues", .modified = isModified()};
}

} // namespace gridwright
