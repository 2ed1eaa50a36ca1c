// Makes resources/pages/digits.weights from openly licensed fonts; `./dev digits` installs them and runs
// this. The fonts that the tests draw their pages in, Liberation and Noto, are left out on purpose.

#include "model/nonogram/pages/digits.h"

#include <QFile>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QPainter>
#include <QPainterPath>
#include <QtEndian>

#include <cstdio>
#include <opencv2/imgproc.hpp>

using namespace gridwright::pages;

namespace {

constexpr int sampleCount = 160'000;
constexpr int heldOutCount = 3'000;
constexpr int epochs = 10;
constexpr int canvasSide = 128;
constexpr int drawnHeight = 44;

const QStringList families{"C059",
                           "Carlito",
                           "Comic Neue",
                           "DejaVu Sans",
                           "DejaVu Sans Mono",
                           "DejaVu Serif",
                           "FreeMono",
                           "FreeSans",
                           "FreeSerif",
                           "Inter",
                           "Jura",
                           "Lato",
                           "Nimbus Roman",
                           "Nimbus Sans",
                           "Nimbus Sans Narrow",
                           "Open Sans",
                           "P052",
                           "Play",
                           "Quicksand",
                           "Roboto",
                           "Roboto Condensed",
                           "URW Bookman",
                           "URW Gothic"};
/// What stands near clues, and looks like no digit.
const QString otherSigns = QStringLiteral("xX×+●■□♥★*#%&@=<>ACEFHKMNPRUVWYacehkmnprtuvwy");

struct Sample
{
    GlyphFeatures features;
    int label = 0;
};

/// Each sign of each face, drawn once.
using Face = QHash<QChar, cv::Mat1b>;

cv::Mat1b drawn(const QPainterPath &path, double scale)
{
    cv::Mat1b pixels(canvasSide, canvasSide, uchar{0});
    QImage image(pixels.data, canvasSide, canvasSide, QImage::Format_Alpha8);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(canvasSide / 2.0, canvasSide / 2.0);
    painter.scale(scale, scale);
    painter.fillPath(path.translated(-path.boundingRect().center()), Qt::black);
    return pixels;
}

/// With digits of straight bars, as games and clocks draw them.
Face withBarDigits(Face face, double width, double weight, Qt::PenJoinStyle join)
{
    // Strokes through the ends of the bars, which are numbered in reading order.
    const std::array<QString, notADigit> strokes{"01540",  "04",     "013245", "0154 23",  "023 15",
                                                 "102354", "104532", "015",    "01540 23", "320154"};
    for (int digit = 0; digit < notADigit; ++digit) {
        QPainterPath path;
        for (const QString &stroke : strokes.at(digit).split(u' ')) {
            QPolygonF ends;
            for (const QChar end : stroke) {
                const int row = end.digitValue() / 2;
                ends << QPointF(end.digitValue() % 2 * width, row * 50);
            }
            path.addPolygon(ends);
        }
        const QPainterPath outline =
            QPainterPathStroker(QPen(Qt::black, weight, Qt::SolidLine, Qt::SquareCap, join))
                .createStroke(path);
        face[QChar(u'0' + digit)] = drawn(outline, drawnHeight / (100 + weight));
    }
    return face;
}

Face drawnFace(const QFont &font)
{
    QPainterPath zero;
    zero.addText(0, 0, font, "0");
    const double scale = drawnHeight / zero.boundingRect().height();
    Face face;
    for (const QChar sign : "0123456789" + otherSigns) {
        QPainterPath path;
        path.addText(0, 0, font, sign);
        face[sign] = drawn(path, scale);
    }
    return face;
}

cv::Mat1b pairOf(const cv::Mat1b &left, const cv::Mat1b &right, cv::RNG &random)
{
    const int distance =
        (cv::boundingRect(left).width + cv::boundingRect(right).width) / 2 + random.uniform(-3, 10);
    const auto shifted = [](const cv::Mat1b &glyph, double by) {
        cv::Mat moved;
        cv::warpAffine(glyph, moved, cv::Matx23d(1, 0, by, 0, 1, 0), glyph.size(), cv::INTER_NEAREST);
        return moved;
    };
    return cv::max(shifted(left, -distance / 2.0), shifted(right, distance / 2.0));
}

/// As a camera or a small screen leaves it, and the removal of the grid's lines. Empty if nothing is left.
cv::Mat1b worn(const cv::Mat1b &glyph, cv::RNG &random)
{
    cv::Mat1b ink = glyph.clone();
    if (random.uniform(0, 4) == 0)
        cv::dilate(
            ink, ink,
            cv::getStructuringElement(cv::MORPH_ELLIPSE, {random.uniform(2, 7), random.uniform(2, 6)}));
    const cv::Rect box = cv::boundingRect(ink);
    if (const int side = random.uniform(0, 12); side < 3) {
        const int depth = random.uniform(1, 5);
        const std::array edges{cv::Rect(box.x, box.y, depth, box.height),
                               cv::Rect(box.br().x - depth, box.y, depth, box.height),
                               cv::Rect(box.x, box.br().y - depth, box.width, depth)};
        // A line that touches the digit takes some of it along, or leaves some of itself behind.
        if (random.uniform(0, 3) > 0)
            ink(edges.at(side)) *= random.uniform(0.0, 0.5);
        else
            ink(edges.at(side)) += random.uniform(40, 140);
    }

    const double height = std::exp(random.uniform(std::log(7.0), std::log(34.0)));
    const double narrowing = random.uniform(0.6, 1.25);
    const double slant = random.uniform(0, 8) == 0 ? random.uniform(-0.22, 0.1) : random.gaussian(0.03);
    const double tilt = random.gaussian(0.03);
    const double middle = canvasSide / 2.0;
    cv::warpAffine(ink.clone(), ink,
                   cv::Matx23d(narrowing, slant, middle * (1 - narrowing - slant) + random.uniform(-3.0, 3.0),
                               tilt, 1, -middle * tilt + random.uniform(-3.0, 3.0)),
                   ink.size());
    cv::resize(ink, ink, {}, height / drawnHeight, height / drawnHeight, cv::INTER_AREA);
    if (random.uniform(0, 6) == 0)
        ink = ink > random.uniform(60, 130);
    if (height < 18)
        cv::resize(ink, ink, {}, 22 / height, 22 / height, cv::INTER_CUBIC);
    cv::GaussianBlur(ink, ink, {5, 5}, random.uniform(0.2, 1.3));
    cv::normalize(ink, ink, 0, 200, cv::NORM_MINMAX);
    cv::Mat1s noise(ink.size());
    random.fill(noise, cv::RNG::NORMAL, random.uniform(0, 20), random.uniform(0, 12));
    cv::add(ink, noise, ink, cv::noArray(), CV_8U);
    const cv::Rect kept = cv::boundingRect(ink > random.uniform(85, 125));
    return kept.height < 5 ? cv::Mat1b() : ink(kept);
}

std::vector<Sample> makeSamples(const std::vector<Face> &faces, cv::RNG &random)
{
    std::vector<Sample> samples;
    while (samples.size() < sampleCount) {
        const Face &face = faces[random.uniform(0, static_cast<int>(faces.size()))];
        const auto digit = [&](int value) { return face[QChar(u'0' + value)]; };
        const int kind = random.uniform(0, notADigit + 5);
        cv::Mat1b glyph;
        if (kind < notADigit) {
            glyph = digit(kind);
        } else if (kind < notADigit + 2) {
            glyph = pairOf(digit(random.uniform(0, 2) == 0 ? 1 : random.uniform(1, 10)),
                           digit(random.uniform(0, 10)), random);
        } else if (kind < notADigit + 4) {
            glyph = face[otherSigns[random.uniform(0, static_cast<int>(otherSigns.size()))]];
        } else {
            // What a wrong cut leaves. A part of a 1 or a 4 may be a good 1.
            glyph = digit(std::array{0, 0, 2, 3, 5, 6, 8, 9}.at(random.uniform(0, 8))).clone();
            const int cut = canvasSide / 2 + random.uniform(-3, 4);
            (random.uniform(0, 2) == 0 ? glyph.colRange(0, cut) : glyph.colRange(cut, canvasSide)) = 0;
        }
        if (const cv::Mat1b ink = worn(glyph, random); !ink.empty())
            samples.push_back({featuresOf(ink), std::min(kind, notADigit)});
    }
    return samples;
}

template <typename Inputs, typename Errors, typename Weights>
void descend(const Inputs &inputs, const Errors &errors, Weights &weights)
{
    for (std::size_t input = 0; input < weights.size(); ++input) {
        const float value = input < inputs.size() ? inputs[input] : 1;
        for (std::size_t unit = 0; unit < errors.size(); ++unit)
            weights[input][unit] -= value * errors[unit];
    }
}

void learn(DigitNetwork &network, const Sample &sample, float rate)
{
    const DigitNetwork::Hidden hidden = network.hiddenOf(sample.features);
    DigitNetwork::Chances errors = network.chancesOf(hidden);
    errors.at(sample.label) -= 1;
    for (float &error : errors)
        error *= rate;
    DigitNetwork::Hidden hiddenErrors{};
    for (std::size_t unit = 0; unit < hidden.size(); ++unit) {
        for (std::size_t output = 0; output < errors.size() && hidden[unit] > 0; ++output)
            hiddenErrors[unit] += errors[output] * network.second[unit][output];
    }
    descend(hidden, errors, network.second);
    descend(sample.features, hiddenErrors, network.first);
}

} // namespace

