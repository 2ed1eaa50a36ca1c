#include "model/workspace/session.h"

#include "model/base/files.h"

#include <QDir>
#include <QSettings>

namespace gridwright {

namespace {

constexpr auto sessionKey = "session/documents";
constexpr auto exampleModeKey = "session/exampleMode/";

} // namespace

std::optional<QString> repairSettingsFile()
{
    QSettings settings;
    std::ignore = settings.allKeys(); // Qt parses a section only when it is asked for.
    const QVariant session = settings.value(sessionKey);
    QVariantList files = session.toList();
    files.removeIf([](const QVariant &each) { return each.toMap()["path"].toString().isEmpty(); });
    if (settings.status() != QSettings::FormatError && (!session.isValid() || session == QVariant(files)))
        return std::nullopt;
    settings.setValue(sessionKey, files);
    return QDir::toNativeSeparators(settings.fileName());
}

SessionKeeper::SessionKeeper(Workspace &workspace, const QString &dataFolder)
    : m_workspace(workspace), m_lock(dataFolder + "/session.lock"),
      m_isFirst(!QDir().mkpath(dataFolder) || claimLock(m_lock)
                || m_lock.error() != QLockFile::LockFailedError)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(200);
    connect(&m_delay, &QTimer::timeout, this, &SessionKeeper::store);
    const auto storeSoon = [this] { m_delay.start(); };
    connect(&workspace, &Workspace::fileUsed, this, storeSoon);
    connect(&workspace, &Workspace::removed, this, storeSoon);
    connect(&workspace, &Workspace::currentChanged, this, [this](Document *document) {
        connect(document, &Document::changed, &m_delay, qOverload<>(&QTimer::start), Qt::UniqueConnection);
        m_delay.start();
    });
}

void SessionKeeper::restore()
{
    if (!m_isFirst)
        return;
    QList<Workspace::Request> requests;
    for (const QVariant &item : QSettings().value(sessionKey).toList()) {
        const QVariantMap entry = item.toMap();
        const auto turnTo = [this, entry](Document &document) {
            const int index = entry.value("part", -1).toInt();
            Document *shown = &document;
            if (index >= 0 && index < document.partCount()) {
                shown = document.part(index);
                shown->setMode(entry["partMode"].toString());
            }
            if (entry["current"].toBool())
                m_workspace.setCurrent(*shown);
        };
        requests.append({.path = entry["path"].toString(),
                         .source = {.game = entry["game"].toString()},
                         .mode = entry["mode"].toString(),
                         .opened = turnTo});
    }
    m_workspace.open(requests);
}

QString SessionKeeper::exampleMode(const QString &game)
{
    return QSettings().value(exampleModeKey + game).toString();
}

QStringList SessionKeeper::unlistedFiles() const
{
    QStringList paths;
    for (const Document *document : m_workspace.documents()) {
        if (!m_isFirst && document->location().isUsersFile())
            paths << document->location().path;
    }
    return paths;
}

void SessionKeeper::store()
{
    m_delay.stop();
    if (!m_isFirst)
        return;
    // What is still being reopened must not fall off the list.
    if (m_workspace.loader().isBusy()) {
        m_delay.start();
        return;
    }
    QVariantList entries;
    for (Document *document : m_workspace.documents()) {
        if (document->isProvisional() && document->location().isExample()
            && document->mode() != exampleMode(document->game()))
            QSettings().setValue(exampleModeKey + document->game(), document->mode());
        if (document->location().path.isEmpty() || document->isProvisional())
            continue;
        QVariantMap entry{
            {"path", document->location().path}, {"game", document->game()}, {"mode", document->mode()}};
        if (Document *shown = m_workspace.current(document->game()); &shown->whole() == document) {
            entry.insert("current", true);
            entry.insert("part", document->indexOfPart(*shown));
            entry.insert("partMode", shown->mode());
        }
        entries.append(entry);
    }
    if (std::exchange(m_stored, entries) != entries || entries.isEmpty())
        QSettings().setValue(sessionKey, entries);
}

} // namespace gridwright
