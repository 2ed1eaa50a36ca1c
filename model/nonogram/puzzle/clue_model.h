#pragma once

#include "model/nonogram/puzzle/clues.h"
#include "model/nonogram/puzzle/palette.h"

#include <QAbstractListModel>

namespace gridwright {

class PictureModel;

/// How far a player has come with a line.
struct LineState
{
    std::vector<bool> finishedRuns; ///< Per run; missing entries are unfinished.
    bool broken = false;            ///< The marks can no longer fit the clue.

    std::vector<bool> tickedRuns; ///< By the player, likewise.

    bool operator==(const LineState &) const = default;
};

/// An item per line: the rows first, then the columns.
class ClueModel : public QAbstractListModel
{
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    const Clues &clues() const { return m_clues; }
    const Palette &palette() const { return m_palette; }

    /// Shows fixed clues, with every line's state cleared.
    void reset(Clues clues, const Palette &palette);
    /// Keeps the clues equal to those of `picture`, recomputing only the lines that change.
    void follow(const PictureModel &picture);

    const LineState &state(Line line) const { return m_states[itemOf(line)]; }
    void setState(Line line, LineState state);

    /// The lengths, with ink letters in colour; "0" for an empty line.
    QString text(Line line) const;
    Line lineOf(const QModelIndex &index) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

signals:
    void paletteChanged();

private:
    int itemOf(Line line) const;
    void announce(Line line);

    Clues m_clues;
    Palette m_palette;
    std::vector<LineState> m_states;
};

} // namespace gridwright
