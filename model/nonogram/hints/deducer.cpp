#include "model/nonogram/hints/deducer.h"

#include "model/nonogram/hints/lookahead.h"
#include "model/nonogram/hints/packing.h"

#include <map>

// Choosing the next hint. Each line's easiest deduction is cached until one of its cells changes, and the
// easiest of those is the step.
//
// If no line settles a cell, the reasoning has to go deeper, on a DeductionLog. In colour, lines can rule out
// inks without settling anything, so those deductions are followed first, until a line would settle a cell.
// Failing that, lookahead either settles a cell or rules out more inks, and the loop repeats.
//
// A player can mark only settled cells, so the position never keeps partial knowledge. Each step carries
// the eliminations that it needs as notes, and the rest are forgotten. That is why a step depends on the
// position alone, and why hints and the walkthrough agree.

namespace gridwright {

namespace {

/// A deduction that completes its line crosses out the rest as well, which is not worth a hint of its own.
LineDeduction withRestOfLine(LineDeduction deduction, const Clue &clue, const Position &position)
{
    std::vector<InkSet> cells = position.line(deduction.line);
    for (const Finding &finding : deduction.findings)
        cells[positionIn(deduction.line, finding.cell)] = finding.inks;
    if (std::ranges::count_if(cells, isFilled) < totalOf(clue))
        return deduction;
    for (int place = 0; place < std::ssize(cells); ++place) {
        if (!cells[place].isSettled()) {
            deduction.findings.push_back({deduction.line.cell(place), InkSet::only(backgroundInk)});
            deduction.finishesLine = true;
        }
    }
    std::ranges::sort(deduction.findings, {}, &Finding::cell);
    return deduction;
}

/// The part of the log that `grounds` rest on. `given` holds the reasons for the events without a line.
std::vector<Note> notesFor(DeductionLog::Grounds grounds, DeductionLog &log,
                           std::map<DeductionLog::Time, Lookahead> &given)
{
    std::vector<Note> notes;
    for (DeductionLog::Traced &event : log.trace(0, grounds)) {
        if (event.line)
            notes.emplace_back(Link{*event.line, std::move(event.findings)});
        else
            notes.emplace_back(std::move(given.at(event.time)));
    }
    return notes;
}

} // namespace

Deducer::Deducer(const Clues &clues, Position position)
    : m_clues(clues), m_position(std::move(position)), m_open(openCount(m_position)),
      m_lines(allLines(clues.size())), m_offers(clues.size())
{}

std::variant<Step, Ending> Deducer::advance(const Stop &stop)
{
    auto result = easiestStep(stop);
    if (const auto *step = std::get_if<Step>(&result))
        take(*step);
    return result;
}

std::vector<Step> Deducer::sweep(const Stop &stop)
{
    std::vector<Step> steps;
    for (std::size_t turn = 0; turn < axes.size() && steps.empty(); ++turn) {
        m_lastSwept = otherAxis(m_lastSwept);
        int choices = 0;
        for (const Line line : m_lines) {
            if (line.axis != m_lastSwept || (m_offers[line] && !m_offers[line]->deduction)
                || stop.requested())
                continue;
            auto deductions = deductionsOf(line, m_clues[line], m_position.line(line));
            if (!deductions)
                continue; // advance() reports it in the end.
            choices += deductions->empty() ? 0 : 1;
            for (LineDeduction &deduction : *deductions)
                take(steps.emplace_back(Step{.deduction = std::move(deduction)}));
            m_offers[line].emplace();
        }
        for (Step &step : steps)
            step.choices = choices;
    }
    return steps;
}

void Deducer::take(const Step &step)
{
    step.applyTo(m_position);
    for (const Finding &finding : step.findings()) {
        --m_open;
        for (const Axis axis : axes)
            m_offers[lineThrough(finding.cell, axis)].reset();
    }
}

std::variant<Step, Ending> Deducer::easiestStep(const Stop &stop)
{
    const LineDeduction *best = nullptr;
    int choices = 0;
    for (const Line line : m_lines) {
        std::optional<LineHint> &offer = m_offers[line];
        if (!offer) {
            if (stop.requested())
                return Ending::Stopped;
            offer = lineHintOf(line, m_clues[line], m_position.line(line));
        }
        if (offer->broken)
            return Ending::Contradiction;
        if (!offer->deduction)
            continue;
        ++choices;
        if (!best || isBetterHint(*offer->deduction, *best))
            best = &*offer->deduction;
    }
    if (best)
        return Step{.deduction = withRestOfLine(*best, m_clues[best->line], m_position), .choices = choices};
    if (m_open == 0)
        return Ending::Solved;
    auto deeper = deeperStep(stop);
    // What a stop has cut short is not the easiest step, and no proof that there is none.
    if (stop.requested())
        return Ending::Stopped;
    return deeper;
}

std::variant<Step, Ending> Deducer::deeperStep(const Stop &stop) const
{
    using End = DeductionLog::End::Kind;
    DeductionLog log(m_clues, m_position, stop);
    std::map<DeductionLog::Time, Lookahead> given;
    while (true) {
        const DeductionLog::End end = log.followUntilSettling();
        if (end.kind == End::Broken)
            return Ending::Contradiction;
        if (end.kind == End::Settles) {
            const auto deduce = [&](std::span<const InkSet> cells) {
                return *lineHintOf(end.line, m_clues[end.line], cells).deduction;
            };
            // The second look sees only the notes that are kept, so its reason relies on no other.
            DeductionLog::Grounds grounds;
            const auto cells =
                log.addGrounds(end.line, deduce(log.position().line(end.line)).findings, grounds);
            return Step{notesFor(std::move(grounds), log, given), deduce(cells)};
        }

        LookaheadResult found = lookAhead(log);
        if (found.settling) {
            return Step{notesFor(std::move(found.settling->grounds), log, given),
                        std::move(found.settling->lookahead)};
        }
        if (found.narrowing.empty())
            return Ending::Stuck;
        for (GroundedLookahead &argument : found.narrowing) {
            const DeductionLog::Time time = log.now();
            log.give(argument.lookahead.findings, std::move(argument.grounds));
            given.emplace(time, std::move(argument.lookahead));
        }
    }
}

} // namespace gridwright
