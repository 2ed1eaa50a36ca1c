// Finding the puzzles in JSON, at any depth: objects with two named lists or a named picture, pairs of lists,
// and bare matrices.

#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/nonogram/formats/clue_text.h"
#include "model/nonogram/formats/colors.h"
#include "model/nonogram/formats/lists/lists.h"
#include "model/nonogram/formats/symbol_grid.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace gridwright::formats::lists {

namespace {

/// Turns arrays into lines of numbers, and gathers the colours that they name.
class JsonLines
{
public:
    /// Nothing unless every element is a clue. An object stands for the clues in it.
    std::optional<Outline> linesOf(const QJsonValue &value)
    {
        if (value.isString())
            return textLines(value.toString());
        const QJsonObject wrapper = value.toObject();
        for (auto member = wrapper.begin(); member != wrapper.end(); ++member) {
            if (member->isArray() && isClueLabel(member.key()))
                return linesOf(*member);
        }
        const QJsonArray lines = value.toArray();
        Outline outline;
        for (const QJsonValue line : lines) {
            std::optional<Clue> clue = clueOf(line);
            if (!clue)
                return std::nullopt;
            outline.push_back({Item::Kind::Numbers, {}, *std::move(clue)});
        }
        return outline.empty() ? std::nullopt : std::optional(std::move(outline));
    }

    /// Of two numbers, either may be the length and the other the colour.
    Guesses guesses() const { return m_hasPairsOfNumbers ? Guess::ColorPairs : Guesses(); }

    /// Empty unless runs had the names of colours.
    QList<QColor> colors() const
    {
        QList<QColor> found;
        for (const QString &name : m_colorNames) {
            const QColor color = parseHexColor(name).value_or(QColor::fromString(name));
            found << (color.isValid() ? QColor(color.rgb())
                                      : defaultInkColor(static_cast<int>(found.size())));
        }
        return found;
    }

private:
    static std::optional<Outline> textLines(const QString &text)
    {
        Outline outline = outlineOf(text);
        for (Item &item : outline)
            item.line = {};
        return std::ranges::count(outline, Item::Kind::Numbers, &Item::kind) > 1
                   ? std::optional(std::move(outline))
                   : std::nullopt;
    }

    std::optional<Clue> clueOf(const QJsonValue &line)
    {
        if (const QString text = line.toString(); line.isString()) {
            const auto clues = text.isEmpty() ? std::vector<Clue>(1) : numbersOf(text);
            return clues && clues->size() == 1 ? std::optional(clues->front()) : std::nullopt;
        }
        if (!line.isArray() && !line.isDouble())
            return std::nullopt;
        Clue clue;
        for (const QJsonValue each : line.isArray() ? line.toArray() : QJsonArray{line}) {
            const std::optional<Run> run = runOf(each);
            if (!run || run->length < 0 || run->length > limits::pictureSide || run->ink < 1
                || run->ink > limits::inks)
                return std::nullopt;
            clue.push_back(*run);
        }
        return clue;
    }

    /// A length, alone or with its colour in a pair or an object.
    std::optional<Run> runOf(const QJsonValue &run)
    {
        if (run.isBool() || run == "")
            return Run{run.toBool() ? 1 : 0};
        if (run.isDouble() || run.isString())
            return Run{run.isDouble() ? run.toInt(-1) : parseInteger(run.toString()).value_or(-1)};
        QJsonValue length = run[0];
        QJsonValue color = run[1];
        if (length.isString())
            std::swap(length, color);
        m_hasPairsOfNumbers = m_hasPairsOfNumbers || color.isDouble();
        const QJsonObject fields = run.toObject();
        for (auto field = fields.begin(); field != fields.end(); ++field) {
            if (field.key().startsWith("colo", Qt::CaseInsensitive))
                color = field.value();
            else if (field.value().isDouble() && !length.isDouble())
                length = field.value();
        }
        // Beside another number, 0 is more likely a colour than a length.
        if (!length.isDouble() || run.toArray().size() > 2 || (length == 0 && color.isDouble()))
            return std::nullopt;
        if (color.isString() && !m_colorNames.contains(color.toString())
            && m_colorNames.size() <= limits::inks)
            m_colorNames << color.toString();
        const qsizetype ink = color.isString() ? m_colorNames.indexOf(color.toString()) + 1 : color.toInt(1);
        return Run{length.toInt(-1), static_cast<Ink>(std::clamp<qsizetype>(ink, 0, limits::inks + 1))};
    }

