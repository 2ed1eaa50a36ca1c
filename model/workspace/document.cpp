#include "model/workspace/document.h"

namespace gridwright {

Document::Document(QObject *parent)
    : QObject(parent), m_whole(qobject_cast<Document *>(parent) ? *static_cast<Document *>(parent) : *this)
{
    connect(&m_undoStack, &QUndoStack::indexChanged, this, &Document::noteEdit);
    connect(this, &Document::changed, this, &Document::summaryChanged);
}

Document::~Document()
{
    // The stack clears itself as it dies, when listeners can no longer ask the subclass anything.
    m_undoStack.disconnect();
}

QString Document::displayName() const
{
    const QString name = m_location.name.isEmpty() ? title().simplified() : m_location.name;
    return name.isEmpty() ? tr("Untitled") : name;
}

void Document::setMode(const QString &mode)
{
    if (std::exchange(m_mode, mode) != mode)
        emit changed();
}

void Document::setFileMissing(bool missing)
{
    if (std::exchange(m_isFileMissing, missing) != missing)
        emit changed();
}

void Document::setOpened(Source::Origin origin, const Location &location)
{
    m_location = location;
    m_undoStack.clear();
    if (origin == Source::Origin::Pasted || origin == Source::Origin::Recovery)
        m_undoStack.resetClean();
    m_provisional = origin == Source::Origin::Generated;
    emit changed();
}

void Document::setSaved(const Location &location, quint64 revision)
{
    m_location = location;
    m_provisional = false;
    m_isFileMissing = false;
    if (revision == m_revision)
        m_undoStack.setClean();
    else
        m_undoStack.resetClean();
    emit changed();
}

Encoder Document::privateNotes() const
{
    return [] { return QByteArray(); };
}

void Document::noteEdit()
{
    ++m_revision;
    m_provisional = false;
    m_whole.m_lastEdited = this;
    emit edited();
    emit changed();
}

} // namespace gridwright
