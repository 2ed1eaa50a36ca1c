#include "model/judge/tools.h"

#include <QDir>
#include <QStandardPaths>

namespace gridwright {

namespace {

QStringList installersFolders()
{
    QStringList folders;
#ifdef Q_OS_WIN
    const auto add = [&folders](const char *variable, const QStringList &inside) {
        for (const QString &folder : inside) {
            if (const QString base = qEnvironmentVariable(variable); !base.isEmpty())
                folders << base + u'/' + folder;
        }
    };
    add("SystemDrive", {"msys64/ucrt64/bin", "msys64/mingw64/bin", "mingw64/bin", "MinGW/bin"});
    for (const char *programs : {"ProgramFiles", "ProgramFiles(x86)"})
        add(programs, {"CodeBlocks/MinGW/bin", "Dev-Cpp/MinGW64/bin", "nodejs"});
    add("JAVA_HOME", {"bin"});
    add("USERPROFILE", {"anaconda3", "miniconda3"});
#endif
    return folders;
}

} // namespace

QStringList findTools(const QStringList &names)
{
    const QStringList folders = installersFolders();
    QStringList paths;
    for (const QString &name : names) {
        paths << QStandardPaths::findExecutable(name);
        if (!folders.isEmpty())
            paths << QStandardPaths::findExecutable(name, folders);
    }
    paths.removeAll(QString());
    return paths;
}

} // namespace gridwright
