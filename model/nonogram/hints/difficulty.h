#pragma once

#include "model/nonogram/solver/verdict.h"

namespace gridwright {

/// How hard a unique puzzle is. It is computed, not calibrated on people; see docs/test-solve.md.
/// The numbers are part of the command line's contract.
enum class Grade { VeryEasy = 1, Easy, Medium, Hard, VeryHard };

constexpr int numberOf(Grade grade)
{
    return static_cast<int>(grade);
}

/// Grades unique clues that need `logic`. It solves each line a few times at most, and the same clues
/// always get the same grade. Nothing if it is stopped.
std::optional<Grade> gradeOf(const Clues &clues, Verdict::Logic logic, const Stop &stop = {});

/// How long a puzzle is: the steps of a walkthrough that takes the rows and the columns by turns, and one
/// more for each cell that line logic leaves open. Nothing if it is stopped.
std::optional<int> effortOf(const Clues &clues, const Stop &stop = {});
/// Such as "Long", and "Long (450 steps)", translated.
QString lengthName(int effort);
QString lengthText(int effort);

/// A translated name, such as "Medium".
QString gradeName(Grade grade);
/// The name with the number, such as "Medium (3 of 5)".
QString gradeText(Grade grade);

} // namespace gridwright
