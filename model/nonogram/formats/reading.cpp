#include "model/nonogram/formats/reading.h"

#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/blocks/rules/board_text.h"
#include "model/nonogram/formats/clue_text.h"
#include "model/nonogram/formats/codec.h"
#include "model/nonogram/formats/xml_input.h"

#include <QFileInfo>

namespace gridwright {

using namespace formats;

namespace {

/// Text copied from a chat or a forum may come inside a Markdown code fence. Lines keep their numbers.
QString withoutCodeFence(QString text)
{
    const QStringView fenced = withoutOuterBlanks(text);
    const qsizetype firstLineEnd =
        fenced.startsWith(u"```") && fenced.endsWith(u"\n```") ? fenced.indexOf(u'\n') : -1;
    if (firstLineEnd < 0)
        return text;
    const TextSpan span = spanOf(fenced, text);
    text.truncate(span.end - 3);
    return text.remove(span.begin, firstLineEnd);
}

/// If the guess is wrong, titles are garbled, and a save would make that final for the whole set.
void noteGuessedEncoding(PuzzleFile &file)
{
    // First, because the list ends with the puzzles that were left out.
    file.warnings.prepend(
        {Tr::tr("the text is not UTF-8, so it is read as Western European (Windows-1252)")});
    for (Origin &origin : file.origins)
        origin.unread << Tr::tr("the old encoding (its text is saved as it is shown)");
}

Result<PuzzleFile> readAs(const FormatInfo &info, const Input &input)
{
    FileBuilder builder(info.format);
    if (const auto read = info.codec->read(input, builder); !read)
        return read.error();
    auto file = std::move(builder).finish();
    if (file && input.encodingIsGuessed && info.holds(Feature::Title))
        noteGuessedEncoding(*file);
    if (!file || !info.writable || !info.holds(Feature::SeveralPuzzles))
        return file;
    file->text = input.text;
    // An only puzzle is always the one to be replaced, so its text, which may be huge, need not be kept.
    if (Origin &only = file->origins.front(); file->origins.size() == 1) {
        file->text = input.text.first(only.begin) + input.text.sliced(only.end);
        only.end = only.begin;
    }
    return file;
}

bool isPlausible(const PuzzleFile &file)
{
    return arePlausible(file.puzzles.front().clues);
}

Problem ambiguity(Format first, Format second)
{
    const FormatInfo one = formatInfo(first);
    const FormatInfo other = formatInfo(second);
    return {Tr::tr("this could be “%1” or “%2”; choose with --from %3 or --from %4, or by the extension")
                .arg(one.name, other.name, one.ids.first(), other.ids.first()),
            1};
}

Readings onlyReading(PuzzleFile file)
{
    Readings readings; // A list in braces would copy the file.
    readings.push_back(std::move(file));
    return readings;
}

Problem boardRefusal()
{
    return {Tr::tr("this is a board of the block game; expected a nonogram"), 1};
}

/// Finds the format of a file by trying those that it looks like.
class Recogniser
{
public:
    explicit Recogniser(const Input &input) : m_input(input)
    {
        // Anything may be saved as .txt.
        QString extension = QFileInfo(input.path).suffix().toLower();
        if (extension == u"txt")
            extension.clear();
        for (const FormatInfo &info : allFormats())
            m_candidates.push_back({info, info.codec->likeness(input), info.extensions.contains(extension)});
    }

    Result<Readings> read() &&
    {
        const bool hasSignature =
            std::ranges::count(m_candidates, Likeness::Strong, &Candidate::likeness) > 0;
        const Likeness wanted = hasSignature ? Likeness::Strong : Likeness::Faint;
        const auto isNamed = [](const Candidate &one) { return one.named && one.likeness != Likeness::None; };
        const auto isJudge = [](const Candidate &one) {
            return one.info.format == Format::Judge && one.likeness != Likeness::None;
        };

        if (auto file = firstThatReads(isNamed))
            return onlyReading(*std::move(file));
        if (auto file = firstThatReads(isJudge))
            return onlyReading(*std::move(file));
        const bool boardLike = !hasSignature && looksLikeBoard(m_input.text);
        if (const auto board = boardLike ? parseBoard(m_input.text) : Problem{};
            board && board->warnings.empty())
            return boardRefusal();

        Readings readings;
        while (auto file = firstThatReads([&](const Candidate &one) { return one.likeness == wanted; }))
            readings.push_back(*std::move(file));
        const auto named = std::ranges::find_if(m_candidates, isNamed);
        const bool namedFailed = named != m_candidates.end();
        if (std::ranges::any_of(readings, isPlausible) || (!hasSignature && (namedFailed || boardLike)))
            std::erase_if(readings, std::not_fn(isPlausible));

        if (!readings.empty())
            return distinct(std::move(readings));
        // Its keywords may lie further in than a likeness looks.
        if (auto file = firstThatReads([](const Candidate &one) { return one.named; }))
            return onlyReading(*std::move(file));
        if (namedFailed && named->likeness == wanted)
            return *named->problem;
        return boardLike ? boardRefusal() : bestProblem(wanted);
    }

private:
    struct Candidate
    {
        FormatInfo info;
        Likeness likeness = Likeness::None;
        bool named = false; ///< By the file's extension.
        bool tried = false;
        std::optional<Problem> problem;
    };