    QStringList m_colorNames;
    bool m_hasPairsOfNumbers = false;
};

/// The numbers, truth values and nulls in a value, at any depth.
void addLeaves(const QJsonValue &value, QList<double> &leaves)
{
    if (value.isNull())
        leaves << -1;
    if (value.isDouble() || value.isBool())
        leaves << (value.isBool() ? static_cast<double>(value.toBool()) : value.toDouble());
    for (const QJsonValue each : value.toArray())
        addLeaves(each, leaves);
    for (const QJsonValue each : value.toObject())
        addLeaves(each, leaves);
}

/// A member that is no part of the clues.
struct Member
{
    QString key;
    QJsonValue value;
};

/// What the objects around a puzzle say about it.
struct Surroundings
{
    RawPuzzle draft;
    QSize sides{0, 0};
    QList<Member> others;
};

class JsonFinder
{
public:
    JsonFinder(QStringView text, FileBuilder &file) : m_text(text), m_file(file) {}

    Result<> search(const QJsonValue &value, const Surroundings &outer = {})
    {
        if (value.isObject())
            return searchObject(value.toObject(), outer);
        const QJsonArray array = value.toArray();
        if (std::optional<RawPuzzle> picture = pictureOf(value, false))
            return add(*std::move(picture), outer.draft);
        if ((array.size() == 2 || array.size() == 3) && array[0][0].isArray()) {
            JsonLines lines;
            const std::optional<Outline> first = lines.linesOf(array[0]);
            const std::optional<Outline> second = first ? lines.linesOf(array[1]) : std::nullopt;
            const bool arePictures = second && pictureOf(array[0], false) && pictureOf(array[1], false)
                                     && first->front().numbers.size() > 2;
            // Three pairs of lists would pass for lists of colours too.
            if (second && !arePictures && (array.size() == 2 || !lines.guesses())) {
                Surroundings around = outer;
                around.others << Member{{}, array.at(2)};
                return addClues(*first, *second, false, lines, around);
            }
        }
        for (const QJsonValue each : array) {
            const bool mayHoldPuzzle = each.isObject() || each[0].isArray() || each[0].isObject();
            if (Result<> found = mayHoldPuzzle ? search(each, {outer.draft, outer.sides}) : Result<>();
                !found)
                return found;
        }
        return {};
    }

