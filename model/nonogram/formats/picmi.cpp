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
    while (xml.nextChild()) {
        const int line = xml.line();
        if (xml.isElement(u"row")) {
            if (const auto added = rows.add({xml.readText(), line}, {.filled = u"1", .empty = u"-"}); !added)
                return added.error();
        } else if (xml.isElement(u"xpm") && !draft.picture) {
            auto picture = readImage(withoutOuterBlanks(xml.readText()).toString(), setPath, line);
            if (!picture)
                return picture.error();
            draft.picture = *std::move(picture);
        } else {
            xml.skipElement();
        }
    }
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
        while (xml.nextChild(u"board"))
            xml.addPuzzle(file, [&](XmlInput &board) { return readBoard(board, input.path); });
    }
    return xml.finish();
}

} // namespace

const Codec picmiCodec{.read = readPicmi, .xmlRoot = u"picmi"};

} // namespace gridwright::formats