    /// Tries no format twice.
    template <typename Wanted>
    std::optional<PuzzleFile> firstThatReads(Wanted wanted)
    {
        for (Candidate &candidate : m_candidates) {
            if (!wanted(candidate) || std::exchange(candidate.tried, true))
                continue;
            auto file = readAs(candidate.info, m_input);
            if (file)
                return *std::move(file);
            candidate.problem = file.error();
        }
        return std::nullopt;
    }

    static Readings distinct(Readings readings)
    {
        // The judge's output for a blank picture is also a column of zeros.
        if (std::ranges::count(readings, Format::JudgeClues, &PuzzleFile::format) > 0)
            std::erase_if(readings, [](const PuzzleFile &file) { return file.format == Format::PlainGrid; });
        Readings kept;
        for (PuzzleFile &file : readings) {
            if (std::ranges::count(kept, file.puzzles, &PuzzleFile::puzzles) == 0)
                kept.push_back(std::move(file));
        }
        return kept;
    }

    /// The reader that got furthest knows best what is wrong.
    Problem bestProblem(Likeness wanted) const
    {
        std::optional<Problem> best;
        for (const Candidate &candidate : m_candidates) {
            if (candidate.likeness == wanted && candidate.problem
                && (!best || candidate.problem->line > best->line))
                best = candidate.problem;
        }
        if (best)
            return *best;
        if (looksBinary(m_input.text))
            return {Tr::tr("this is not a text file; expected a puzzle")};
        for (const Candidate &candidate : m_candidates) {
            if (candidate.named && candidate.problem)
                return *candidate.problem;
        }
        const TextLine first = TextLines(m_input.text).nextFilled().value_or(TextLine{});
        return {Tr::tr("found “%1”; expected a puzzle in a known format, such as the judge's: the numbers of "
                       "rows and columns, then rows of “.” and “#”")
                    .arg(excerpt(first.text)),
                first.number};
    }

    const Input &m_input;
    std::vector<Candidate> m_candidates;
};

} // namespace

Problem LeftOut::warning() const
{
    return {Tr::tr("puzzle %1 is left out: %2").arg(QString::number(number), problem.cause), problem.line};
}

Result<Readings> readingsOf(const QByteArray &bytes, const QString &path, std::optional<Format> forced)
{
    if (const auto checked = checkFileSize(bytes.size()); !checked)
        return checked.error();
    Input input{.bytes = bytes, .path = path};
    input.text = withoutCodeFence(decodeText(bytes, declaredXmlEncoding(bytes), &input.encodingIsGuessed));
    if (withoutOuterBlanks(input.text).isEmpty())
        return Problem{Tr::tr("the file is empty; expected a puzzle"), 1};
    if (!forced)
        return Recogniser(input).read();
    Result<PuzzleFile> file = readAs(formatInfo(*forced), input);
    if (!file)
        return file.error();
    return onlyReading(*std::move(file));
}

Result<PuzzleFile> readPuzzles(const QByteArray &bytes, const QString &path, std::optional<Format> forced)
{
    Result<Readings> readings = readingsOf(bytes, path, forced);
    if (!readings)
        return readings.error();
    if (readings->size() > 1)
        return ambiguity(readings->at(0).format, readings->at(1).format);
    return std::move(readings->front());
}

Result<PuzzleFile> readPuzzleFile(const QString &path, std::optional<Format> forced)
{
    const auto bytes = readFile(path);
    return bytes ? readPuzzles(*bytes, path, forced) : bytes.error();
}

} // namespace gridwright
