#pragma once

#include "model/base/random.h"
#include "model/judge/report.h"

#include <concepts>
#include <vector>

namespace gridwright {

/// A programming problem, as a game hands it to the judge.
template <typename T>
concept Exercise = requires(const typename T::Input &input, Random &random, double growth) {
    { T::timeLimit } -> std::convertible_to<Seconds>;
    // Tried first, in order.
    { T::fixedInputs() } -> std::convertible_to<std::vector<typename T::Input>>;
    // Like the samples in the problem's statement.
    { T::ordinaryInput() } -> std::same_as<typename T::Input>;
    // `growth` runs from 0 to 1 during a test, so that the first failure is likely to be small.
    { T::randomInput(random, growth) } -> std::same_as<typename T::Input>;
    // For shrinking: smaller inputs, and simpler ones of the same size.
    { T::reduced(input) } -> std::same_as<std::vector<typename T::Input>>;
    { T::simplified(input) } -> std::same_as<std::vector<typename T::Input>>;
    // What the program reads, and what it must print.
    { T::inputText(input) } -> std::same_as<QString>;
    { T::answerText(input) } -> std::same_as<QString>;
};

/// Lets a game work out why a program fails.
template <typename Input>
class Investigator
{
public:
    /// Runs the program on one more input. Nothing once the time for questions is up.
    using Ask = std::function<std::optional<ProgramRun>(const Input &)>;

    virtual ~Investigator() = default;

    /// Called for every answer, right or wrong, those to Ask too. A crash or a timeout is not an answer.
    virtual void noteAnswer(const Input &input, const QByteArray &output) = 0;
    /// Called once after a failure, with the input that it was shrunk to.
    virtual void investigate(const Input &smallest, const JudgeFailure &failure, const Ask &ask) = 0;
};

} // namespace gridwright
