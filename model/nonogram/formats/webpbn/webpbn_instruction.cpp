#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/nonogram/formats/clue_text.h"
#include "model/nonogram/formats/webpbn/webpbn.h"
#include "model/nonogram/puzzle/clue_json.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gridwright::formats::webpbn {

namespace {

constexpr int newestVersion = 3;
/// The version that added each key. A file gets the lowest that has its keys, so that older programs warn
/// only if they would lose something.
constexpr std::array<std::pair<QStringView, int>, 4> laterKeys{
    {{u"givens", 2}, {u"difficulty", 2}, {u"section", 2}, {u"coverImage", 3}}};

/// The metadata that has no element.
constexpr std::array<TextField, 3> instructionFields{{{u"license", &Metadata::license},
                                                      {u"difficulty", &Metadata::difficulty},
                                                      {u"section", &Metadata::section}}};

bool survivesInXml(QChar character)
{
    if (character < u' ')
        return character == u'\n' || character == u'\t';
    return character < u'\ufffe' && character != QChar::LineSeparator
           && character != QChar::ParagraphSeparator;
}

/// As [row, column, length] for each stretch within a row.
QJsonArray stretchesOf(const std::vector<Cell> &cells)
{
    QJsonArray stretches;
    for (auto cell = cells.begin(); cell != cells.end();) {
        const Cell first = *cell;
        int length = 0;
        for (; cell != cells.end() && *cell == Cell{first.row, first.column + length}; ++cell)
            ++length;
        stretches.append(QJsonArray{first.row, first.column, length});
    }
    return stretches;
}

/// Another program may have resized the puzzle and left the instruction, so cells outside are dropped.
std::vector<Cell> cellsOf(const QJsonArray &stretches, QSize size)
{
    if (stretches.isEmpty())
        return {};
    Mask locked(size);
    for (const QJsonValue stretch : stretches) {
        const Cell first{stretch[0].toInt(-1), stretch[1].toInt(-1)};
        if (locked.contains(first)) {
            const int length = std::clamp(stretch[2].toInt(), 0, size.width() - first.column);
            std::ranges::fill(locked.row(first.row).subspan(first.column, length), 1);
        }
    }
    std::vector<Cell> cells;
    forEachCell(locked.area(), [&](Cell cell) {
        if (locked[cell])
            cells.push_back(cell);
    });
    return cells;
}

/// Adds the fields whose elements cannot hold them exactly.
template <typename Fields, typename Owner>
void storeExactText(const Fields &fields, const Owner &owner, QJsonObject &data)
{
    for (const auto &field : fields) {
        if (const QString &value = owner.*field.member; !fitsElement(value))
            data.insert(field.name, value);
    }
}

template <typename Fields, typename Owner>
void restoreExactText(const Fields &fields, Owner &owner, const QJsonObject &data)
{
    for (const auto &field : fields) {
        QString &value = owner.*field.member;
        // If the element says something else, another program has edited it since.
        if (const QString exact = data[field.name].toString();
            !exact.isEmpty() && elementText(exact) == value)
            value = exact;
    }
}

QString instructionOf(QJsonObject data)
{
    int version = 1;
    for (const auto &[key, since] : laterKeys)
        version = data.contains(key) ? std::max(version, since) : version;
    data.insert("version", version);
    QString text = "<?gridwright ";
    // These occur only in strings. `>` could end the instruction.
    for (const QChar character : QString::fromUtf8(QJsonDocument(data).toJson(QJsonDocument::Compact))) {
        if (character == u'>' || !survivesInXml(character))
            text += QStringLiteral("\\u%1").arg(int{character.unicode()}, 4, 16, QChar(u'0'));
        else
            text += character;
    }
    return text + "?>\n";
}

/// Empty for a damaged instruction.
QJsonObject parseInstruction(const XmlInput::Instruction &instruction, Warnings &warnings,
                             QStringList &unread)
{
    QJsonObject object = QJsonDocument::fromJson(instruction.data.toUtf8()).object();
    const int found = object.value("version").toInt();
    if (found < 1) {
        warnings << Problem{
            Tr::tr("Gridwright's extra data in the file (<?gridwright …?>) is damaged, so it is ignored"),
            instruction.line};
        unread << Tr::tr("Gridwright's extra data, which is damaged");
        return {};
    }
    if (found > newestVersion) {
        warnings << Problem{Tr::tr("a newer version of Gridwright saved this file; data that this version "
                                   "does not understand is ignored"),
                            instruction.line};
        unread << Tr::tr("data added by a newer version of Gridwright");
    }
    return object;
}

} // namespace

