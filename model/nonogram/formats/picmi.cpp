#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/nonogram/formats/character_grid.h"
#include "model/nonogram/formats/xml_input.h"
#include "model/nonogram/formats/xpm.h"

#include <QDir>
#include <QFileInfo>

namespace gridwright::formats {

namespace {

/// A set from a stranger must not reach other files, so only XPM images in or below its folder count.
Result<Picture> readImage(const QString &name, const QString &setPath, int line)
{
    const QString relative = QDir::cleanPath(QString(name).replace(u'\\', u'/'));
    if (QDir::isAbsolutePath(relative) || relative.startsWith(u"../")
        || !relative.endsWith(u".xpm", Qt::CaseInsensitive))
        return Problem{Tr::tr("found “%1”; expected an XPM file in the folder of the set").arg(excerpt(name)),
                       line};

    const auto bytes = readFile(QFileInfo(setPath).dir().filePath(relative));
    auto picture = bytes ? readXpmSilhouette(decodeText(*bytes)) : bytes.error();
    if (!picture)
        return Problem{picture.error().describe(relative), line};
    return picture;
}

Result<RawPuzzle> readBoard(XmlInput &xml, const QString &setPath)
{
    RawPuzzle draft{.line = xml.line(),
                    .metadata = {.title = xml.attribute(u"name"), .author = xml.attribute(u"author")}};
    if (const QString difficulty = xml.attribute(u"difficulty"); !difficulty.isEmpty())
        draft.metadata.other << Property{"difficulty", difficulty};

    PictureRows rows;
    Result<> state;
    while (xml.nextChild()) {
        const int line = xml.line();
        const bool isRow = xml.isElement(u"row");
        const bool isImage = xml.isElement(u"xpm");
        const QStringView text = withoutOuterBlanks(xml.readText());
        if (state && isRow) {
            state = rows.add({text, line}, {.filled = u"1", .empty = u"-"});
        } else if (state && isImage && !draft.picture) {
            if (auto picture = readImage(text.toString(), setPath, line))
                draft.picture = *std::move(picture);
            else
                state = picture.error();
        }
    }
    if (!state)
        return state.error();
    if (rows.height() > 0)
        draft.picture = rows.picture();
    return draft;
}

Result<> readPicmi(const InputFile &input, FileBuilder &file)
{
    XmlInput xml(input.bytes);
    file.file().hasUndecodableBytes = xml.source().undecodable;
    if (xml.nextChild()) {
        file.file().set.title = xml.attribute(u"name");
        while (xml.nextChild()) {
            if (!xml.isElement(u"board"))
                xml.skipElement();
            else if (auto added = file.add(readBoard(xml, input.path)); !added)
                return added;
        }
    }
    return xml.finish();
}

} // namespace

const Codec picmiCodec{.read = readPicmi, .xmlRoot = u"picmi"};

} // namespace gridwright::formats
