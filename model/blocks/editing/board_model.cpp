#include "model/blocks/editing/board_model.h"

namespace gridwright {

QColor blockColor(Block block)
{
    // Empty, the nine colours, rainbow and black.
    constexpr std::array<QRgb, blackBlock + 1> colors{0xdde1ea, 0xe0483f, 0x2f7be5, 0x1f9d5b,
                                                      0xf6bd32, 0x9256d9, 0x45cbd6, 0xfa9248,
                                                      0xf59ac8, 0x8d6742, 0xffffff, 0x191b21};
    return QColor::fromRgb(colors[block]);
}

} // namespace gridwright
