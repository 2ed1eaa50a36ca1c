#include "model/nonogram/imaging/subject.h"

#include "model/grid/transforms.h"
#include "model/nonogram/imaging/colors.h"
#include "model/nonogram/imaging/fields.h"

#include <QRegion>

#include <opencv2/imgproc.hpp>

namespace gridwright {

namespace {

constexpr int maskSide = 400;
// Distances in CIELAB. An area takes in what is like its first colour, and follows gentle shading further.
constexpr float likeColor = 9;
constexpr float shadedColor = 28;
constexpr float gentleStep = 2.2F;
constexpr double plainShareOfEdge = 0.7;

Mask areaAround(const Labs &labs, std::vector<Cell> waiting, QVector3D color)
{
    Mask area(labs.size());
    while (!waiting.empty()) {
        const Cell from = waiting.back();
        waiting.pop_back();
        area[from] = 1;
        for (const Cell to : from.neighbours()) {
            if (!labs.contains(to) || area[to])
                continue;
            const float distance = labs[to].distanceToPoint(color);
            if (distance < likeColor
                || (distance < shadedColor && labs[to].distanceToPoint(labs[from]) < gentleStep))
                waiting.push_back(to);
        }
    }
    return area;
}

/// Whether most of its border is a clear step in colour. An area of fur or grass just peters out.
bool endsClearly(const Labs &labs, const Mask &area)
{
    constexpr int reach = 3;
    int lead = 0;
    forEachCell(area.area(), [&](Cell cell) {
        const auto differs = [&](Cell other) { return labs[cell].distanceToPoint(labs[other]) > likeColor; };
        for (const Cell next : cell.neighbours()) {
            const Cell beyond = Cell::at(cell.point() + reach * (next.point() - cell.point()));
            if (area[cell] && labs.contains(beyond) && !area[next])
                lead += differs(next) || differs(beyond) ? 1 : -1;
        }
    });
    return lead > 0;
}

/// Takes an area of one colour out of `inside`, if it covers most of the edge of `frame`.
void dropPlainBackground(Mask &inside, const Labs &labs, QRect frame)
{
    std::vector<Cell> edge;
    forEachCell(frame, [&](Cell cell) {
        if (!frame.contains(cell.point(), true))
            edge.push_back(cell);
    });
    std::vector<Cell> commonest;
    QVector3D color;
    for (std::size_t place = 0; place < edge.size(); place += 1 + edge.size() / 64) {
        std::vector<Cell> alike;
        std::ranges::copy_if(edge, std::back_inserter(alike), [&](Cell cell) {
            return labs[cell].distanceToPoint(labs[edge[place]]) < likeColor;
        });
        if (alike.size() > commonest.size()) {
            commonest = std::move(alike);
            color = labs[edge[place]];
        }
    }
    const Mask area = areaAround(labs, std::move(commonest), color);
    const auto onEdge = std::ranges::count_if(edge, [&](Cell cell) { return area[cell] != 0; });
    if (static_cast<double>(onEdge) > plainShareOfEdge * static_cast<double>(edge.size())
        && endsClearly(labs, area))
        matOf(inside).setTo(0, matOf(area));
}

/// Dust would stretch the bounds. A piece stays if it has `leastShare` of the whole.
void dropCrumbs(Mask &inside, double leastShare)
{
    const int total = cv::countNonZero(matOf(inside));
    Grid<int> labels(inside.size());
    cv::Mat1i statistics;
    cv::Mat centres;
    cv::connectedComponentsWithStats(matOf(inside), matOf(labels), statistics, centres, 4);
    inside = mapped(
        [&](int label) -> std::uint8_t {
            return label > 0 && statistics(label, cv::CC_STAT_AREA) > leastShare * total;
        },
        labels);
}

/// Lets grabCut() sort the pixels by their colours, starting from what is `inside` or else from the frame.
void cutOutOf(const QImage &image, QRect frame, const QList<SubjectStroke> &strokes, bool startsFromFrame,
              Mask &inside)
{
    constexpr int rounds = 3;
    constexpr int cutSide = 200;    // The cut takes most of an import's time, and cells are far coarser.
    constexpr int fewestPixels = 8; // Each side's colours are put into five groups.
    Mask sides =
        mapped([](std::uint8_t is) -> std::uint8_t { return is ? cv::GC_PR_FGD : cv::GC_PR_BGD; }, inside);
    // A subject is in the middle of its frame, and often stands on its bottom.
    const QRegion middle(
        frame.marginsRemoved({frame.width() / 10, frame.height() / 20, frame.width() / 10, 0}),
        QRegion::Ellipse);
    forEachCell(sides.area(), [&](Cell cell) {
        if (isTransparent(image.pixel(cell.point())) || (startsFromFrame && !frame.contains(cell.point())))
            sides[cell] = cv::GC_BGD;
        else if (startsFromFrame && !middle.contains(cell.point()))
            sides[cell] = cv::GC_PR_BGD;
    });
    for (const SubjectStroke &stroke : strokes) {
        std::vector<cv::Point> points{{stroke.points.first().x(), stroke.points.first().y()}};
        for (const QPoint point : stroke.points)
            points.emplace_back(point.x(), point.y());
        cv::polylines(matOf(sides), points, false, stroke.keeps ? cv::GC_FGD : cv::GC_BGD,
                      strokeWidthOn(image.size()));
    }
    const double scale = std::min(1.0, 1.0 * cutSide / std::max(frame.width(), frame.height()));
    const cv::Size size(std::max(1, cvRound(scale * image.width())),
                        std::max(1, cvRound(scale * image.height())));
    cv::Mat colors;
    cv::Mat cut;
    cv::cvtColor(matOf(image), colors, cv::COLOR_BGRA2BGR);
    cv::resize(colors, colors, size, 0, 0, cv::INTER_AREA);
    cv::resize(matOf(sides), cut, size, 0, 0, cv::INTER_NEAREST_EXACT);
    if (const int kept = cv::countNonZero(cut & 1); std::min(kept, size.area() - kept) >= fewestPixels) {
        cv::Mat backgroundColors;
        cv::Mat subjectColors;
        resetClustering();
        cv::grabCut(colors, cut, {}, backgroundColors, subjectColors, rounds, cv::GC_INIT_WITH_MASK);
    }
    cv::resize(cut & 1, matOf(inside), matOf(inside).size(), 0, 0, cv::INTER_LINEAR);
    forEachCell(inside.area(),
                [&](Cell cell) { inside[cell] &= isTransparent(image.pixel(cell.point())) ? 0 : 1; });
}

} // namespace

int strokeWidthOn(QSize image)
{
    return 1 + std::max(image.width(), image.height()) / 50;
}

Subject findSubject(const SourceImage &source, QRect crop, const CutOut &cutOut)
{
    const QSize whole = source.pixels.size();
    const QSize size =
        whole.scaled(maskSide, maskSide, Qt::KeepAspectRatio).boundedTo(whole).expandedTo({1, 1});
    const QImage small = source.pixels.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                             .convertToFormat(QImage::Format_ARGB32);
    const QTransform toSmall =
        QTransform::fromScale(1.0 * size.width() / whole.width(), 1.0 * size.height() / whole.height());
    const QRect frame = toSmall.mapRect(QRectF(crop)).toAlignedRect() & small.rect();
    const Labs labs = labsOf(small);

    Mask inside(size);
    std::ranges::transform(pixelsOf(small), inside.values().begin(), std::not_fn(isTransparent));
    const auto isMostlyInside = [&] {
        return std::ranges::count(inside.values(), 0) <= std::ssize(inside.values()) / 20;
    };
    for (const QRect edge : {small.rect(), frame}) {
        if (isMostlyInside())
            dropPlainBackground(inside, labs, edge);
    }
    const bool startsFromFrame = isMostlyInside() && (cutOut.isWanted || !cutOut.strokes.isEmpty());
    if (startsFromFrame || !cutOut.strokes.isEmpty()) {
        QList<SubjectStroke> strokes = cutOut.strokes;
        for (SubjectStroke &stroke : strokes)
            stroke.points = toSmall.map(stroke.points);
        cutOutOf(small, frame, strokes, startsFromFrame, inside);
    }
    dropCrumbs(inside, startsFromFrame && cutOut.strokes.isEmpty() ? 0.02 : 0.0005);

    Subject subject{QImage(size, QImage::Format_Alpha8), crop, !isMostlyInside()};
    matOf(inside).convertTo(matOf(subject.mask), CV_8U, 255);
    if (const QRect used = usedArea(reframed(inside, frame)); !used.isEmpty())
        subject.bounds &=
            toSmall.inverted().mapRect(QRectF(used.translated(frame.topLeft()))).toAlignedRect();
    return subject;
}

} // namespace gridwright
