#include "model/nonogram/hints/line_rules.h"
#include "model/nonogram/hints/packing.h"
#include "tests/reference/hints_reference.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

using namespace gridwright;
using namespace gridwright::test;

namespace tst_line_rules {

namespace {

struct Sample
{
    Clue clue;
    std::vector<InkSet> cells;
};

/// A line that is partly marked, now and then wrongly, and in colour has some inks ruled out.
Sample randomSample(Random &random)
{
    const int inkCount = random.chance(0.6) ? 1 : random.between(2, 3);
    std::vector<Ink> line;
    for (const int length = random.between(1, 18); std::ssize(line) < length;)
        line.insert(line.end(), random.between(1, 3), random.chance(0.5) ? 0 : random.between(1, inkCount));
    Sample sample{clueOf(line)};
    const double known = random.unit() * 0.7;
    for (const Ink ink : line) {
        InkSet inks = InkSet::all(inkCount);
        if (random.chance(known))
            inks = InkSet::only(random.chance(0.03) ? random.between(0, inkCount) : ink);
        else if (inkCount > 1 && random.chance(0.2))
            inks = inks.without(random.between(0, inkCount)).with(ink);
        sample.cells.push_back(inks);
    }
    return sample;
}

} // namespace

class TestLineRules : public QObject
{
    Q_OBJECT

private slots:
    void placesAreTheExtremesOfAllArrangements()
    {
        Random random(1);
        for (int round = 0; round < 10000; ++round) {
            const auto [clue, cells] = randomSample(random);
            const auto all = arrangementsOf(clue, cells);
            const auto places = placesOf(clue, cells);
            QCOMPARE(places.has_value(), !all.empty());
            for (const RunPlaces &each : places.value_or(std::vector<RunPlaces>())) {
                const auto extremes =
                    std::ranges::minmax_element(all, {}, [&](const Arrangement &arrangement) {
                        return arrangement.runs[each.run].first;
                    });
                QVERIFY(each.leftmost == extremes.min->runs[each.run]);
                QVERIFY(each.rightmost == extremes.max->runs[each.run]);
            }
        }
    }

    void everyReasonIsTrueAndNothingIsMissed()
    {
        Random random(2);
        std::set<Rule> seen;
        for (int round = 0; round < 40000; ++round) {
            Sample sample = randomSample(random);
            const auto all = arrangementsOf(sample.clue, sample.cells);
            const Line line{Axis::Column, 3};
            LineHint offer = lineHintOf(line, sample.clue, sample.cells);
            QCOMPARE(offer.broken, all.empty());
            for (; offer.deduction; offer = lineHintOf(line, sample.clue, sample.cells)) {
                QCOMPARE(flawIn(*offer.deduction, sample.clue, sample.cells), QString());
                seen.insert(offer.deduction->rule);
                for (const Finding &finding : offer.deduction->findings)
                    sample.cells[finding.cell.row] = finding.inks;
            }
            for (std::size_t position = 0; position < sample.cells.size() && !all.empty(); ++position) {
                InkSet possible;
                for (const Arrangement &arrangement : all)
                    possible = possible.with(arrangement.inks[position]);
                QCOMPARE(sample.cells[position].isSettled(), possible.isSettled());
            }
        }
        for (int rule = 0; rule <= static_cast<int>(Rule::Arrangements); ++rule)
            QVERIFY2(seen.contains(static_cast<Rule>(rule)), QByteArray::number(rule));
    }
};

GRIDWRIGHT_TEST(TestLineRules)

} // namespace tst_line_rules

#include "tst_line_rules.moc"
