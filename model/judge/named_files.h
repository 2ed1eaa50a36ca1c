#pragma once

#include "model/judge/source_code.h"

namespace gridwright {

/// A data file whose name stands in a program.
struct NamedFile
{
    QString name;
    int line = 0;
    bool isWritten = false;
};

std::vector<NamedFile> filesNamedIn(const SourceCode &code);

} // namespace gridwright
