#pragma once

#include "model/base/in_language.h"
#include "widgets/controls/preferences.h"

#include <QTranslator>

namespace gridwright {

/// A language code; empty to follow the system.
inline const Preference<QString> chosenLanguage{"view/language"};

/// Has the program speak a language for as long as it lives.
class Language
{
public:
    /// An empty code follows the system. Without a translation that fits, it is English.
    explicit Language(const QString &code = {});

private:
    QTranslator m_ours;
    QTranslator m_qt;
};

} // namespace gridwright
