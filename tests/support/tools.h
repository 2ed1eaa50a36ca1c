#pragma once

#include "model/judge/tools.h"
#include "tests/support/suite.h"

/// Only on Windows: elsewhere `./dev test` installs them, so one that is missing is a failure.
#define SKIP_WITHOUT_TOOL(...)                                                                               \
    if (gridwright::test::isWindows && gridwright::findTools({__VA_ARGS__}).isEmpty())                       \
    QSKIP("Not installed: " #__VA_ARGS__)
