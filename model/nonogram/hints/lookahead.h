#pragma once

#include "model/nonogram/hints/deduction_log.h"

namespace gridwright {

struct GroundedLookahead
{
    Lookahead lookahead;
    DeductionLog::Grounds grounds;
};

/// Neither is set if lookahead finds nothing, or is stopped.
struct LookaheadResult
{
    /// The shortest argument found that settles a cell, and among equals the one after which line logic
    /// gets furthest. A contradiction comes before an agreement of cases.
    std::optional<GroundedLookahead> settling;
    /// Failing that, arguments that rule out inks; no two narrow the same cell.
    std::vector<GroundedLookahead> narrowing;
};

/// Tries assumptions in a position where line logic is stuck, and leaves the log as it was.
LookaheadResult lookAhead(DeductionLog &log);

} // namespace gridwright
