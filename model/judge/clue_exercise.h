#pragma once

#include "model/base/random.h"
#include "model/nonogram/puzzle/picture.h"

namespace gridwright {

/// The nonogram clue problem, with the same members as BlockExercise.
struct ClueExercise
{
    using Input = Picture;

    static std::vector<Picture> fixedInputs();
    static Picture randomInput(Random &random, double growth);
    static std::vector<Picture> reduced(const Picture &picture);
    static std::vector<Picture> simplified(const Picture &picture);

    static QString inputText(const Picture &picture);
    static QString answerText(const Picture &picture);
};

} // namespace gridwright
