#pragma once

#include "model/judge/tools.h"

#include <QTest>

/// Elsewhere `./dev test` installs them, so one that is missing is a failure.
#ifdef Q_OS_WIN
#define SKIP_WITHOUT_TOOL(...)                                                                               \
    if (gridwright::findTools({__VA_ARGS__}).isEmpty())                                                      \
    QSKIP("Not installed: " #__VA_ARGS__)
#else
#define SKIP_WITHOUT_TOOL(...)
#endif
