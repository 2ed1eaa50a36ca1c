#pragma once

#include "model/formats/codec.h"

/// What the reader and the writer of .non share.
namespace gridwright::formats::non {

struct TextField
{
    QStringView keyword;
    QString Metadata::*member;
};

constexpr std::array<TextField, 5> textFields{{{u"title", &Metadata::title},
                                               {u"by", &Metadata::author},
                                               {u"copyright", &Metadata::copyright},
                                               {u"license", &Metadata::license},
                                               {u"description", &Metadata::description}}};

/// Whether the reader would take a line that starts with this for a property that it merely keeps.
bool isPropertyName(QStringView name);

Result<QString> write(const Puzzle &puzzle);

} // namespace gridwright::formats::non
