#include "model/nonogram/editing/private_notes.h"

#include "model/nonogram/editing/metadata_field.h"

#include <QBuffer>
#include <QCborArray>
#include <QCborMap>
#include <QCryptographicHash>
#include <QHash>

#include <mutex>

namespace gridwright {

namespace {

constexpr int notesVersion = 1;

QCborMap linkRecord(const SourceLink &link)
{
    QCborArray texts;
    for (const MetadataField field : metadataFields)
        texts << textOf(link.metadata, field);
    return {
        {"path", link.path},          {"size", link.stamp.size},         {"modified", link.stamp.modifiedMs},
        {"index", link.index},        {"fingerprint", link.fingerprint}, {"texts", texts},
        {"imageHash", link.imageHash}};
}

SourceLink linkOfRecord(const QCborValue &record)
{
    SourceLink link{record["path"].toString(),
                    {record["size"].toInteger(), record["modified"].toInteger()},
                    static_cast<int>(record["index"].toInteger()),
                    record["fingerprint"].toByteArray()};
    for (const MetadataField field : metadataFields)
        textOf(link.metadata, field) = record["texts"][static_cast<int>(field)].toString();
    link.imageHash = record["imageHash"].toByteArray();
    return link;
}

} // namespace

struct StoredImage::Forms
{
    std::once_flag decoded;
    std::once_flag encoded;
    QImage image;
    QByteArray png;
};

StoredImage::StoredImage(const QImage &image) : m_forms(image.isNull() ? nullptr : std::make_shared<Forms>())
{
    if (m_forms)
        std::call_once(m_forms->decoded,
                       [&] { m_forms->image = image.convertedTo(QImage::Format_ARGB32_Premultiplied); });
}

StoredImage::StoredImage(const QByteArray &png) : m_forms(png.isEmpty() ? nullptr : std::make_shared<Forms>())
{
    if (m_forms)
        std::call_once(m_forms->encoded, [&] { m_forms->png = png; });
}

QImage StoredImage::image() const
{
    if (!m_forms)
        return {};
    std::call_once(m_forms->decoded, [this] {
        m_forms->image =
            QImage::fromData(m_forms->png, "PNG").convertedTo(QImage::Format_ARGB32_Premultiplied);
    });
    return m_forms->image;
}

QByteArray StoredImage::png() const
{
    if (!m_forms)
        return {};
    std::call_once(m_forms->encoded, [this] {
        QBuffer buffer(&m_forms->png);
        m_forms->image.save(&buffer, "PNG");
    });
    return m_forms->png;
}

QByteArray fingerprintOf(const Puzzle &puzzle)
{
    QByteArray text;
    for (const Axis axis : axes) {
        for (const Clue &clue : puzzle.clues.along(axis)) {
            for (const Run run : clue)
                text += QByteArray::number(run.length) + inkLetter(run.ink).toLatin1();
            text += '/';
        }
        text += ';';
    }
    for (const auto [cell, ink] : puzzle.clues.givens)
        text += QStringLiteral("%1,%2,%3/").arg(cell.row).arg(cell.column).arg(ink).toLatin1();
    for (int ink = 0; ink <= puzzle.palette.inkCount(); ++ink)
        text += (puzzle.palette.color(ink).name() + puzzle.palette.names.value(ink)).toUtf8();
    return QCryptographicHash::hash(text, QCryptographicHash::Sha1);
}

QByteArray writeNotes(const QList<IndexedNotes> &puzzles)
{
    QCborArray records;
    for (const auto &[index, title, notes] : puzzles) {
        QCborMap record;
        if (const auto &[image, place] = notes.tracing; !image.isNull()) {
            record.insert(QLatin1String("image"), image.png());
            record.insert(QLatin1String("place"), QCborArray{place.m11(), place.m12(), place.m21(),
                                                             place.m22(), place.dx(), place.dy()});
        }
        if (notes.link)
            record.insert(QLatin1String("link"), linkRecord(*notes.link));
        if (!notes.imagePath.isEmpty())
            record.insert(QLatin1String("imagePath"), notes.imagePath);
        if (!notes.imageStyle.isEmpty())
            record.insert(QLatin1String("imageStyle"), notes.imageStyle);
        if (!record.isEmpty()) {
            record.insert(QLatin1String("index"), index);
            record.insert(QLatin1String("title"), title);
            records << record;
        }
    }
    return records.isEmpty()
               ? QByteArray()
               : QCborMap{{"version", notesVersion}, {"puzzles", records}}.toCborValue().toCbor();
}

std::map<int, PuzzleNotes> readNotes(const QByteArray &bytes, const QStringList &titles)
{
    // Files do not keep a title's blanks exactly.
    QHash<QString, int> rowOfTitle;
    for (int row = 0; const QString &title : titles)
        rowOfTitle.insert(title.simplified(), row++);

    const QCborValue all = QCborValue::fromCbor(bytes);
    std::map<int, PuzzleNotes> puzzles;
    const QCborArray records = all["puzzles"].toArray();
    for (const QCborValue record : records) {
        const auto at = [&](int index) { return record["place"][index].toDouble(); };
        PuzzleNotes notes{
            {StoredImage(record["image"].toByteArray()), {at(0), at(1), at(2), at(3), at(4), at(5)}}};
        if (record["link"].isMap())
            notes.link = linkOfRecord(record["link"]);
        notes.imagePath = record["imagePath"].toString();
        notes.imageStyle = record["imageStyle"].toString();

        const auto index = static_cast<int>(record["index"].toInteger());
        const QString title = record["title"].toString().simplified();
        const bool isInPlace = index >= 0 && index < titles.size()
                               && (titles.size() == 1 || titles[index].simplified() == title);
        if (const int row = isInPlace ? index : rowOfTitle.value(title, -1); row >= 0)
            puzzles[row] = notes;
    }
    return puzzles;
}

} // namespace gridwright
