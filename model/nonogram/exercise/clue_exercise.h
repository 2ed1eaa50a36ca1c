#pragma once

#include "model/base/random.h"
#include "model/base/stop.h"
#include "model/nonogram/puzzle/picture.h"

namespace gridwright {

/// Printing the clues of a picture, as an Exercise.
struct ClueExercise
{
    using Input = Picture;
    static constexpr Seconds timeLimit{2};

    static std::vector<Picture> fixedInputs();
    static Picture ordinaryInput();
    static Picture randomInput(Random &random, double growth);
    static std::vector<Picture> reduced(const Picture &picture);
    static std::vector<Picture> simplified(const Picture &picture);

    static QString inputText(const Picture &picture);
    static QString answerText(const Picture &picture);
};

} // namespace gridwright
