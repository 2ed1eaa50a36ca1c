#pragma once

#include "model/nonogram/formats/codec.h"
#include "model/nonogram/formats/set_frame.h"
#include "model/nonogram/formats/xml_input.h"

/// What the parts of webpbn XML share.
namespace gridwright::formats::webpbn {

struct TextField
{
    QStringView name;
    QString Metadata::*member;
};

/// The metadata that has an element.
constexpr std::array<TextField, 4> textFields{{{u"title", &Metadata::title},
                                               {u"author", &Metadata::author},
                                               {u"copyright", &Metadata::copyright},
                                               {u"description", &Metadata::description}}};

struct SetField
{
    QStringView name;
    QString SetInfo::*member;
    QString Metadata::*heir = nullptr; ///< Where a puzzle without the element takes the set's.
};

constexpr std::array<SetField, 3> setFields{{{u"title", &SetInfo::title},
                                             {u"author", &SetInfo::author, &Metadata::author},
                                             {u"copyright", &SetInfo::copyright, &Metadata::copyright}}};

/// An open cell of a saved position.
constexpr QChar unknownSymbol = u'?';

/// The elements that Gridwright merely keeps, as properties.
constexpr std::array<QStringView, 4> propertyElements{u"source", u"id", u"authorid", u"note"};

/// Whether an element gives this text back exactly. XML has no control characters, and readers trim.
bool fitsElement(const QString &text);
bool fitsElement(const Property &property);
/// The nearest text that does.
QString elementText(QString text);
/// That text as an element, on a line of its own.
QString element(QStringView name, const QString &text);

/// The `<?gridwright …?>` instruction, which holds what no element can; see docs/formats.md. A puzzle that
/// needs none gets an empty string. A set always gets one, which marks it as a collection.
QString instructionFor(const Puzzle &puzzle);
QString instructionFor(const SetInfo &set);
/// Call these when the elements have been read. Damage to an instruction is only a warning.
Result<> applyInstruction(const XmlInput::Instruction &instruction, RawPuzzle &draft);
void applyInstruction(const XmlInput::Instruction &instruction, PuzzleFile &file);

/// The field of the current element, if it has one.
template <typename Field, std::size_t count>
const Field *fieldAt(const XmlInput &xml, const std::array<Field, count> &fields)
{
    const auto found =
        std::ranges::find_if(fields, [&](const Field &field) { return xml.isElement(field.name); });
    return found == fields.end() ? nullptr : &*found;
}

/// Reads the current element. Never null, so that an empty element can be told from none.
QString trimmedText(XmlInput &xml);

/// Reads the current <puzzle>. After a problem, the XML may stand anywhere inside it.
Result<RawPuzzle> readPuzzle(XmlInput &xml);

Result<QString> write(const Puzzle &puzzle);
/// For a place in `set`, from which it must inherit nothing.
QString writeWithin(const Puzzle &puzzle, const SetInfo &set);

/// The elements and the instruction that open a new set.
QString setHeader(const SetInfo &set);
/// Cuts up a file. With `set`, the frame says that about itself; without, it stays as it was written.
SetFrame frameOf(const PuzzleFile &file, const SetInfo *set);

} // namespace gridwright::formats::webpbn
