// A file with a format's signature is read in that format alone. Any other is read in every format that it
// may have, and rankOf() chooses among those candidates by their accounts.

#include "model/nonogram/formats/reading.h"

#include "model/base/files.h"
#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/nonogram/formats/codec.h"
#include "model/nonogram/formats/xml_input.h"

#include <QFileInfo>

namespace gridwright {

using namespace formats;

namespace {

std::optional<Format> xmlFormatOf(const QByteArray &bytes)
{
    const QString root = xmlRootName(bytes);
    if (root.isEmpty())
        return std::nullopt;
    for (const FormatInfo &info : allFormats()) {
        if (info.codec->xmlRoot == root)
            return info.format;
    }
    // Clues may stand in a web page or a piece of one. Other XML only has attributes that pass for some.
    const bool isDeclared = root != u"html" && bytes.left(16).contains("<?xml");
    return isDeclared || root == u"puzzle" || root == u"svg" ? std::optional(nativeFormat) : std::nullopt;
}

bool isXml(std::optional<Format> format)
{
    return format && !formatInfo(*format).codec->xmlRoot.isEmpty();
}

qint64 sizeLimitOf(std::optional<Format> format)
{
    return format ? formatInfo(*format).sizeLimit() : limits::fileBytes;
}

/// A format to try, and the evidence for it.
struct Attempt
{
    FormatInfo info;
    FormatMatch likeness = FormatMatch::None;
    bool isNamed = false; ///< By the file's extension.
    Problem problem;      ///< Without a cause if it was read, or is simply not of this format.
    bool hasTypo =
        false; ///< Whether its fixed layout accounts for the whole file, and only the clues are wrong.

