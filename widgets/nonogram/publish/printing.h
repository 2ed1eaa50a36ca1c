#pragma once

#include "model/base/result.h"
#include "model/base/stop.h"

class QPrinter;

namespace gridwright {

class Booklet;

/// On any thread. If it is stopped, the printer gets no pages, and a file that it prints to stays as it was.
Result<> sendToPrinter(const Booklet &booklet, QPrinter &printer, const Stop &stop, const Progress &progress);

} // namespace gridwright
