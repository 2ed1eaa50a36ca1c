// Recognising webpbn XML, and walking through the puzzles of a set.

#include "model/nonogram/formats/webpbn/webpbn.h"

#include "model/base/tr.h"

namespace gridwright::formats {

namespace {

using webpbn::SetField;

/// What stands around the puzzles.
void noteExtras(XmlInput &xml, PuzzleFile &file)
{
    for (const QString &item : xml.takeUnread()) {
        if (file.extras.size() < mostUnreadListed && !file.extras.contains(item))
            file.extras << item;
    }
}

void inheritFromSet(PuzzleFile &file)
{
    for (Puzzle &puzzle : file.puzzles) {
        for (const SetField &field : webpbn::setFields) {
            if (field.heir && (puzzle.metadata.*field.heir).isNull())
                puzzle.metadata.*field.heir = file.set.*field.member;
        }
    }
}

void readSet(XmlInput &xml, FileBuilder &builder)
{
    PuzzleFile &file = builder.file();
    std::optional<XmlInput::Instruction> instruction;
    for (;;) {
        const bool hasChild = xml.nextChild();
        noteExtras(xml, file);
        if (auto passed = xml.takeInstruction())
            instruction = std::move(passed);
        if (!hasChild)
            break;

        if (xml.isElement(u"puzzle"))
            xml.addPuzzle(builder, webpbn::readPuzzle);
        else if (const SetField *field = webpbn::fieldAt(xml, webpbn::setFields))
            file.set.*field->member = webpbn::trimmedText(xml);
        else
            xml.skipUnknown();
        xml.takeInstruction(); // One inside a child is not the set's.
    }
    // Puzzles inherit the text of the elements, as they do in other programs.
    inheritFromSet(file);
    if (instruction)
        webpbn::applyInstruction(*instruction, file);
}

Result<> readWebpbn(const InputFile &input, FileBuilder &file)
{
    XmlInput xml(input.bytes);
    file.file().hasUndecodableBytes = xml.source().undecodable;
    if (xml.nextChild()) {
        noteExtras(xml, file.file());
        xml.takeInstruction(); // One before the root belongs to nothing.
        if (xml.isElement(u"puzzleset"))
            readSet(xml, file);
        else if (xml.isElement(u"puzzle"))
            xml.addPuzzle(file, webpbn::readPuzzle);
        else
            xml.fail({Tr::tr("the XML starts with <%1>; expected <puzzleset>").arg(excerpt(xml.name())),
                      xml.line()});
    }
    Result<> finished = xml.finish();
    noteExtras(xml, file.file());
    return finished;
}

/// A sound file is known by its root element. This gets any other XML a message about XML.
FormatMatch webpbnLikeness(const InputFile &input)
{
    return input.firstLine().startsWith(u'<') ? FormatMatch::Faint : FormatMatch::None;
}

} // namespace

const Codec webpbnCodec{.likeness = webpbnLikeness,
                        .read = readWebpbn,
                        .write = webpbn::write,
                        .opening = u"<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<puzzleset>\n",
                        .closing = u"</puzzleset>\n",
                        .xmlRoot = u"puzzleset"};

} // namespace gridwright::formats