int main(int argc, char *argv[])
{
    const QGuiApplication application(argc, argv);
    std::vector<Face> faces;
    for (const QString &family : families) {
        if (QFontDatabase::families().filter(family).isEmpty())
            qFatal("The font %s is not installed.", qPrintable(family));
        for (const QFont::Weight weight : {QFont::Normal, QFont::Bold})
            faces.push_back(drawnFace(QFont(family, 60, weight)));
    }
    for (const double width : {55, 90}) {
        faces.push_back(withBarDigits(faces.front(), width, 16, Qt::MiterJoin));
        faces.push_back(withBarDigits(faces.front(), width, 27, Qt::RoundJoin));
    }
    cv::RNG random(1);
    std::vector<Sample> samples = makeSamples(faces, random);

    const auto network = std::make_unique<DigitNetwork>();
    constexpr int weightCount = sizeof(DigitNetwork) / sizeof(float);
    random.fill(cv::Mat(1, weightCount, CV_32F, network.get()), cv::RNG::NORMAL, 0, 0.08);
    for (int epoch = 0; epoch < epochs; ++epoch) {
        for (int step = 0; step < sampleCount; ++step) {
            const float left = 1 - static_cast<float>(epoch * sampleCount + step) / (epochs * sampleCount);
            learn(*network, samples[random.uniform(heldOutCount, sampleCount)], 0.008F * left);
        }
        const auto wrong =
            std::count_if(samples.begin(), samples.begin() + heldOutCount, [&](const Sample &sample) {
                const auto chances = network->chancesOf(network->hiddenOf(sample.features));
                return std::ranges::max_element(chances) - chances.begin() != sample.label;
            });
        std::printf("Pass %d: %d of %d other samples wrong\n", epoch + 1, static_cast<int>(wrong),
                    heldOutCount);
    }

    QByteArray bytes(sizeof(DigitNetwork), Qt::Uninitialized);
    qToLittleEndian<float>(network.get(), weightCount, bytes.data());
    QFile file(QCoreApplication::arguments().value(1));
    return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() ? 0 : 1;
}
