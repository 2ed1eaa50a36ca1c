#include "model/workspace/document.h"

namespace gridwright {

Document::Document(QObject *parent) : QObject(parent)
{
    connect(&m_undoStack, &QUndoStack::indexChanged, this, [this] {
        ++m_revision;
        emit changed();
    });
}

Document::~Document()
{
    // The stack clears itself as it dies, when listeners can no longer ask the subclass anything.
    m_undoStack.disconnect();
}

QString Document::displayName() const
{
    return m_location.name.isEmpty() ? tr("Untitled") : m_location.name;
}

bool Document::changedOnDisk() const
{
    const FileStamp now = FileStamp::of(m_location.path);
    return now != FileStamp{} && now != m_location.stamp;
}

void Document::setOpened(const Source &source)
{
    m_location = source.location;
    m_undoStack.clear();
    if (source.origin == Source::Origin::Clipboard || source.origin == Source::Origin::Recovery)
        m_undoStack.resetClean();
    else
        m_undoStack.setClean(); // Clearing an empty stack does not.
    ++m_revision;
    emit changed();
}

void Document::setSaved(const Location &location, quint64 revision)
{
    m_location = location;
    if (revision == m_revision)
        m_undoStack.setClean();
    else
        m_undoStack.resetClean();
    emit changed();
}

} // namespace gridwright
