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
    : m_code(bestLanguage(QStringList(code) + QLocale::system().uiLanguages()))
{
    // English has a file too, for its plurals.
    if (loadCatalogue(m_ours, m_code))
        QCoreApplication::installTranslator(&m_ours);
    if (m_qt.load("qtbase_" + m_code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
    QCoreApplication::removeTranslator(InLanguage::translator());
    QCoreApplication::installTranslator(InLanguage::translator());
}

} // namespace gridwright