    /// Whether it failed although the file is meant to have this format.
    bool isFaulty() const
    {
        return !problem.cause.isEmpty()
               && (likeness >= FormatMatch::Likely || (isNamed && likeness != FormatMatch::None));
    }
};

std::vector<Attempt> attemptsFor(const InputFile &input)
{
    if (input.format)
        return {{formatInfo(*input.format), FormatMatch::Certain}};
    // Anything may be saved as .txt.
    const QString extension = QFileInfo(input.path).suffix().toLower();
    std::vector<Attempt> attempts;
    for (const FormatInfo &info : allFormats()) {
        if (!info.codec->likeness)
            continue;
        Attempt attempt{info, info.codec->likeness(input),
                        info.codec->hasFixedLayout && extension != u"txt"
                            && info.extensions.contains(extension)};
        if (attempt.isNamed && attempt.likeness == FormatMatch::Likely)
            attempt.likeness = FormatMatch::Certain;
        // The keywords of the named format may lie further in than a likeness looks.
        if (attempt.likeness != FormatMatch::None || attempt.isNamed)
            attempts.push_back(attempt);
    }
    if (std::ranges::count(attempts, FormatMatch::Certain, &Attempt::likeness) > 0)
        std::erase_if(attempts, [](const Attempt &each) { return each.likeness != FormatMatch::Certain; });
    std::ranges::stable_sort(attempts, std::greater(), &Attempt::likeness);
    return attempts;
}

Result<PuzzleFile> readAs(const Attempt &attempt, const InputFile &input, ReadingChecker &checker)
{
    const bool hasFixedLayout = attempt.info.codec->hasFixedLayout;
    // A set is read again in its format when it is saved, and must have the same puzzles then.
    const bool isKnown =
        hasFixedLayout
        && (attempt.likeness == FormatMatch::Certain || attempt.info.holds(Feature::SeveralPuzzles));
    FileBuilder builder(attempt.info.format, checker, isKnown, attempt.isNamed);
    if (const auto read = attempt.info.codec->read(input, builder); !read)
        return read.error();
    // Formats without titles keep no text that the bytes could have spoiled.
    builder.file().hasUndecodableBytes |= input.undecodable && attempt.info.holds(Feature::Title);
    Result<PuzzleFile> file = std::move(builder).finish();
    if (file) {
        file->bytes = input.original;
        file->report.hasFixedLayout = hasFixedLayout;
        file->report.isExpected = attempt.isNamed || attempt.likeness >= FormatMatch::Likely;
    }
    return file;
}

/// A faulty file is not handed on to a looser reader, unless that one explains all of it beyond doubt. With a
/// guess or two, the zeros and ones of any small picture add up as clues.
bool overcomes(const ReadingReport &report, const Attempt &faulty)
{
    return report.isComplete() && !report.doubt
           && (!report.guesses || faulty.likeness < FormatMatch::Likely
               || faulty.info.holds(Feature::BareClues));
}

/// The reader with the most evidence knows best what is wrong, and among equals the one that got furthest.
/// The readers of free layouts of clues name a fault only in a text that is otherwise theirs.
Problem problemOf(const std::vector<Attempt> &attempts, const InputFile &input)
{
    const auto weight = [](const Attempt &each) {
        return std::tuple(!each.problem.cause.isEmpty(), each.isFaulty(), each.likeness,
                          !each.info.codec->hasFixedLayout && each.info.holds(Feature::BareClues),
                          each.problem.line);
    };
    const auto best = std::ranges::max_element(attempts, {}, weight);
    if (looksBinary(input.text) && (best == attempts.end() || !best->isFaulty()))
        return {Tr::tr("this is not a text file; expected a puzzle")};
    if (best != attempts.end() && !best->problem.cause.isEmpty())
        return best->problem;
    const TextLine first = TextLines(input.text).nextFilled().value_or(TextLine{});
    return {Tr::tr("found “%1”; expected a puzzle: lists of clues for the rows and the columns, or a "
                   "picture in two symbols such as “#” and “.”")
                .arg(excerpt(first.text)),
            first.number};
}

/// The best, each under the first format that gives the same puzzles, since that is the one to save it in.
FormatCandidates bestOf(FormatCandidates candidates)
{
    const auto isSame = [](const PuzzleFile &one, const PuzzleFile &other) {
        return std::ranges::equal(one.puzzles, other.puzzles, {}, &Puzzle::clues, &Puzzle::clues);
    };
    FormatCandidates distinct;
    for (PuzzleFile &file : candidates) {
        const auto twin =
            std::ranges::find_if(distinct, [&](const PuzzleFile &each) { return isSame(each, file); });
        if (twin == distinct.end()) {
            distinct.push_back(std::move(file));
        } else if (rankOf(file.report) > rankOf(twin->report)) {
            const bool isAsGood = !twin->report.doubt && twin->report.leftOver == file.report.leftOver
                                  && !file.report.isExpected;
            if (isAsGood)
                twin->report = file.report;
            else
                *twin = std::move(file);
        }
    }
    keepBest(distinct);
    return distinct;
}

} // namespace

QByteArray formats::withoutCodeFence(const QByteArray &bytes)
{
    const QByteArrayView fenced = QByteArrayView(bytes).trimmed();
    if (!fenced.startsWith("```") || !fenced.endsWith("\n```"))
        return bytes;
    const qsizetype begin = fenced.data() - bytes.constData();
    return bytes.first(begin + fenced.size() - 3).remove(begin, fenced.indexOf('\n'));
}

InputFile::InputFile(const QByteArray &content, QString name, std::optional<Format> forced)
    : original(content), bytes(withoutCodeFence(content)), path(std::move(name)),
      format(forced ? forced : xmlFormatOf(bytes))
{
    if (!isXml(format) && bytes.size() <= limits::fileBytes)
        text = decodeText(bytes, &undecodable);
}

QStringView InputFile::firstLine() const
{
    return TextLines(head()).nextFilled().value_or(TextLine{}).text;
}

Result<FormatCandidates> readCandidates(const InputFile &input, const Stop &stop)
{
    if (const auto checked = checkFileSize(input.original.size(), sizeLimitOf(input.format)); !checked)
        return checked.error();
    if (isXml(input.format) ? QByteArrayView(input.bytes).trimmed().isEmpty()
                            : withoutOuterBlanks(input.text).isEmpty())
        return Problem{Tr::tr("the file is empty; expected a puzzle"), 1};

    ReadingChecker checker(stop);
    std::vector<Attempt> attempts = attemptsFor(input);
    FormatCandidates candidates;
    for (Attempt &attempt : attempts) {
        Result<PuzzleFile> file = readAs(attempt, input, checker);
        if (!file) {
            attempt.problem = file.error();
            continue;
        }
        const ReadingReport &report = candidates.emplace_back(*std::move(file)).report;
        // No looser reader can do better, and on a large file they take time.
        if (attempt.likeness >= FormatMatch::Likely && report.isComplete() && !report.guesses)
            break;
        attempt.hasTypo = attempt.likeness >= FormatMatch::Likely && attempt.info.codec->hasFixedLayout
                          && !report.doubt && report.leftOver.isEmpty() && !report.guesses;
    }
    for (const Attempt &attempt : attempts) {
        if (attempt.isFaulty() || attempt.hasTypo)
            std::erase_if(candidates, [&](const PuzzleFile &file) {
                return file.format != attempt.info.format && !overcomes(file.report, attempt);
            });
    }
    if (candidates.empty())
        return problemOf(attempts, input);
    return bestOf(std::move(candidates));
}

Result<PuzzleFile> requireCertainPuzzleFile(Result<FormatCandidates> candidates)
{
    if (!candidates)
        return candidates.error();
    PuzzleFile &file = candidates->front();
    if (file.report.doubt)
        return *file.report.doubt;
    if (candidates->size() > 1) {
        const FormatInfo one = formatInfo(file.format);
        const FormatInfo other = formatInfo(candidates->at(1).format);
        return Problem{
            Tr::tr("this could be “%1” or “%2”; choose with --from %3 or --from %4, or by the extension")
                .arg(one.name, other.name, one.ids.first(), other.ids.first()),
            1};
    }
    if (file.puzzles.empty())
        return noPuzzleIn(file);
    return std::move(file);
}

Result<PuzzleFile> readPuzzles(const QByteArray &bytes, const QString &path, std::optional<Format> forced)
{
    return requireCertainPuzzleFile(readCandidates({bytes, path, forced}));
}

Result<PuzzleFile> readPuzzleFile(const QString &path, std::optional<Format> forced)
{
    const auto bytes = readFile(path, sizeLimitOf(forced ? forced : formatOfFileName(path)));
    return bytes ? readPuzzles(*bytes, path, forced) : bytes.error();
}

} // namespace gridwright
