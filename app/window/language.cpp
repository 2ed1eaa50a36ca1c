#include "app/window/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>

namespace gridwright {

namespace {

QString bestLanguage(const QStringList &wanted)
{
    const QStringList available = availableLanguages();
    for (const QString &name : wanted) {
        if (QString code = name.section(u'-', 0, 0); available.contains(code))
            return code;
    }
    return QStringLiteral("en");
}

} // namespace

Language::Language(const QString &code)
{
    const QString best = bestLanguage(QStringList(code) + QLocale::system().uiLanguages());
    // English has a file too, for its plurals.
    if (loadCatalogue(m_ours, best))
        QCoreApplication::installTranslator(&m_ours);
    if (m_qt.load("qtbase_" + best, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
    QCoreApplication::removeTranslator(InLanguage::translator());
    QCoreApplication::installTranslator(InLanguage::translator());
}

} // namespace gridwright
