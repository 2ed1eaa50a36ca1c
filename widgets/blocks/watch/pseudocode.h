#pragma once

#include "model/blocks/editing/commentary.h"
#include "widgets/blocks/watch/highlight_table.h"

namespace gridwright {

/// The autoplay as a short program, with the line of the moment lit.
class Pseudocode : public HighlightTable
{
    Q_OBJECT

public:
    explicit Pseudocode(const Commentary &commentary, QWidget *parent = nullptr);
};

} // namespace gridwright
