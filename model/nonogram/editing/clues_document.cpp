#include "model/nonogram/editing/clues_document.h"

#include "model/grid/value_command.h"

#include <QDir>
#include <QFileInfo>

namespace gridwright {

CluesDocument::CluesDocument(ClueDraft draft, QObject *parent)
    : Document(parent), m_draft(std::move(draft)), m_typed(m_draft)
{}

void CluesDocument::edit(const QString &undoText, const ClueDraft &draft, int mergeId)
{
    const auto set = [this](const ClueDraft &value) {
        m_draft = value;
        m_typed.update(value);
    };
    if (draft != m_draft)
        undoStack().push(new ValueCommand<ClueDraft>(undoText, m_draft, draft, set, mergeId));
}

// The file that the clues were guessed from is in another format, and holds more.
bool CluesDocument::savesInPlace() const
{
    return Document::savesInPlace() && (!m_draft.source || QFileInfo(location().path).suffix() == extension);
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
    if (savesInPlace())
        return {location().path};
    const QFileInfo source(location().path);
    return {(Document::savesInPlace() ? source.dir().filePath(source.completeBaseName()) : tr("Typed clues"))
            + u'.' + extension};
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
