#include "model/nonogram/editing/collection_edition.h"

namespace gridwright {

Edition editionOf(const CollectionMembers &members, const SheetOptions &options)
{
    Edition edition{.options = options};
    edition.entries.reserve(std::ssize(members));
    for (const CollectionMember &member : members)
        edition.entries.append(
            {*member.puzzle, member.assessment ? std::optional(*member.assessment) : std::nullopt});
    return edition;
}

} // namespace gridwright
