// Each way to find puzzles in a text gives a candidate for the whole file, and the best one is taken.

#include "model/nonogram/formats/lists/lists.h"

#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/nonogram/formats/clue_text.h"
#include "model/nonogram/formats/colors.h"
#include "model/nonogram/formats/lists/sections.h"

namespace gridwright::formats::lists {

namespace {

QString unquotedText(QStringView text)
{
    while (!text.isEmpty() && isOneOf(text.back(), u"\"',;"))
        text.chop(1);
    return text.sliced(text.startsWith(u'"') || text.startsWith(u'\'') ? 1 : 0).toString();
}

/// Takes the title, the author, the colours and the size from the text above a puzzle.
QSize describe(Items above, RawPuzzle &draft)
{
    QSize sides(0, 0);
    Label heading;
    for (const Item &item : above) {
        const bool isText = item.kind == Item::Kind::Text;
        heading = isText ? item.label : heading;
        if (item.label.kind == Label::Kind::Title || item.label.kind == Label::Kind::Author)
            (item.label.kind == Label::Kind::Title ? draft.metadata.title : draft.metadata.author) =
                unquotedText(item.line.text);
        if (const auto defined = isText ? parseInkDefinition(item.line.text) : std::nullopt) {
            draft.palette.inks.resize(std::max<int>(draft.palette.inkCount(), defined->first));
            draft.palette.inks[defined->first - 1] = defined->second;
        }
        const std::optional<int> value = item.numbers.size() == 1 ? item.numbers.front().length : item.value;
        if (const std::optional<Axis> axis = heading.countedAxis(); value && axis && heading.isBare) {
            (axis == Axis::Row ? sides.rheight() : sides.rwidth()) = *value;
            heading = {};
        }
    }
    return sides;
}

/// What stands under “solution” is known not to be given cells.
void addUnused(Items items, bool standsAbove, bool takesNumbers, RawPuzzle &draft)
{
    bool isSolution = false;
    for (const Item &item : items) {
        const Label::Kind kind = item.label.kind;
        isSolution =
            kind == Label::Kind::Other ? isSolution : kind == Label::Kind::Picture && item.label.isSure;
        const bool isData = item.isNumbers() || item.kind == Item::Kind::Faulty;
        const bool isUnderstood = item.isNumbers()
                                      ? !takesNumbers
                                      : item.kind == Item::Kind::Dash || item.label.countedAxis()
                                            || kind == Label::Kind::Title || kind == Label::Kind::Author
                                            || parseInkDefinition(item.line.text);
        if (!item.line.text.isEmpty() && !isSolution && !isUnderstood)
            draft.unused.push_back({item.line, isData, standsAbove});
    }
}

/// A mistyped clue within the lists, or next to lists that do not add up.
const Item *faultOf(const Stretch &stretch, Items outline)
{
    const bool isSound = stretch.layout.report.fit == ReadingReport::Fit::Sound;
    const Items clues = trimmed(stretch.items);
    const std::ptrdiff_t first = clues.data() - outline.data();
    const std::ptrdiff_t last = first + std::ssize(clues) - 1;
    const std::ptrdiff_t reach = isSound ? 0 : 2; // Past a blank line.
    for (auto at = std::max<std::ptrdiff_t>(first - reach, 0); at <= last + reach && at < std::ssize(outline);
         ++at) {
        const Item &item = outline[at];
        if (item.kind == Item::Kind::Faulty
            && (!isSound || (outline[at - 1].isNumbers() && outline[at + 1].isNumbers())
                || notAClue(item.line) == blotRefusal(item.line.number)))
            return &item;
    }
    return nullptr;
}

Result<> addStretches(std::vector<Stretch> stretches, Items outline, FileBuilder &file)
{
    const Item *above = outline.data();
    Palette palette; // By letter. It holds for the puzzles that follow too.
    for (Stretch &stretch : stretches) {
        const Item *const start = stretch.items.data();
        const Item *const end = start + stretch.items.size();
        const Items leftOver = stretch.layout.leftOver;
        const Item *const next =
            &stretch == &stretches.back() ? &outline.back() + 1 : (&stretch)[1].items.data();
        RawPuzzle draft{.line = trimmed(stretch.items).front().line.number, .palette = palette};
        QSize sides = describe({above, start}, draft);
        palette = draft.palette;
        for (const Item &item : stretch.items) { // Such as “columns 6”.
            if (const std::optional<Axis> axis = item.label.countedAxis();
                axis && item.value && item.label.isBare)
                (axis == Axis::Row ? sides.rheight() : sides.rwidth()) = *item.value;
        }
        addUnused({above == outline.data() ? above : start, start}, true, true, draft);
        const Item *const cut = leftOver.empty() ? end : leftOver.data();
        addUnused({start, cut}, false, false, draft);
        addUnused(leftOver, false, true, draft);
        addUnused({cut + leftOver.size(), end}, false, false, draft);
        addUnused({end, next}, false, true, draft);
        above = end;

        const Item *const fault = faultOf(stretch, outline);
        if (Result<> added = fault ? file.add(notAClue(fault->line))
                                   : addLayout(std::move(stretch.layout), sides, std::move(draft), file);
            !added)
            return added;
    }
    return {};
}

/// The matrices of zeros and ones in brackets.
Result<> addMatrices(Items outline, std::span<const Section> sections, FileBuilder &file)
{
    std::vector<std::pair<RawPuzzle, Items>> matrices;
    for (const Section &section : sections) {
        const Items rows = section.items.subspan(1);
        if (auto draft =
                section.items.front().kind == Item::Kind::List ? pictureOfMatrix(rows, false) : std::nullopt)
            matrices.emplace_back(*std::move(draft), rows);
    }
    for (auto &[draft, rows] : matrices) {
        if (matrices.size() == 1) {
            addUnused({outline.data(), rows.data()}, true, true, draft);
            addUnused({rows.end(), outline.end()}, false, true, draft);
        }
        if (Result<> added = file.add(std::move(draft)); !added)
            return added;
    }
    return {};
}

/// Whether most of the text is numbers, and not only the zeros and ones of a picture.
bool resemblesClues(Items outline)
{
    qsizetype lead = 0;
    int withLengths = 0;
    for (const Item &item : outline) {
        lead += item.isNumbers() ? 1 : item.line.text.isEmpty() ? 0 : -1;
        const auto isLength = [](Run run) {
            return run.length > 1 && run.length < 100 && run.length != 10 && run.length != 11;
        };
        withLengths +=
            &item != trimmed(outline).data() && std::ranges::any_of(item.numbers, isLength) ? 1 : 0;
    }
    return lead > 1 && withLengths > 1;
}

class ListsReader
{
public:
    explicit ListsReader(FileBuilder &file) : m_file(file) {}

