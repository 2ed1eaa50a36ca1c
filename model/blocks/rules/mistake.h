#pragma once

#include "model/blocks/rules/rule_set.h"

#include <QStringList>

#include <vector>

namespace gridwright {

/// A way in which programs for the block game are known to go wrong.
class KnownMistake
{
public:
    static std::vector<KnownMistake> all();

    /// Part of the command line's contract, and the same in every language.
    QString id() const;
    QString title() const;
    /// What the mistaken program does, and what it should do instead.
    QString explanation() const;
    /// `rules` with the one that this mistake is about replaced.
    RuleSet madeIn(RuleSet rules = {}) const;

    auto operator<=>(const KnownMistake &) const = default;

private:
    explicit KnownMistake(std::size_t index) : m_index(index) {}

    std::size_t m_index;
};

/// Mistakes that one program makes together, in the order of KnownMistake::all().
struct Combination
{
    static constexpr std::size_t largest = 3;

    std::vector<KnownMistake> mistakes;
    RuleSet rules;

    QStringList ids() const;
    QString title() const;
};

/// Every combination of one to Combination::largest mistakes, the smaller ones first.
const std::vector<Combination> &allCombinations();

} // namespace gridwright
