// FreeNono's XML: pictures as lines of “x” and “_”, each with its size and credits.

#include "model/base/limits.h"
#include "model/nonogram/formats/character_grid.h"
#include "model/nonogram/formats/xml_input.h"

namespace gridwright::formats {

namespace {

Result<RawPuzzle> readFreeNonogram(XmlInput &xml)
{
    RawPuzzle draft{.line = xml.line(),
                    .metadata = {.title = xml.attribute(u"name"),
                                 .author = xml.attribute(u"author"),
                                 .description = xml.attribute(u"desc")}};
    for (const char *name : {"difficulty", "level", "duration"}) {
        if (const QString value = xml.attribute(QString(name)); !value.isEmpty())
            draft.metadata.other << Property{name, value};
    }
    const std::optional<int> height = parseInteger(xml.attribute(u"height"));
    PictureRows rows(
        std::clamp(parseInteger(xml.attribute(u"width")).value_or(0), 0, limits::pictureSide + 1));
    while (xml.nextChild(u"line")) {
        const int line = xml.line();
        if (rows.height() == height)
            return tooManyRows(*height, line);
        if (const auto added = rows.add({xml.readText(), line}, {.filled = u"xX", .empty = u"_"}); !added)
            return added.error();
    }
    if (rows.height() < height)
        return endsEarly(rows.height(), *height, xml.line());
    draft.picture = rows.picture();
    return draft;
}

Result<> readFreeNono(const InputFile &input, FileBuilder &file)
{
    XmlInput xml(input.bytes);
    file.file().hasUndecodableBytes = xml.source().undecodable;
    for (const bool hasRoot = xml.nextChild(); hasRoot && xml.nextChild();) {
        while (xml.nextChild(u"Nonogram"))
            xml.addPuzzle(file, readFreeNonogram);
    }
    return xml.finish();
}

} // namespace

const Codec freeNonoCodec{.read = readFreeNono, .xmlRoot = u"freenono"};

} // namespace gridwright::formats
