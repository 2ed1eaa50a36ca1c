#include "model/nonogram/formats/ink_table.h"

#include "model/base/limits.h"
#include "model/base/text_lines.h"
#include "model/base/tr.h"

#include <QRegularExpression>

#include <limits>

namespace gridwright::formats {

namespace {

constexpr int mostProvisionalInks = std::numeric_limits<Ink>::max();

} // namespace

Result<Ink> InkTable::inkOf(QStringView name, int line)
{
    const auto found =
        std::ranges::find_if(m_entries, [&](const Entry &entry) { return entry.name == name; });
    const auto index = found - m_entries.begin();
    if (index == mostProvisionalInks)
        return tooManyInks(line);
    if (found == m_entries.end())
        m_entries.push_back({name.toString(), line});
    return static_cast<Ink>(index + 1);
}

Result<Ink> InkTable::use(QStringView name, int line)
{
    auto ink = inkOf(name, line);
    if (ink)
        m_entries[*ink - 1].used = true;
    return ink;
}

Result<> InkTable::define(QStringView name, const QColor &color, int line, Unused unused)
{
    const auto ink = inkOf(name, line);
    if (!ink)
        return ink.error();
    Entry &entry = m_entries[*ink - 1];
    if (!entry.color.isValid())
        m_defined.push_back(*ink);
    entry.color = color;
    entry.unused = unused;
    return {};
}

bool InkTable::isDefined(QStringView name) const
{
    return std::ranges::any_of(m_defined, [&](Ink ink) { return m_entries[ink - 1].name == name; });
}

bool InkTable::isKnown(QStringView name) const
{
    return std::ranges::any_of(m_entries, [&](const Entry &entry) { return entry.name == name; });
}

void InkTable::defineRest(const std::function<QColor(QStringView name)> &colorOf)
{
    const auto first = std::ssize(m_defined);
    for (Ink ink = 0; Entry & entry : m_entries) {
        ++ink;
        if (entry.color.isValid())
            continue;
        entry.color = colorOf(entry.name);
        if (entry.color.isValid())
            m_defined.push_back(ink);
    }
    std::ranges::sort(m_defined.begin() + first, m_defined.end(), {},
                      [this](Ink ink) { return m_entries[ink - 1].name; });
}

Result<> InkTable::apply(RawPuzzle &draft, bool keepsNames) const
{
    for (const Entry &entry : m_entries) {
        if (!entry.color.isValid())
            return unknownColor(entry.name, entry.line);
    }
    const auto wanted = [](const Entry &entry) { return entry.used || entry.unused == Unused::Keep; };
    const bool roomForUnused = std::ranges::count_if(m_entries, wanted) <= limits::inks;

    std::array<Ink, mostProvisionalInks + 1> finalInk{};
    QList<QColor> inks;
    for (const Ink ink : m_defined) {
        const Entry &entry = m_entries[ink - 1];
        if (roomForUnused ? !wanted(entry) : !entry.used)
            continue;
        if (inks.size() == limits::inks)
            return tooManyInks(entry.line);
        inks << entry.color;
        finalInk[ink] = static_cast<Ink>(inks.size());
        if (keepsNames && isDescriptiveInkName(entry.name) && !draft.palette.names.contains(finalInk[ink]))
            draft.palette.names.insert(finalInk[ink], entry.name);
    }
    if (!inks.isEmpty())
        draft.palette.inks = inks;
    if (draft.clues)
        renumberInks(*draft.clues, finalInk);
    if (draft.picture) {
        for (Ink &ink : draft.picture->values())
            ink = finalInk[ink];
    }
    return {};
}

void renumberInks(Clues &clues, std::span<const Ink> newInks)
{
    for (const Axis axis : axes) {
        for (Clue &clue : clues.along(axis)) {
            for (Run &run : clue)
                run.ink = newInks[run.ink];
        }
    }
}

bool isDescriptiveInkName(const QString &name)
{
    static const QRegularExpression mere(R"(\A(?:.?|black|white|ink_[a-z])\z|[0-9a-f]{6})",
                                         QRegularExpression::CaseInsensitiveOption);
    return !name.contains(mere);
}

Problem tooManyInks(int line)
{
    return {Tr::tr("the puzzle has more inks than the limit of %1").arg(limits::inks), line};
}

Problem unknownColor(QStringView name, int line)
{
    return {Tr::tr("the colour “%1” is not defined in the file").arg(excerpt(name)), line};
}

Problem badColorValue(QStringView value, int line)
{
    return {Tr::tr("found “%1”; expected a colour in hexadecimal digits").arg(excerpt(value)), line};
}

} // namespace gridwright::formats
