#pragma once

#include <QtGlobal>

namespace gridwright {

/// While one of these lives, Ctrl+C and other signals that end Gridwright wait, so that programs under test
/// can be ended and their files removed. The last one to go lets the signal through.
class InterruptionGuard
{
public:
    InterruptionGuard();
    ~InterruptionGuard();
    Q_DISABLE_COPY_MOVE(InterruptionGuard)

    static bool isInterrupted();
};

} // namespace gridwright
