#include "widgets/blocks/watch/pseudocode.h"

#include "widgets/controls/controls.h"

#include <QGridLayout>

namespace gridwright {

Pseudocode::Pseudocode(const Commentary &commentary, QWidget *parent) : HighlightTable(parent)
{
    setObjectName("pseudocode");
    setAccessibleName(tr("Pseudocode"));
    // Each with its depth. After the first they are in the order of Stage.
    const QList<std::pair<int, QString>> lines{{0, tr("repeat:")},
                                               {1, tr("for each unvisited colour block:")},
                                               {2, tr("flood its group")},
                                               {2, tr("unvisit the rainbows")},
                                               {1, tr("choose the best group")},
                                               {1, tr("if there is none: stop")},
                                               {1, tr("remove it; score += size²")},
                                               {1, tr("let the blocks fall")},
                                               {1, tr("turn counter-clockwise")},
                                               {1, tr("let the blocks fall")}};
    for (int row = 0; const auto &[depth, text] : lines) {
        QLabel *line = plainLabel(QString(depth, QChar(0x2003)) + text); // Em spaces grow with the font.
        line->setWordWrap(false);
        grid().addWidget(line, row++, 0);
    }
    const auto follow = [this, &commentary] {
        const bool waits = commentary.stage() == Stage::Choose && commentary.isSecret();
        setLitRow(waits ? 0 : 1 + static_cast<int>(commentary.stage()));
    };
    connect(&commentary, &Commentary::changed, this, follow);
    follow();
}

} // namespace gridwright
