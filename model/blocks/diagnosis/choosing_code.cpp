#include "model/blocks/diagnosis/choosing_code.h"

#include "model/blocks/diagnosis/diagnosis.h"

namespace gridwright {

namespace {

constexpr int longestStretch = 30;
constexpr double leastTellingWeight = 0.45;

} // namespace

ChoosingCode::ChoosingCode(std::span<const int> lines, const CodeOutline &outline) : m_outline(outline)
{
    static const QRegularExpression stepping(
        R"(\+\s*(d[a-zA-Z_]*\b|\w+\s*\[)|\bd\w*(\[\w+\])+\s*\+|\bn[rcxyij]\b[^=\]]*=[^=])");
    for (const int line : lines)
        ++m_counts[line];
    if (m_counts.empty())
        return;
    m_neighbourLine = std::ranges::max_element(m_counts, {}, [&](const auto &each) {
                          return std::pair(outline.text(each.first).contains(stepping), each.second);
                      })->first;
    static const QRegularExpression header(R"(\b(for|while)\b)");
    std::vector<CodeOutline::Part> loops;
    for (const CodeOutline::Part &loop : outline.loopsAt(m_neighbourLine))
        loops.insert(loops.end(), std::max<qsizetype>(1, outline.text(loop.lines.first).count(header)), loop);
    const std::optional<LineRange> function = outline.functionAt(m_neighbourLine);
    // Around the loop over the neighbours stands that over the queue, unless the function calls itself.
    m_flood = loops.size() >= 2 ? loops[loops.size() - 2].lines
                                : function.value_or(LineRange{m_neighbourLine, m_neighbourLine});
    m_search = loops.size() > 2 ? loops[loops.size() - 3].lines : function.value_or(m_flood);
    for (std::size_t index = 1; index < lines.size() && m_starts.empty(); ++index) {
        if (loops.size() > 2 ? lines[index] == m_flood.first : m_search.contains(lines[index])) {
            // A constructor of its argument is no part of the scan.
            std::ranges::copy_if(lines.first(index).last(std::min<std::size_t>(index, 8)),
                                 std::back_inserter(m_starts),
                                 [&](int line) { return !outline.loopsAt(line).empty(); });
        }
    }
}

bool ChoosingCode::searchesIn(std::span<const int> lines) const
{
    return std::ranges::find(lines, m_neighbourLine) != lines.end();
}

double ChoosingCode::weightOf(int line, Job job) const
{
    static const QRegularExpression marking("visit|check|seen|used|chk|\\bvis|\\bv\\b",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression rainbow("rain|rb|zero|mugi|muji",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression leastSize(R"(^(?!\s*for\b).*([<>]=?|[=!]=)\s*[12]\b)");
    static const QRegularExpression sorting(
        R"(sort|Sort|\bmax\s*\(|\bmin\s*\(|heap|[cC]ompar|operator\s*[<>(]|[pP]riority|lambda|reverse)");
    // Not with a constant or the board's size, as tests of a cell and its place are.
    static const QRegularExpression comparing(
        R"(^(?!\s*(for|while)\b).*[a-zA-Z_\])]\d*\s*(?<![<>-])([<>]=?|[!=]=)(?![<>])\s*(?![nN]\b|EMPTY|[A-Z_]+\b)[a-zA-Z_(\[].*|return.*\w\s*-\s*\w)");
    static const QRegularExpression handing(R"(return|append|push|\badd\(|offer|emplace)");
    static const QRegularExpression scoring(
        R"((\+=|=.*\+).*(\*|\^)|pow\s*\(|\*\*\s*2|(score|ans|res|point|sum|total)\w*\s*(\+=|=.*\+|=\s*\w.*\*))",
        QRegularExpression::CaseInsensitiveOption);
    const QString text = m_outline.text(line);
    const bool isFlooding = m_flood.contains(line);
    const bool isSearching = m_search.contains(line);
    const bool isStarting = std::ranges::count(m_starts, line) > 0;
    const auto weightAsComparison = [&] {
        return text.contains(sorting) ? 3 : text.contains(comparing) ? 2 : text.contains(handing) ? 0.8 : 0;
    };
    switch (job) {
    case Job::Starting:
        return isStarting ? 2 : 0;
    case Job::Flooding:
        return isSearching ? 1 : text.contains(marking) || isStarting ? 0.6 : 0;
    case Job::Unmarking:
        if (text.contains(marking))
            return isFlooding ? 0.6 : 2;
        return (isSearching && line > m_flood.last) || isStarting ? 0.7 : 0;
    case Job::CountingRainbows:
        return isSearching && text.contains(rainbow) ? 2 : 0;
    case Job::Counting:
        return !text.contains(leastSize) || isFlooding ? 0 : isSearching ? 4 : 3;
    case Job::Anchoring:
        return isSearching && weightAsComparison() > 0 ? 1.5 : isStarting ? 0.5 : 0;
    case Job::Comparing:
        // Within the search, it is as often the anchor that is sorted out.
        return (isFlooding ? 0 : isSearching ? 0.6 : 1) * weightAsComparison();
    case Job::Scoring:
        return text.contains(scoring) && !isFlooding ? 5 : 0;
    }
    Q_UNREACHABLE();
}

bool ChoosingCode::hasLineFor(const std::vector<Job> &jobs) const
{
    return std::ranges::any_of(m_counts, [&](const auto &ran) {
        return std::ranges::any_of(jobs,
                                   [&](Job job) { return weightOf(ran.first, job) >= leastTellingWeight; });
    });
}

std::optional<LineRange> ChoosingCode::stretchFor(const std::vector<Job> &jobs, LineRange besides) const
{
    constexpr double forRunning = 0.02;
    // The branches of a comparison that this board did not need belong to it all the same.
    std::map<int, double> weights;
    for (const auto &[ran, count] : m_counts) {
        const LineRange function = m_outline.functionAt(ran).value_or(LineRange{ran, ran});
        const bool isShort = function.length() <= longestStretch;
        for (int line = isShort ? function.first : ran; line <= (isShort ? function.last : ran + 3); ++line) {
            double weight = forRunning;
            for (const Job job : jobs)
                weight += weightOf(line, job);
            weights[std::min(line, m_outline.lineCount())] = weight;
        }
    }
    for (int line = std::max(1, besides.first); line <= besides.last; ++line)
        weights[line] += 2;
    std::optional<LineRange> stretch = heaviestLineRange(weights);
    // The boards tell no more than which functions are at fault.
    for (const bool atEnd : {false, true}) {
        const auto function =
            stretch ? m_outline.functionAt(atEnd ? stretch->last : stretch->first) : std::nullopt;
        if (!function)
            continue;
        if (const LineRange both{std::min(stretch->first, function->first),
                                 std::max(stretch->last, function->last)};
            both.length() <= longestStretch)
            stretch = both;
    }
    // What is missing belongs next to what is there.
    for (int round = 0; stretch && round < 2 && stretch->length() + 2 <= longestStretch; ++round)
        stretch = {std::max(1, stretch->first - 1), std::min(m_outline.lineCount(), stretch->last + 1)};
    return stretch;
}

std::vector<ChoosingCode::Job> jobsSpoiledBy(const std::vector<KnownMistake> &mistakes, const Blocks &board)
{
    using Job = ChoosingCode::Job;
    const RuleSet right;
    std::vector<Job> jobs;
    for (const KnownMistake mistake : mistakes) {
        const RuleSet rules = mistake.madeIn();
        const Grouping &grouping = rules.grouping;
        if (!findDivergence(board, rules) && mistakes.size() > 1)
            continue;
        for (const auto &[isSpoiled, job] :
             {std::pair(rules.ranking != right.ranking, Job::Comparing),
              {!grouping.sharesRainbows, Job::Unmarking},
              {!grouping.marksStart, Job::Flooding},
              {grouping.anchor != right.grouping.anchor, Job::Anchoring},
              {grouping.fewestBlocks != 2 || grouping.fewestColored > 0, Job::Counting},
              {grouping.startsOnEmpty || grouping.startsOnRainbow || grouping.skippedColumns > 0,
               Job::Starting},
              {rules.points != right.points, Job::Scoring}}) {
            if (isSpoiled)
                jobs.push_back(job);
        }
    }
    return jobs;
}

std::optional<LineRange> heaviestLineRange(const std::map<int, double> &weights)
{
    std::optional<LineRange> best;
    double most = 0;
    const bool hasTellingLines =
        std::ranges::any_of(weights, [](const auto &each) { return each.second >= leastTellingWeight; });
    for (auto first = weights.begin(); first != weights.end(); ++first) {
        if (hasTellingLines && first->second < leastTellingWeight)
            continue;
        double sum = 0;
        int last = first->first;
        for (auto next = first; next != weights.end() && next->first < first->first + longestStretch;
             ++next) {
            sum += next->second;
            last = next->second >= leastTellingWeight || !hasTellingLines ? next->first : last;
        }
        if (sum > most) {
            most = sum;
            best = {first->first, last};
        }
    }
    return best;
}

} // namespace gridwright
