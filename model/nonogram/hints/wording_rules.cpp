// The reasons of the rules for one line.

#include "model/base/tr.h"
#include "model/nonogram/hints/packing.h"
#include "model/nonogram/hints/wording.h"

#include <algorithm>

namespace gridwright {

QString spanText(Span span)
{
    if (span.length() == 1)
        return QString::number(span.first + 1);
    return QStringLiteral("%1–%2").arg(span.first + 1).arg(span.last + 1);
}

QString Wording::reason(const LineDeduction &deduction) const
{
    const Line line = deduction.line;
    const QString subject = deduction.subject ? spanText(*deduction.subject) : QString();
    const QString run = deduction.runs.empty() ? QString() : runName(line, deduction.runs.front().run);
    QString places = deduction.runs.empty() ? QString() : placesOf(deduction);
    const QString length = QString::number(deduction.length);
    const QString noOtherInk = m_inColor ? u' ' + Tr::tr("No other ink can touch it there.") : QString();

    switch (deduction.rule) {
    case Rule::EmptyLine:
        return Tr::tr("It has no runs, so all of it stays empty.");
    case Rule::FullLine:
        if (m_clues[line].size() == 1)
            return Tr::tr("The %1 takes up all the room there is.").arg(runName(line, 0));
        return Tr::tr(
                   "The runs and the spaces they need add up to %1, which is all the room there is, so they "
                   "fit only one way.")
            .arg(length);
    case Rule::FinishedLine:
        return Tr::tr("All of its runs are in place, so the rest stays empty.");
    case Rule::Overlap:
    case Rule::Anchored:
        if (subject.isEmpty())
            return places;
        return Tr::tr("The block at %1 can only be part of the %2.").arg(subject, run) + u' ' + places;
    case Rule::Edge:
        return Tr::tr("Counting from one end of the line, the %2 is the first unfinished run. It does not "
                      "fit before the block at %1, so that block is part of it.")
                   .arg(subject, run)
               + u' ' + places;
    case Rule::WholeRun:
        if (run.isEmpty())
            return Tr::tr("The block at %1 is as long as any run that can lie there, so it cannot grow.")
                       .arg(subject)
                   + noOtherInk;
        return Tr::tr("The block at %1 is the whole of the %2, so it cannot grow.").arg(subject, run)
               + noOtherInk;
    case Rule::SmallGap:
        return Tr::tr("The gap at %1 is too small: the shortest run that could go there is %2 long.")
            .arg(subject, length);
    case Rule::OutOfReach:
        return reachOf(deduction);
    case Rule::TooLong:
        return Tr::tr(
                   "Joining the block at %1 to its neighbour would make a block of %2, longer than any run "
                   "that can lie there.")
                   .arg(subject, length)
               + noOtherInk;
    case Rule::AtLeast:
        return Tr::tr("Any run that can cover the block at %1 is at least %2 long. There is too little room "
                      "on one side, so the block must extend to the other side.")
            .arg(subject, length);
    case Rule::Squeezed:
        return Tr::tr("The filled cells must be covered too, which leaves the %1 less room.").arg(run) + u' '
               + places;
    case Rule::Arrangements:
        return trialOf(deduction);
    }
    Q_UNREACHABLE();
}

QString Wording::placesOf(const LineDeduction &deduction) const
{
    const Line line = deduction.line;
    const RunPlaces &places = deduction.runs.front();
    // The sentence before this one has said which run is meant.
    const bool isKnown = deduction.subject || deduction.rule == Rule::Squeezed;
    const QString run = isKnown ? shortRunName(line, places.run) : runName(line, places.run);
    if (places.leftmost == places.rightmost)
        return Tr::tr("The rest of the line leaves the %1 only one place: %2.")
            .arg(run, spanText(places.leftmost));
    const QString sentence =
        line.axis == Axis::Row
            ? Tr::tr(
                  "Furthest left, the %1 lies at %2; furthest right, at %3. Wherever it lies, it covers what "
                  "these two places share.")
            : Tr::tr(
                  "At its highest, the %1 lies at %2; at its lowest, at %3. Wherever it lies, it covers what "
                  "these two places share.");
    return sentence.arg(run, spanText(places.leftmost), spanText(places.rightmost));
}

QString Wording::trialOf(const LineDeduction &deduction) const
{
    const Finding &first = deduction.findings.front();
    QString sentence;
    if (isCrossed(first.inks))
        sentence = Tr::tr("Try filling cell %1: however the runs are placed, the clue no longer fits.");
    else if (m_inColor)
        sentence = Tr::tr("Try each ink in cell %1, and a cross: only one of them lets the clue fit.");
    else
        sentence = Tr::tr("Try a cross in cell %1: however the runs are placed, the clue no longer fits.");
    sentence = sentence.arg(positionIn(deduction.line, first.cell) + 1);
    if (deduction.findings.size() > 1)
        sentence += u' ' + Tr::tr("Test the other open cells in the same way.");
    return sentence;
}

QString Wording::reachOf(const LineDeduction &deduction) const
{
    QStringList sentences;
    for (const RunPlaces &places : deduction.runs) {
        const QString run = runName(deduction.line, places.run);
        const bool comesBefore = places.rightmost.last < deduction.subject->first;
        const QString limit =
            QString::number(1 + (comesBefore ? places.rightmost.last : places.leftmost.first));
        if (isFinished(places)) {
            sentences << Tr::tr("The %1 is in place at %2.").arg(run, spanText(places.leftmost));
        } else if (places.block) {
            sentences
                << (comesBefore
                        ? Tr::tr("The %1 must cover the block at %2, so it ends at cell %3 at the latest.")
                        : Tr::tr(
                              "The %1 must cover the block at %2, so it starts at cell %3 at the earliest."))
                       .arg(run, spanText(*places.block), limit);
        } else {
            sentences << (comesBefore ? Tr::tr("The %1 ends at cell %2 at the latest.")
                                      : Tr::tr("The %1 starts at cell %2 at the earliest."))
                             .arg(run, limit);
        }
    }
    if (deduction.runs.size() > 1)
        sentences << Tr::tr("No run lies between the two.");
    else if (deduction.subject->first == 0)
        sentences << Tr::tr("No run comes before it.");
    else
        sentences << Tr::tr("No run comes after it.");
    return sentences.join(u' ');
}

QString Wording::shortRunName(Line line, int run) const
{
    const auto [length, ink] = m_clues[line][run];
    return m_inColor ? QString::number(length) + inkLetter(ink) : QString::number(length);
}

QString Wording::runName(Line line, int run) const
{
    const Clue &clue = m_clues[line];
    const QString name = shortRunName(line, run);
    //: Tells apart equal numbers in one clue: "the 2 (run 3 of the clue)" is its third number.
    return std::ranges::count(clue, clue[run]) > 1 ? Tr::tr("%1 (run %2 of the clue)").arg(name).arg(run + 1)
                                                   : name;
}

} // namespace gridwright
