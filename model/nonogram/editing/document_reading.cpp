#include "model/nonogram/editing/document_reading.h"

#include "model/base/tr.h"
#include "model/grid/size_text.h"
#include "model/nonogram/editing/collection_document.h"
#include "model/nonogram/editing/puzzle_document.h"
#include "model/nonogram/formats/reading.h"
#include "model/nonogram/formats/writing.h"

#include <QCborArray>
#include <QCborMap>
#include <QJsonDocument>

namespace gridwright {

namespace {

using SharedFile = std::shared_ptr<const PuzzleFile>;

/// Whether saving over the file's only puzzle would ask about, or keep, anything but that puzzle.
bool holdsMoreThanItsPuzzle(const PuzzleFile &file)
{
    const Puzzle dot = Puzzle::fromPicture(Picture({1, 1}));
    const Result<QByteArray> inPlace = replacePuzzle(file, 0, dot);
    return !inPlace || *inPlace != *writePuzzle(file.format, dot)
           || lossesOfReplacing(file, 0, dot) != losses(file.format, dot);
}

CollectionMembers membersOfFile(const SharedFile &file)
{
    CollectionMembers members;
    for (int index = 0; const Puzzle &puzzle : file->puzzles)
        members.push_back({{file, &puzzle}, index++});
    return members;
}

void attachNotes(CollectionMembers &members, const QByteArray &bytes)
{
    QHash<QString, int> rowOfTitle;
    for (int row = 0; const CollectionMember &member : members)
        rowOfTitle.insert(member.puzzle->metadata.title, row++);
    for (const auto &[index, title, notes] : readNotes(bytes)) {
        const bool isInPlace =
            index >= 0 && index < std::ssize(members) && members[index].puzzle->metadata.title == title;
        if (const int row = isInPlace ? index : rowOfTitle.value(title, -1); row >= 0)
            members[row].notes = notes;
    }
}

Reading puzzleReading(std::shared_ptr<const Puzzle> puzzle, const Storage &storage, const QByteArray &notes)
{
    return {.make = [puzzle = std::move(puzzle), storage, tracing = readNotes(notes).value(0).notes.tracing] {
        auto document = std::make_unique<PuzzleDocument>(*puzzle, tracing);
        document->setStorage(storage);
        return document;
    }};
}

Reading collectionReading(CollectionMembers members, const SetInfo &info, const Storage &storage,
                          const QByteArray &notes)
{
    attachNotes(members, notes);
    return {.make = [shared = std::make_shared<CollectionMembers>(std::move(members)), info, storage] {
        auto document = std::make_unique<CollectionDocument>(std::move(*shared), info);
        document->setStorage(storage);
        return document;
    }};
}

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
    Result<Readings> readings = readingsOf(bytes, {}, formatWithId(fileFormat).value_or(storage.format));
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

Reading documentReading(PuzzleFile file, const QByteArray &notes)
{
    const FormatInfo format = formatInfo(file.format);
    const auto shared = std::make_shared<const PuzzleFile>(std::move(file));
    Reading reading;
    if (shared->isCollection()) {
        CollectionMembers members = membersOfFile(shared);
        if (!format.writable)
            std::ranges::for_each(members, [](CollectionMember &member) { member.origin.reset(); });
        reading = collectionReading(
            std::move(members), shared->set,
            {format.format, format.writable ? shared : nullptr, shared->assumedLayout}, notes);
    } else {
        const bool keepsFile = format.writable && holdsMoreThanItsPuzzle(*shared);
        reading = puzzleReading({shared, shared->puzzles.data()},
                                {format.format, keepsFile ? shared : nullptr, shared->assumedLayout}, notes);
    }
    reading.label = format.name;
    if (!shared->puzzles.empty())
        reading.label += ", " + sizeText(shared->puzzles.front().size());
    reading.warnings = shared->warnings;
    return reading;
}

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

Result<Reading> recoveredPuzzle(const Source &source)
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
        return puzzleReading(*puzzle, *storage, source.notes);

    // Version 1 edited one puzzle of a set at a time.
    CollectionMembers members = membersOfFile(storage->file);
    const int index = record["index"].toInt();
    if (index < 0 || index >= std::ssize(members))
        return damagedRecovery();
    members[index].puzzle = *puzzle;
    return collectionReading(std::move(members), storage->file->set, *storage, source.notes);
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
                    {"saveFormat", idOfFormat(storage.format)},
                    {"puzzles", puzzles}};
    if (storage.file) {
        record.insert(QLatin1String("fileFormat"), idOfFormat(storage.file->format));
        record.insert(QLatin1String("file"), storage.file->bytes);
    }
    return record.toCborValue().toCbor();
}

Result<Reading> recoveredCollection(const Source &source)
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
                       record["copyright"].toString(), record["print"].toMap().toJsonObject()};
    return collectionReading(std::move(members), info, *storage, source.notes);
}

} // namespace gridwright
