#include "model/nonogram/formats/reading.h"

#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/nonogram/formats/clue_text.h"
#include "model/nonogram/formats/codec.h"
#include "model/nonogram/formats/xml_input.h"

#include <QFileInfo>

namespace gridwright {

using namespace formats;

namespace {

std::optional<Format> xmlFormatOf(const QByteArray &bytes)
{
    const QString root = xmlRootName(bytes);
    if (root == u"puzzleset" || root == u"puzzle")
        return Format::Webpbn;
    return root == u"picmi" ? std::optional(Format::Picmi) : std::nullopt;
}

Result<PuzzleFile> readAs(const FormatInfo &info, const Input &input)
{
    FileBuilder builder(info.format, input.stop);
    // Formats without titles keep no text that the bytes could have spoiled.
    builder.file().hasUndecodableBytes = input.undecodable && info.holds(Feature::Title);
    if (const auto read = info.codec->read(input, builder); !read)
        return read.error();
    return std::move(builder).finish();
}

Problem ambiguity(Format first, Format second)
{
    const FormatInfo one = formatInfo(first);
    const FormatInfo other = formatInfo(second);
    return {Tr::tr("this could be “%1” or “%2”; choose with --from %3 or --from %4, or by the extension")
                .arg(one.name, other.name, one.ids.first(), other.ids.first()),
            1};
}

Result<Readings> onlyReading(Result<PuzzleFile> file)
{
    if (!file)
        return file.error();
    Readings readings; // A list in braces would copy the file.
    readings.push_back(*std::move(file));
    return readings;
}

/// Finds the format of a text by trying those that it looks like.
///
/// Several formats are bare numbers, so a look at the text can only rule formats out. The candidates are
/// read in the order of their evidence: the file's extension, the judge's picture, a signature, and last a
/// faint likeness. Of the readings with equal evidence, those whose clues add up win; if different ones
/// remain, all are returned for the user to choose from.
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

        Readings readings;
        while (auto file = firstThatReads([&](const Candidate &one) { return one.likeness == wanted; }))
            readings.push_back(*std::move(file));
        const auto named = std::ranges::find_if(m_candidates, isNamed);
        const bool namedFailed = named != m_candidates.end();
        if (std::ranges::any_of(readings, isPlausible) || (!hasSignature && namedFailed))
            std::erase_if(readings, std::not_fn(isPlausible));

        if (!readings.empty())
            return distinct(std::move(readings));
        // Its keywords may lie further in than a likeness looks.
        if (auto file = firstThatReads([](const Candidate &one) { return one.named; }))
            return onlyReading(*std::move(file));
        if (namedFailed && named->likeness == wanted)
            return *named->problem;
        return bestProblem(wanted);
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

QByteArray formats::withoutCodeFence(const QByteArray &bytes)
{
    const QByteArrayView fenced = QByteArrayView(bytes).trimmed();
    if (!fenced.startsWith("```") || !fenced.endsWith("\n```"))
        return bytes;
    const qsizetype begin = fenced.data() - bytes.constData();
    return bytes.first(begin + fenced.size() - 3).remove(begin, fenced.indexOf('\n'));
}

bool isPlausible(const PuzzleFile &file)
{
    return file.puzzles.empty() || arePlausible(file.puzzles.front().clues);
}

Result<Readings> readingsOf(const QByteArray &bytes, const QString &path, std::optional<Format> forced,
                            const Stop &stop)
{
    Input input{.bytes = withoutCodeFence(bytes), .path = path, .stop = stop};
    const std::optional<Format> format = forced ? forced : xmlFormatOf(input.bytes);
    const qint64 limit = format ? formatInfo(*format).sizeLimit() : limits::fileBytes;
    if (const auto checked = checkFileSize(bytes.size(), limit); !checked)
        return checked.error();

    const bool isXml = format == Format::Webpbn || format == Format::Picmi;
    if (!isXml)
        input.text = decodeText(input.bytes, &input.undecodable);
    if (isXml ? QByteArrayView(input.bytes).trimmed().isEmpty() : withoutOuterBlanks(input.text).isEmpty())
        return Problem{Tr::tr("the file is empty; expected a puzzle"), 1};

    Result<Readings> readings =
        format ? onlyReading(readAs(formatInfo(*format), input)) : Recogniser(input).read();
    if (readings) {
        for (PuzzleFile &file : *readings)
            file.bytes = bytes;
    }
    return readings;
}

Result<PuzzleFile> soleReading(Result<Readings> readings)
{
    if (!readings)
        return readings.error();
    if (readings->size() > 1)
        return ambiguity(readings->at(0).format, readings->at(1).format);
    if (readings->front().puzzles.empty())
        return noPuzzleIn(readings->front());
    return std::move(readings->front());
}

Result<PuzzleFile> readPuzzles(const QByteArray &bytes, const QString &path, std::optional<Format> forced)
{
    return soleReading(readingsOf(bytes, path, forced));
}

Result<PuzzleFile> readPuzzleFile(const QString &path, std::optional<Format> forced)
{
    const std::optional<Format> expected = forced ? forced : formatOfFileName(path);
    const auto bytes = readFile(path, expected ? formatInfo(*expected).sizeLimit() : limits::fileBytes);
    return bytes ? readPuzzles(*bytes, path, forced) : bytes.error();
}

} // namespace gridwright
