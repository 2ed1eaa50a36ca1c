#pragma once

#include "model/nonogram/formats/file_builder.h"

#include <functional>

namespace gridwright::formats {

/// The colours that a file calls by name. Files may use a name before they define it, so a reader
/// works with provisional inks, and apply() turns them into those of a palette.
class InkTable
{
public:
    /// What becomes of a colour that is defined and that no run or cell has.
    enum class Unused { Keep, Drop };

    /// The provisional ink of a name that a run or cell has.
    Result<Ink> use(QStringView name, int line);
    /// The order of these calls is that of the palette. Defining a name again changes its colour.
    Result<> define(QStringView name, const QColor &color, int line, Unused unused = Unused::Keep);

    bool isDefined(QStringView name) const;
    /// Defined, or used.
    bool isKnown(QStringView name) const;
    /// Defines the names that are only used, in the order of the alphabet. An invalid colour leaves one as it
    /// is.
    void defineRest(const std::function<QColor(QStringView name)> &colorOf);

    /// Sets the inks of the draft's palette, and renumbers its clues and picture to match.
    /// With `keepsNames`, names that tell something become those of the inks.
    Result<> apply(RawPuzzle &draft, bool keepsNames = false) const;

private:
    struct Entry
    {
        QString name;
        int line = 0;
        QColor color; ///< Invalid until it is defined.
        bool used = false;
        Unused unused = Unused::Keep;
    };

    Result<Ink> inkOf(QStringView name, int line);

    std::vector<Entry> m_entries; ///< By provisional ink, less one.
    std::vector<Ink> m_defined;
};

/// Gives each run the ink at the place of its own in `newInks`.
void renumberInks(Clues &clues, std::span<const Ink> newInks);

/// Not a mere letter, a colour's number, a stock colour, or what Gridwright writes for an ink without a name.
bool isDescriptiveInkName(const QString &name);

Problem tooManyInks(int line);
Problem unknownColor(QStringView name, int line);
Problem badColorValue(QStringView value, int line);

} // namespace gridwright::formats
