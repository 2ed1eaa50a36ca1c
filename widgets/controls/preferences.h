#pragma once

#include <QSettings>

namespace gridwright {

/// A value that is kept between runs. Keys are stored by users, so they never change their meaning.
template <typename T>
struct Preference
{
    const char *key;
    T fallback{};

    T value() const { return QSettings().value(key, QVariant::fromValue(fallback)).template value<T>(); }
    void set(const T &value) const { QSettings().setValue(key, QVariant::fromValue(value)); }
};

namespace preferences {

inline const Preference<bool> animations{"view/animations", true};
inline const Preference<QString> lastFolder{"files/lastFolder"};

} // namespace preferences

} // namespace gridwright
