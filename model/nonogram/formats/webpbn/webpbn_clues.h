#pragma once

#include "model/nonogram/formats/webpbn/webpbn_colors.h"

namespace gridwright::formats::webpbn {

/// Collects the clues of one puzzle. After a problem, the XML may stand anywhere inside the <clues>.
class ClueReader
{
public:
    ClueReader(XmlInput &xml, Colors &colors, RawPuzzle &draft) : m_xml(xml), m_colors(colors), m_draft(draft)
    {}

    /// Reads the current <clues>.
    Result<> read();
    /// Hands the clues to the draft. With a goal, the puzzle can do without them.
    Result<> finish(bool hasGoal);

private:
    Result<Clue> readLine();
    Result<> addRun(Clue &clue, int length, QStringView color, int line);

    XmlInput &m_xml;
    Colors &m_colors;
    RawPuzzle &m_draft;
    Clues m_clues;
    int m_loneZeroLine = 0;
};

} // namespace gridwright::formats::webpbn