    void read(const Outline &outline, Guesses guesses)
    {
        const std::vector<Section> sections = sectionsOf(outline, Comments::MayBeRemarks);
        const auto tryStretches = [&](auto find, const std::vector<Section> &among, bool mustBeSound) {
            propose(mustBeSound || guesses, [&](FileBuilder &file) {
                return addStretches(find(among, guesses, file.checker()), outline, file);
            });
        };
        const std::size_t before = m_candidates.size();
        tryStretches(headedStretches, sections, false);
        tryStretches(headedStretches, sectionsOf(outline, Comments::AreHeadings), false);
        const bool hasHeadings = m_candidates.size() > before || m_mistyped;
        m_resemblesClues = m_resemblesClues || hasHeadings || resemblesClues(outline);
        if (hasSoundCandidate())
            return;

        const auto isPicture = [](const Section &each) { return each.label.kind == Label::Kind::Picture; };
        const auto isFaultyList = [](const Item &item) {
            return item.kind == Item::Kind::Faulty && item.label.kind == Label::Kind::Lines;
        };
        const bool namesPicture = std::ranges::any_of(sections, isPicture);
        // Without one of its lists, the rest could only add up by chance.
        if (const auto faulty = std::ranges::find_if(outline, isFaultyList);
            faulty != outline.end() && !namesPicture) {
            m_mistyped = notAClue(faulty->line);
            return;
        }
        if (!hasHeadings)
            tryStretches(separateStretches, sections, false);
        // Headings may be chance words, so clues that are sound without them still count.
        if (!hasSoundCandidate())
            tryStretches(wholeStretch, sections, hasHeadings || (!m_resemblesClues && sections.size() > 2));
        if (!guesses && (!hasHeadings || namesPicture))
            propose(false, [&](FileBuilder &file) { return addMatrices(outline, sections, file); });
    }

