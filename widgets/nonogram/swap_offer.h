#pragma once

#include "model/base/tr.h"
#include "model/nonogram/editing/nonogram_document.h"
#include "widgets/shell/banner.h"

namespace gridwright {

/// Says which clues were taken for the rows, if the document's file left that open.
inline void offerSwap(Banner &banner, const NonogramDocument &document, const Continuation &swap)
{
    if (QString text = document.storage().assumedLayout; !text.isEmpty()) {
        text[0] = text[0].toUpper();
        banner.addMessage(Tone::Info, text + u'.', {{Tr::tr("Swap Rows and Columns"), swap}});
    }
}

} // namespace gridwright
