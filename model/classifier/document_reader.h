#pragma once

#include "model/workspace/reader.h"

namespace gridwright {

/// Gives the workspace the documents of both games.
Reader documentReader();

} // namespace gridwright
