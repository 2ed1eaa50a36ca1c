#pragma once

#include <array>
#include <opencv2/core.hpp>

/// Tells digits apart with a small neural network. tests/train_digits makes its weights from fonts.
namespace gridwright::pages {

/// The classes are the ten digits, and then anything else: a mark, a letter, two digits or half of one.
constexpr int notADigit = 10;
constexpr int glyphClasses = notADigit + 1;

/// How much of the glyph's edge faces each of eight ways in each of 5 × 5 zones, and then its proportions.
using GlyphFeatures = std::array<float, 8 * 5 * 5 + 1>;

/// `ink` has a byte for each pixel, is bright on black, and is cut close around the glyph.
GlyphFeatures featuresOf(const cv::Mat &ink);

/// One hidden layer. The last row of each table of weights holds the biases.
struct DigitNetwork
{
    static constexpr int hiddenUnits = 96;
    using Hidden = std::array<float, hiddenUnits>;
    using Chances = std::array<float, glyphClasses>;

    std::array<Hidden, std::tuple_size_v<GlyphFeatures> + 1> first;
    std::array<Chances, hiddenUnits + 1> second;

    Hidden hiddenOf(const GlyphFeatures &features) const;
    Chances chancesOf(const Hidden &hidden) const;
};

/// The negative logarithm of each class's chance. `ink` is as for featuresOf().
std::array<float, glyphClasses> glyphCosts(const cv::Mat &ink);

} // namespace gridwright::pages
