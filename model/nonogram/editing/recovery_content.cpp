#include "model/nonogram/editing/recovery_content.h"

#include "model/base/tr.h"
#include "model/nonogram/editing/document_factories.h"
#include "model/nonogram/formats/reading.h"
#include "model/nonogram/formats/writing.h"

#include <QCborArray>
#include <QCborMap>
#include <QJsonDocument>

namespace gridwright {

namespace {

Problem damagedRecovery()
{
    return {Tr::tr("The recovery file is damaged.")};
}

/// As XML, the clues are up to sixteen times as large as their picture, so they are left out beside one.
Result<QByteArray> recoveryXml(const Puzzle &puzzle)
{
    Puzzle bare = puzzle;
    if (bare.picture)
        bare.clues = {.givens = puzzle.clues.givens};
    else // Reading finds that it disagrees, and keeps it beside the clues again.
        bare.picture = puzzle.disputedPicture;
    return writePuzzle(nativeFormat, bare);
}

Result<std::shared_ptr<const Puzzle>> puzzleOfXml(const QByteArray &xml)
{
    Result<PuzzleFile> file = readPuzzles(xml, {}, nativeFormat);
    if (!file)
        return file.error();
    return std::make_shared<const Puzzle>(std::move(file->puzzles.front()));
}

/// `bytes` are empty if the document had no file to draw on.
Result<Storage> recoveredStorage(const QString &saveFormat, const QString &fileFormat,
                                 const QByteArray &bytes)
{
    Storage storage{formatWithId(saveFormat).value_or(nativeFormat)};
    if (bytes.isEmpty())
        return storage;
    Result<FormatCandidates> readings =
        readCandidates({bytes, {}, formatWithId(fileFormat).value_or(storage.format)});
    if (!readings)
        return readings.error();
    storage.file = std::make_shared<const PuzzleFile>(std::move(readings->front()));
    return storage;
}

QString idOfFormat(Format format)
{
    return formatInfo(format).ids.first();
}

} // namespace

Result<QByteArray> puzzleRecovery(const Puzzle &puzzle, const Storage &storage)
{
    const Result<QByteArray> xml = recoveryXml(puzzle);
    if (!xml)
        return xml.error();
    QJsonObject record{{"puzzle", QString::fromUtf8(*xml)}, {"saveFormat", idOfFormat(storage.format)}};
    if (storage.file)
        record["file"] = QString::fromLatin1(storage.file->bytes.toBase64());
    return QJsonDocument(record).toJson();
}

Result<DocumentFactory> recoveredPuzzle(const Source &source)
{
    const QJsonObject record = QJsonDocument::fromJson(source.bytes).object();
    const auto puzzle = puzzleOfXml(record["puzzle"].toString().toUtf8());
    if (!puzzle)
        return puzzle.error();
    const Result<Storage> storage = recoveredStorage(
        record["saveFormat"].toString(), {}, QByteArray::fromBase64(record["file"].toString().toLatin1()));
    if (!storage)
        return storage.error();
    if (!storage->file || !storage->file->isCollection())
        return puzzleFactory(*puzzle, *storage, source.notes);

    // Version 1 edited one puzzle of a set at a time.
    CollectionMembers members = membersOfFile(storage->file);
    const int index = record["index"].toInt();
    if (index < 0 || index >= std::ssize(members))
        return damagedRecovery();
    members[index].puzzle = *puzzle;
    return collectionFactory(std::move(members), storage->file->set, *storage, source.notes);
}

Result<QByteArray> collectionRecovery(const CollectionMembers &members, const SetInfo &info,
                                      const Storage &storage)
{
    QCborArray puzzles;
    for (const CollectionMember &member : members) {
        QCborMap record;
        if (member.origin)
            record.insert(QLatin1String("origin"), *member.origin);
        if (!member.origin || member.puzzle.get() != &storage.file->puzzles[*member.origin]) {
            const Result<QByteArray> xml = recoveryXml(*member.puzzle);
            if (!xml)
                return xml.error();
            record.insert(QLatin1String("puzzle"), *xml);
        }
        puzzles << record;
    }
    QCborMap record{{"title", info.title},
                    {"author", info.author},
                    {"copyright", info.copyright},
                    {"print", QCborMap::fromJsonObject(info.print)},
                    {"coverImage", info.coverImage},
                    {"saveFormat", idOfFormat(storage.format)},
                    {"puzzles", puzzles}};
    if (storage.file) {
        record.insert(QLatin1String("fileFormat"), idOfFormat(storage.file->format));
        record.insert(QLatin1String("file"), storage.file->bytes);
    }
    return record.toCborValue().toCbor();
}

Result<DocumentFactory> recoveredCollection(const Source &source)
{
    const QCborValue record = QCborValue::fromCbor(source.bytes);
    if (!record["puzzles"].isArray())
        return damagedRecovery();
    const Result<Storage> storage = recoveredStorage(
        record["saveFormat"].toString(), record["fileFormat"].toString(), record["file"].toByteArray());
    if (!storage)
        return storage.error();
    const CollectionMembers inFile = storage->file ? membersOfFile(storage->file) : CollectionMembers();
    CollectionMembers members;
    const QCborArray puzzles = record["puzzles"].toArray();
    for (const QCborValue each : puzzles) {
        const qint64 origin = each["origin"].toInteger(-1);
        CollectionMember &member = members.emplace_back(
            origin >= 0 && origin < std::ssize(inFile) ? inFile[origin] : CollectionMember());
        if (each["puzzle"].isByteArray()) {
            const auto puzzle = puzzleOfXml(each["puzzle"].toByteArray());
            if (!puzzle)
                return puzzle.error();
            member.puzzle = *puzzle;
        }
        if (!member.puzzle)
            return damagedRecovery();
    }
    const SetInfo info{record["title"].toString(), record["author"].toString(),
                       record["copyright"].toString(), record["print"].toMap().toJsonObject(),
                       record["coverImage"].toByteArray()};
    return collectionFactory(std::move(members), info, *storage, source.notes);
}

} // namespace gridwright
