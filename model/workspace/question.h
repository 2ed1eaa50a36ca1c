#pragma once

#include "model/base/tone.h"

#include <QStringList>

#include <functional>

/// What the model wants of the user. These are values; the window shows them.

namespace gridwright {

/// What to do next, once the user has agreed or work has finished. May be empty.
using Continuation = std::function<void()>;

/// A button, and what it does.
struct Choice
{
    enum Role { Accept, Destructive, Reject };

    QString text;
    Continuation then;
    Role role = Accept;
};

/// The first choice that destroys nothing is the default. The user can always cancel, which runs nothing.
struct Question
{
    QString text;
    QString details;
    QList<Choice> choices;
};

/// A message that does not interrupt.
struct Notice
{
    Tone tone = Tone::Info;
    QString text;
    bool keepsEarlier = false; ///< Whether it joins a notice that is still shown.
};

struct SaveTarget
{
    QString path;
    QString filter; ///< Reads "Name (*.ext *.other)". Plain Save has none.
};

/// Asks where to save.
struct FileQuestion
{
    QStringList filters;
    SaveTarget suggestion;
    std::function<void(const SaveTarget &)> chosen;
};

/// The first few of `lines`, and how many more there are.
QString truncatedList(const QStringList &lines, int most = 4);

} // namespace gridwright
