#pragma once

#include "model/nonogram/puzzle/puzzle.h"

#include <array>

namespace gridwright {

/// The texts about a puzzle that its author edits. Their numbers are stored.
enum class MetadataField { Title, Author, Copyright, License, Description, Difficulty, Section };

inline constexpr std::array metadataFields{
    MetadataField::Title,       MetadataField::Author,     MetadataField::Copyright, MetadataField::License,
    MetadataField::Description, MetadataField::Difficulty, MetadataField::Section};

/// `metadata` may be constant or not.
auto &textOf(auto &metadata, MetadataField field)
{
    constexpr std::array members{&Metadata::title,   &Metadata::author,      &Metadata::copyright,
                                 &Metadata::license, &Metadata::description, &Metadata::difficulty,
                                 &Metadata::section};
    return metadata.*members.at(static_cast<std::size_t>(field));
}

} // namespace gridwright
