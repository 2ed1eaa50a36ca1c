#include "model/nonogram/formats/set_frame.h"

#include "model/nonogram/formats/webpbn/webpbn.h"

namespace gridwright::formats {

SetFrame SetFrame::blank(const FormatInfo &info, const SetInfo *set)
{
    SetFrame frame{.head = info.codec->opening.toUtf8(), .tail = '\n' + info.codec->closing.toUtf8()};
    if (set && info.format == Format::Webpbn)
        frame.head += webpbn::setHeader(*set).toUtf8();
    return frame;
}

SetFrame SetFrame::of(const PuzzleFile &file, const SetInfo *set)
{
    if (file.format == Format::Webpbn)
        return webpbn::frameOf(file, set);

    const QString text = decodeText(withoutCodeFence(file.bytes));
    qsizetype taken = 0;
    const auto takeUpTo = [&](qsizetype end) {
        const qsizetype begin = std::exchange(taken, end);
        return QStringView(text).sliced(begin, end - begin).toUtf8();
    };
    SetFrame frame{.head = takeUpTo(file.origins.front().begin)};
    for (const Origin &origin : file.origins) {
        if (!frame.puzzles.isEmpty())
            frame.gaps << takeUpTo(origin.begin);
        frame.puzzles << takeUpTo(origin.end);
    }
    frame.tail = taken < text.size() ? takeUpTo(text.size()) : "\n";
    return frame;
}

} // namespace gridwright::formats