    /// Whether no other candidate could change the outcome.
    bool isSettled() const
    {
        return m_failure || std::ranges::any_of(m_candidates, [](const Candidate &each) {
                   return each.report.isComplete();
               });
    }

    Result<> finish()
    {
        if (m_failure || (m_mistyped && !hasSoundCandidate()))
            return m_failure ? *m_failure : *m_mistyped;
        keepBest(m_candidates);
        if (!m_candidates.empty()
            && (m_resemblesClues || hasSoundCandidate() || !m_candidates.front().report.doubt)) {
            m_file = std::move(m_candidates.front().file);
            return {};
        }
        if (!m_resemblesClues)
            return notThisFormat();
        return Problem{
            Tr::tr("this looks like clues, but no split into rows and columns gives them equal totals"), 1};
    }

private:
    struct Candidate
    {
        FileBuilder file;
        ReadingReport report;
    };

    bool hasSoundCandidate() const
    {
        return std::ranges::any_of(
            m_candidates, [](const Candidate &each) { return each.report.fit == ReadingReport::Fit::Sound; });
    }

    template <typename Fill>
    void propose(bool mustBeSound, Fill fill)
    {
        if (isSettled())
            return;
        FileBuilder file = m_file;
        const Result<> filled = fill(file);
        const PuzzleFile &found = file.file();
        if (!filled)
            m_failure = filled.error();
        else if (found.puzzles.empty() && !found.leftOut.empty() && !m_mistyped && !mustBeSound)
            m_mistyped = found.leftOut.front().problem;
        else if (const ReadingReport report = found.report;
                 !found.puzzles.empty() && (!mustBeSound || report.fit == ReadingReport::Fit::Sound))
            m_candidates.push_back({std::move(file), report});
    }

    FileBuilder &m_file;
    std::vector<Candidate> m_candidates;
    std::optional<Problem> m_mistyped; ///< It is reported unless the text is sound without that line.
    std::optional<Problem> m_failure;  ///< A stop, or a limit.
    bool m_resemblesClues = false;
};

Result<> readClueLists(const InputFile &input, FileBuilder &file)
{
    if (input.bytes.size() > limits::listFileBytes)
        return Problem{
            Tr::tr("the file is larger than the limit of %1 MiB").arg(limits::listFileBytes >> 20)};
    if (std::optional<Result<>> json = readJson(input, file))
        return *json;
    ListsReader reader(file);
    reader.read(outlineOf(input.text), {});
    // Zeros and ones between commas are a picture.
    const bool hasCommasAndLengths =
        input.head().contains(u',')
        && std::ranges::any_of(input.head(), [](QChar each) { return each.digitValue() > 1; });
    for (const ClueSeparator splitter : {ClueSeparator::Comma, ClueSeparator::Blank}) {
        if (!reader.isSettled() && hasCommasAndLengths)
            reader.read(outlineOf(input.text, splitter), Guess::Separator);
    }
    return reader.finish();
}

} // namespace

} // namespace gridwright::formats::lists

namespace gridwright::formats {

const Codec listsCodec{.likeness = anyText, .read = lists::readClueLists, .hasFixedLayout = false};

} // namespace gridwright::formats
