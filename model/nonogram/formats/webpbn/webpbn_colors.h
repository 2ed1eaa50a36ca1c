#pragma once

#include "model/nonogram/formats/ink_table.h"
#include "model/nonogram/formats/xml_input.h"

#include <QHash>

namespace gridwright::formats::webpbn {

/// The colours of one puzzle, which counts call by their names and images by their symbols.
class Colors
{
public:
    /// `xml` stands at the start of the <puzzle>.
    explicit Colors(const XmlInput &xml);

    /// Reads the current <color>.
    Result<> readColor(XmlInput &xml);

    /// These two give provisional inks. An empty name is that of the default colour.
    Result<Ink> inkOfRun(QStringView name, int line);
    Result<Ink> inkOfCell(QChar symbol, qsizetype column, int line);

    /// Sets the draft's palette, and renumbers its clues and picture to match.
    Result<> apply(RawPuzzle &draft);

private:
    QString m_backgroundName;
    QString m_defaultName;
    QColor m_background; ///< Invalid until it is defined.
    QHash<QChar, QString> m_nameOfSymbol{{u'.', "white"}, {u'X', "black"}};
    InkTable m_inks;
};

} // namespace gridwright::formats::webpbn
