#pragma once

#include "model/blocks/rules/board.h"
#include "model/grid/cell_model.h"

namespace gridwright {

/// A rainbow is white here; views add its pattern.
QColor blockColor(Block block);

/// A block board: the cells are Blocks.
class BoardModel : public CellModel
{
    Q_OBJECT

public:
    using CellModel::CellModel;

    QColor color(CellValue value) const override { return blockColor(value); }
    QString valueName(CellValue value) const override { return blockName(value); }
};

} // namespace gridwright
