// Recognising webpbn XML, and walking through the puzzles of a set.

#include "model/nonogram/formats/webpbn/webpbn.h"

#include "model/base/tr.h"
#include "model/nonogram/formats/xml_input.h"

namespace gridwright::formats {

namespace {

using webpbn::TextField;

void addPuzzle(XmlInput &xml, FileBuilder &file)
{
    const qsizetype begin = xml.tagSpan().begin;
    auto draft = webpbn::readPuzzle(xml);
    if (const auto added = file.add(std::move(draft), {begin, xml.tagSpan().end}); !added)
        xml.fail(added.error());
}

void readSet(XmlInput &xml, FileBuilder &file)
{
    Metadata ofSet;
    while (xml.nextChild()) {
        if (xml.isElement(u"puzzle"))
            addPuzzle(xml, file);
        else if (const TextField *field = webpbn::textFieldAt(xml))
            ofSet.*field->member = webpbn::trimmedText(xml);
        else
            xml.skipElement();
    }
    for (Puzzle &puzzle : file.puzzles()) {
        for (const TextField &field : webpbn::textFields) {
            if (field.inherited && (puzzle.metadata.*field.member).isNull())
                puzzle.metadata.*field.member = ofSet.*field.member;
        }
    }
}

Result<> readWebpbn(const Input &input, FileBuilder &file)
{
    XmlInput xml(input.text, u"<line>");
    if (xml.nextChild()) {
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

Likeness webpbnLikeness(const Input &input)
{
    const QString root = xmlRootName(input.text);
    if (root == u"puzzleset" || root == u"puzzle")
        return Likeness::Strong;
    return input.firstLine().startsWith(u'<') && root != u"picmi" ? Likeness::Faint : Likeness::None;
}

} // namespace

const Codec webpbnCodec{.likeness = webpbnLikeness,
                        .read = readWebpbn,
                        .write = webpbn::write,
                        .opening = u"<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<puzzleset>\n",
                        .closing = u"</puzzleset>\n"};

} // namespace gridwright::formats