    int count() const { return m_count; }

private:
    Result<> searchObject(const QJsonObject &object, Surroundings around)
    {
        JsonLines lines;
        std::array<std::optional<Outline>, 2> lists;
        std::array<bool, 2> isSure{};
        std::array<Member, 2> named;
        for (auto member = object.begin(); member != object.end(); ++member) {
            const Label label = labelFor(member.key());
            const auto side = static_cast<std::size_t>(label.axis);
            if (label.kind != Label::Kind::Lines || member->isDouble() || isSure.at(side)) {
                describe(member.key(), *member, around.draft, around.sides);
            } else if (std::optional<Outline> found = lines.linesOf(*member)) {
                lists.at(side) = std::move(found);
                isSure.at(side) = label.isSure;
                named.at(side) = {member.key(), *member};
            } else if (member->isArray() && !lists.at(side)) {
                named.at(side) = {member.key(), *member};
            }
        }
        const bool hasClues = lists[0] && lists[1];
        constexpr qsizetype mostMembers = 100; // More are the puzzles of a set.
        for (auto member = object.begin(); member != object.end() && object.size() < mostMembers; ++member) {
            const bool isRead =
                member.key() == named[0].key || member.key() == named[1].key || member.key() == u"givens";
            if (!(hasClues && isRead)
                && (hasClues || !member->isObject() || labelFor(member.key()).kind == Label::Kind::Givens))
                around.others << Member{member.key(), *member};
        }
        if (hasClues) {
            const QSize size(static_cast<int>(lists[1]->size()), static_cast<int>(lists[0]->size()));
            if (std::optional<Givens> givens = givensOf(object, size))
                around.draft.givens = *std::move(givens);
            else
                around.others << Member{"givens", object["givens"]};
            return addClues(*lists[0], *lists[1], isSure[0] || isSure[1], lines, around);
        }

        const bool hasBothNames = !named[0].key.isEmpty() && !named[1].key.isEmpty();
        const int before = m_count;
        std::vector<std::pair<QString, RawPuzzle>> pictures;
        for (auto member = object.begin(); member != object.end(); ++member) {
            if (hasBothNames && (member.key() == named[0].key || member.key() == named[1].key))
                continue;
            Surroundings inner = around;
            inner.others.removeIf(
                [&](const Member &each) { return each.key == member.key() || each.value[0][0].isArray(); });
            const bool isPicture = labelFor(member.key()).kind == Label::Kind::Picture;
            if (std::optional<RawPuzzle> picture = pictureOf(member.value(), isPicture))
                pictures.emplace_back(member.key(), *std::move(picture));
            else if (Result<> found = search(member.value(), inner); !found)
                return found;
        }
        // A grid beside clues, even deeper ones, is more often a player's than the solution.
        if (m_count > before)
            return {};
        const auto isSolution = [this](const auto &each) { return rankOfPicture(each.first) == 2; };
        if (hasBothNames && std::ranges::none_of(pictures, isSolution))
            return add(faultIn(named.at(lists[0] ? 1 : 0)), around.draft);
        return addPictures(std::move(pictures), around.draft);
    }

    Problem faultIn(const Member &list)
    {
        for (const QJsonValue clue : list.value.toArray()) {
            if (clue.isNull() || clue == "?" || clue.toArray().contains(QJsonValue::Null)
                || clue.toArray().contains("?"))
                return blotRefusal(lineOf(list.key));
        }
        return {Tr::tr("“%1” holds something that is not a clue").arg(excerpt(list.key)), lineOf(list.key)};
    }

    /// Of the first member with this key. Qt's JSON keeps no positions.
    int lineOf(const QString &key)
    {
        if (!m_lines.contains(key) && m_lines.size() < mostUnreadListed)
            m_lines[key] =
                1
                + static_cast<int>(
                    m_text.first(std::max<qsizetype>(m_text.indexOf(u'"' + key + u'"'), 0)).count(u'\n'));
        return m_lines.value(key);
    }

