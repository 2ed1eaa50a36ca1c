#include "model/nonogram/puzzle/clue_model.h"

#include "model/nonogram/puzzle/picture_model.h"

namespace gridwright {

void ClueModel::reset(Clues clues, const Palette &palette)
{
    beginResetModel();
    m_clues = std::move(clues);
    m_palette = palette;
    m_states.assign(m_clues.rows.size() + m_clues.columns.size(), {});
    endResetModel();
}

void ClueModel::follow(const PictureModel &picture)
{
    const auto recomputeAll = [this, &picture] { reset(cluesOf(picture.cells()), picture.palette()); };
    recomputeAll();
    connect(&picture, &PictureModel::modelReset, this, recomputeAll);
    connect(&picture, &PictureModel::paletteChanged, this, [this, &picture] {
        m_palette = picture.palette();
        emit paletteChanged();
    });
    connect(&picture, &PictureModel::linesChanged, this, [this, &picture](const std::vector<Line> &lines) {
        for (const Line line : lines) {
            Clue clue = clueOf(picture.cells().line(line));
            if (clue != m_clues[line]) {
                m_clues[line] = std::move(clue);
                announce(line);
            }
        }
    });
}

void ClueModel::setState(Line line, LineState state)
{
    LineState &current = m_states[itemOf(line)];
    if (current != state) {
        current = std::move(state);
        announce(line);
    }
}

QString ClueModel::text(Line line) const
{
    return clueText(m_clues[line], {.inkLetters = m_palette.inkCount() > 1});
}

Line ClueModel::lineOf(const QModelIndex &index) const
{
    const int height = m_clues.size().height();
    return index.row() < height ? Line{Axis::Row, index.row()} : Line{Axis::Column, index.row() - height};
}

int ClueModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_states.size());
}

QVariant ClueModel::data(const QModelIndex &index, int role) const
{
    return index.isValid() && role == Qt::DisplayRole ? text(lineOf(index)) : QVariant();
}

int ClueModel::itemOf(Line line) const
{
    return line.axis == Axis::Row ? line.index : m_clues.size().height() + line.index;
}

void ClueModel::announce(Line line)
{
    const QModelIndex item = index(itemOf(line));
    emit dataChanged(item, item);
}

} // namespace gridwright
