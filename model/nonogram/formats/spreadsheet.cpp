#include "model/nonogram/formats/spreadsheet.h"

#include "model/base/text_lines.h"

namespace gridwright::formats {

std::optional<QChar> delimiterOf(QStringView text)
{
    std::optional<QChar> best;
    qsizetype bestCount = 0;
    // Tabs may also be mere padding beside another delimiter, so they need a clear lead.
    for (const QChar delimiter : QStringView(u";,\t")) {
        const qsizetype count = text.count(delimiter);
        if (count > (delimiter == u'\t' ? 2 * bestCount : bestCount)) {
            best = delimiter;
            bestCount = count;
        }
    }
    return best;
}

std::vector<QStringView> fieldsOf(QStringView line, QChar delimiter, std::size_t most)
{
    std::vector<QStringView> fields;
    const QChar *start = line.begin();
    bool quoted = false;
    for (const QChar *position = start; fields.size() <= most; ++position) {
        const bool atEnd = position == line.end();
        if (atEnd || (*position == delimiter && !quoted)) {
            QStringView field = withoutOuterBlanks({start, position});
            if (field.size() >= 2 && field.front() == u'"' && field.back() == u'"')
                field = withoutOuterBlanks(field.sliced(1).chopped(1));
            fields.push_back(field);
            if (atEnd)
                break;
            start = position + 1;
        } else if (*position == u'"') {
            quoted = !quoted;
        }
    }
    return fields;
}

} // namespace gridwright::formats