    /// Whether it has numbers or cells that are neither the size, nor a blank grid, nor a solution.
    bool mayHoldGivens(const Member &member, const Clues &clues)
    {
        const Label label = labelFor(member.key);
        const QSize size = clues.size();
        const qsizetype cellCount = qsizetype{size.width()} * size.height();
        const std::optional<RawPuzzle> drawn = pictureOf(member.value, false);
        if (rankOfPicture(member.key) == 2 || (drawn && isSolution(*drawn->picture, clues)))
            return false;
        QList<double> leaves;
        addLeaves(member.value, leaves);
        if (leaves.isEmpty()) {
            QString cells = member.value.toString();
            for (const QJsonValue row : member.value.toArray())
                cells += row.toVariant().toStringList().join(QString());
            const qsizetype symbols = QSet<QChar>(cells.begin(), cells.end()).size();
            return symbols > 1
                   && (label.kind == Label::Kind::Givens
                           ? !member.value.isString() || cells.size() >= cellCount || cells.contains(u',')
                           : cells.size() >= cellCount && symbols <= 4);
        }
        const bool isBlank = leaves.size() >= cellCount && leaves.count(leaves.first()) == leaves.size()
                             && leaves.first() != 1;
        const bool isSize = leaves.size() == 2 && leaves[0] * leaves[1] == static_cast<double>(cellCount)
                            && !member.value[0].isArray();
        const bool isList = member.value.isArray()
                            || std::ranges::any_of(member.value.toObject(),
                                                   [](const QJsonValue &each) { return each.isArray(); });
        const auto namesCell = [](const QString &key) { return !key.isEmpty() && key.back().isDigit(); };
        return (isList && leaves.size() > 1 && !isBlank && !isSize)
               || (!isList && member.value.isObject()
                   && (label.kind == Label::Kind::Givens
                       || std::ranges::all_of(member.value.toObject().keys(), namesCell)));
    }

    /// The one that is likeliest the solution; or all, if no name tells, as each may be that of a picture.
    Result<> addPictures(std::vector<std::pair<QString, RawPuzzle>> pictures, RawPuzzle outer)
    {
        const auto isPlayers = [](const auto &each) {
            return labelOf(each.first).kind == Label::Kind::Givens
                   || std::ranges::max(each.second.picture->values()) == backgroundInk;
        };
        if (!std::ranges::all_of(pictures, isPlayers))
            std::erase_if(pictures, isPlayers);
        const auto rank = [this](const auto &each) { return rankOfPicture(each.first); };
        if (const auto best = std::ranges::max_element(pictures, {}, rank);
            best != pictures.end() && rank(*best) > 0)
            return add(std::move(best->second), outer);
        for (auto &[name, picture] : pictures) {
            if (pictures.size() > 1)
                outer.metadata.title = name;
            if (Result<> added = add(std::move(picture), outer); !added)
                return added;
        }
        return {};
    }

    /// 2 for the name of a solution, 1 for that of any grid, and otherwise 0.
    int rankOfPicture(const QString &key)
    {
        const Label label = labelFor(key);
        return label.kind != Label::Kind::Picture ? 0 : label.isSure ? 2 : 1;
    }

    /// As `clues --json` prints them. Nothing if they have another form, or may be a matrix of the cells.
    static std::optional<Givens> givensOf(const QJsonObject &puzzle, QSize size)
    {
        const QJsonArray triples = puzzle["givens"].toArray();
        if ((puzzle.contains("givens") && !puzzle["givens"].isArray())
            || (size == QSize(3, static_cast<int>(triples.size())) && !puzzle.contains("inks")))
            return std::nullopt;
        const auto fits = [size](const QJsonValue &each) {
            return each.toArray().size() == 3 && parseGiven(each, size, limits::inks);
        };
        return std::all_of(triples.begin(), triples.end(), fits)
                   ? std::optional(parseGivens(triples, size, limits::inks))
                   : std::nullopt;
    }

    void describe(const QString &key, const QJsonValue &value, RawPuzzle &draft, QSize &sides)
    {
        const Label label = labelFor(key);
        if (label.kind == Label::Kind::Title && value.isString())
            draft.metadata.title = value.toString();
        else if (label.kind == Label::Kind::Author && value.isString())
            draft.metadata.author = value.toString();
        else if (const std::optional<Axis> axis = label.countedAxis();
                 axis && label.isBare && value.isDouble())
            (axis == Axis::Row ? sides.rheight() : sides.rwidth()) = value.toInt();
        else if (key.startsWith("meta") && value["title"].isString())
            draft.metadata.title = value["title"].toString();
        else if (key == u"inks" && value.isArray())
            draft.palette.inks = inksOf(value.toArray());
    }