bool fitsElement(const QString &text)
{
    return withoutOuterBlanks(text).size() == text.size() && std::ranges::all_of(text, survivesInXml);
}

bool fitsElement(const Property &property)
{
    return std::ranges::find(propertyElements, QStringView(property.name)) != propertyElements.end()
           && fitsElement(property.value);
}

QString instructionFor(const Puzzle &puzzle)
{
    QJsonObject data;
    storeExactText(textFields, puzzle.metadata, data);
    for (const auto &[name, member] : instructionFields) {
        if (!(puzzle.metadata.*member).isEmpty())
            data.insert(name, puzzle.metadata.*member);
    }
    QJsonArray properties;
    for (const Property &property : puzzle.metadata.other) {
        if (!fitsElement(property))
            properties.append(QJsonArray{property.name, property.value});
    }
    if (!properties.isEmpty())
        data.insert("properties", properties);
    if (!puzzle.lockedCells.empty())
        data.insert("locked", stretchesOf(puzzle.lockedCells));
    if (!puzzle.clues.givens.empty())
        data.insert("givens", jsonOf(puzzle.clues.givens));
    QJsonObject inkNames;
    for (const auto &[ink, name] : puzzle.palette.names.asKeyValueRange())
        inkNames.insert(QString(inkLetter(ink)), name);
    if (!inkNames.isEmpty())
        data.insert("inkNames", inkNames);
    return data.isEmpty() ? QString() : instructionOf(data);
}

QString instructionFor(const SetInfo &set)
{
    QJsonObject data;
    storeExactText(setFields, set, data);
    if (!set.print.isEmpty())
        data.insert("print", set.print);
    if (!set.coverImage.isEmpty())
        data.insert("coverImage", QString::fromLatin1(set.coverImage.toBase64()));
    return instructionOf(data);
}

void applyInstruction(const XmlInput::Instruction &instruction, PuzzleFile &file)
{
    const QJsonObject object = parseInstruction(instruction, file.warnings, file.unread);
    restoreExactText(setFields, file.set, object);
    file.set.print = object["print"].toObject();
    file.set.coverImage = QByteArray::fromBase64(object["coverImage"].toString().toLatin1());
    file.savedAsCollection = true;
}

Result<> applyInstruction(const XmlInput::Instruction &instruction, RawPuzzle &draft)
{
    const QJsonObject object = parseInstruction(instruction, draft.warnings, draft.unread);
    restoreExactText(textFields, draft.metadata, object);
    const QJsonObject inkNames = object["inkNames"].toObject();
    for (Ink ink = 1; ink <= draft.palette.inkCount(); ++ink) {
        if (const QString name = inkNames[QString(inkLetter(ink))].toString(); !name.isEmpty())
            draft.palette.names.insert(ink, name);
    }
    for (const auto &[name, member] : instructionFields)
        draft.metadata.*member = object[name].toString();
    const QJsonArray properties = object["properties"].toArray();
    if (draft.metadata.other.size() + properties.size() > limits::properties)
        return tooManyProperties(instruction.line);
    for (const QJsonValue property : properties)
        draft.metadata.other << Property{property[0].toString(), property[1].toString()};
    draft.lockedCells = cellsOf(object["locked"].toArray(), draft.size());
    draft.givens = parseGivens(object["givens"].toArray(), draft.size(), draft.palette.inkCount());
    return {};
}

QString elementText(QString text)
{
    std::ranges::replace_if(text, std::not_fn(survivesInXml), QChar(u' '));
    return withoutOuterBlanks(text).toString();
}

} // namespace gridwright::formats::webpbn
