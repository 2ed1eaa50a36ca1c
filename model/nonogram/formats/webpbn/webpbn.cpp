// Recognising webpbn XML, and walking through the puzzles of a set.

#include "model/nonogram/formats/webpbn/webpbn.h"

#include "model/base/tr.h"
#include "model/nonogram/formats/xml_input.h"

namespace gridwright::formats {

namespace {

using webpbn::SetField;

void addPuzzle(XmlInput &xml, FileBuilder &file)
{
    if (const auto added = file.add(webpbn::readPuzzle(xml)); !added)
        xml.fail(added.error());
}

/// What stands around the puzzles.
void noteExtras(const XmlInput::Asides &asides, const QStringList &unread, PuzzleFile &file)
{
    if (asides.comments)
        file.extras << commentsLoss();
    if (asides.otherInstructions)
        file.extras << instructionsLoss();
    if (file.extras.size() < mostUnreadListed)
        file.extras << unread;
    if (file.extras.size() > 1)
        file.extras.removeDuplicates();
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
    XmlInput::Asides instruction;
    for (;;) {
        const QStringList unread = xml.takeUnread();
        const bool hasChild = xml.nextChild();
        const XmlInput::Asides asides = xml.takeAsides();
        noteExtras(asides, unread, file);
        if (asides.instruction)
            instruction = asides;
        if (!hasChild)
            break;

        if (xml.isElement(u"puzzle"))
            addPuzzle(xml, builder);
        else if (const SetField *field = webpbn::setFieldAt(xml))
            file.set.*field->member = webpbn::trimmedText(xml);
        else
            webpbn::skipUnknown(xml, file.extras);
        xml.takeAsides(); // Those inside a child are not the set's.
    }
    // Puzzles inherit the text of the elements, as they do in other programs.
    inheritFromSet(file);
    if (instruction.instruction)
        webpbn::applyInstruction(*instruction.instruction, instruction.instructionLine, file);
}

Result<> readWebpbn(const InputFile &input, FileBuilder &file)
{
    XmlInput xml(input.bytes);
    file.file().hasUndecodableBytes = xml.source().undecodable;
    if (xml.nextChild()) {
        noteExtras(xml.takeAsides(), {}, file.file());
        if (xml.isElement(u"puzzleset"))
            readSet(xml, file);
        else if (xml.isElement(u"puzzle"))
            addPuzzle(xml, file);
        else
            xml.fail({Tr::tr("the XML starts with <%1>; expected <puzzleset>").arg(excerpt(xml.name())),
                      xml.line()});
    }
    return xml.finish();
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