    /// As `clues --json` prints them.
    static QList<QColor> inksOf(const QJsonArray &names)
    {
        QList<QColor> inks;
        for (qsizetype index = 0; index < std::clamp<qsizetype>(names.size(), 1, limits::inks); ++index)
            inks << parseHexColor(names.at(index).toString())
                        .value_or(defaultInkColor(static_cast<int>(index)));
        return inks;
    }

    static std::optional<RawPuzzle> pictureOf(const QJsonValue &value, bool inColor)
    {
        if (value[0].isString() && value[1].isString()) {
            QStringList rows;
            for (const QJsonValue row : value.toArray())
                rows << row.toString();
            Result<RawPuzzle> drawn = readSymbolGrid(rows.join(u'\n'));
            return drawn && drawn->picture->height() == rows.size() ? std::optional(*std::move(drawn))
                                                                    : std::nullopt;
        }
        const bool isMatrix = value[0][1].isDouble() || value[0][1].isBool() || value[0][1].isString();
        const std::optional<Outline> rows = isMatrix ? JsonLines().linesOf(value) : std::nullopt;
        return rows ? pictureOfMatrix(*rows, inColor) : std::nullopt;
    }

    Result<> addClues(const Outline &rows, const Outline &columns, bool isLabelled, const JsonLines &lines,
                      Surroundings around)
    {
        // With its inks, it is what `clues --json` prints.
        const Guesses guesses = std::ranges::count(around.others, QString("inks"), &Member::key) > 0
                                    ? Guesses()
                                    : lines.guesses();
        std::optional<Layout> layout = bestLayout(rows, columns, guesses, m_file.checker());
        if (!layout)
            return add(tooLarge(0), around.draft);
        ++m_count;
        layout->order.isStated = isLabelled;
        if (const QList<QColor> colors = lines.colors(); !colors.isEmpty())
            around.draft.palette.inks = colors;
        for (const Member &member : std::as_const(around.others)) {
            if (mayHoldGivens(member, layout->clues))
                around.draft.unused.push_back({{{}, lineOf(member.key)}, true});
        }
        return addLayout(*std::move(layout), around.sides, std::move(around.draft), m_file);
    }

    Result<> add(Result<RawPuzzle> draft, const RawPuzzle &outer)
    {
        ++m_count;
        if (draft)
            draft->metadata = outer.metadata;
        return m_file.add(std::move(draft));
    }

    /// A set repeats its few keys for every puzzle.
    Label labelFor(const QString &key)
    {
        const auto known = m_labels.constFind(key);
        return known == m_labels.cend() ? *m_labels.insert(key, labelOf(key)) : *known;
    }

    QStringView m_text;
    FileBuilder &m_file;
    QHash<QString, int> m_lines;
    QHash<QString, Label> m_labels;
    int m_count = 0;
};

} // namespace

std::optional<Result<>> readJson(const InputFile &input, FileBuilder &file)
{
    const QStringView first = input.firstLine();
    if (!first.startsWith(u'{') && !first.startsWith(u'['))
        return std::nullopt;
    QJsonDocument json = QJsonDocument::fromJson(input.text.toUtf8());
    // People leave a comma after the last element, as JavaScript allows.
    static const QRegularExpression lastComma(R"re(("(?:[^"\\]|\\.)*+")|,(?=\s*+[]}]))re");
    if (json.isNull())
        json = QJsonDocument::fromJson(QString(input.text).replace(lastComma, "\\1").toUtf8());
    if (json.isNull())
        return std::nullopt;
    JsonFinder finder(input.text, file);
    Result<> found = finder.search(json.isArray() ? QJsonValue(json.array()) : QJsonValue(json.object()));
    if (found && finder.count() == 0)
        return Problem{Tr::tr("this JSON holds no puzzle; expected two lists of clues named like “rows” and "
                              "“columns”, or a matrix of zeros and ones"),
                       1};
    return found;
}

} // namespace gridwright::formats::lists
