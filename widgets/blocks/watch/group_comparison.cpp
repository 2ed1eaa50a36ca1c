#include "widgets/blocks/watch/group_comparison.h"

#include "widgets/blocks/board/block_sprites.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/metrics.h"

#include <QGridLayout>

namespace gridwright {

GroupComparison::GroupComparison(const Commentary &commentary, QWidget *parent)
    : HighlightTable(parent), m_commentary(commentary)
{
    setObjectName("comparison");
    const QStringList criteria{tr("Size"), tr("Rainbows"), tr("Anchor row"), tr("Anchor column")};
    for (int row = 1; const QString &criterion : criteria) {
        QLabel *title = plainLabel(criterion);
        title->setWordWrap(false);
        title->setToolTip(tr("The groups are compared from the top row down: at the first difference, the "
                             "larger number wins. The anchor is the group’s first coloured block."));
        grid().addWidget(title, row++, 0);
    }
    for (int index = 1; Column & column : m_columns) {
        column.icon = new IconLabel(20);
        column.letter = headingLabel({});
        column.letter->setWordWrap(false);
        auto *heading = new QHBoxLayout;
        heading->setSpacing(spacing::narrow);
        heading->addWidget(column.icon);
        heading->addWidget(column.letter);
        grid().addLayout(heading, 0, index, Qt::AlignHCenter);
        grid().setColumnStretch(index, 1);
        for (int row = 1; QLabel * &value : column.values) {
            value = plainLabel();
            value->setAlignment(Qt::AlignCenter);
            grid().addWidget(value, row++, index);
        }
        ++index;
    }
    connect(&commentary, &Commentary::changed, this, &GroupComparison::refresh);
    refresh();
}

void GroupComparison::refresh()
{
    // Once the group has gone, the figures are about a board that is no longer there.
    const bool isChoosing = m_commentary.stage() == Stage::Choose;
    const std::vector<RankedGroup> groups = m_commentary.comparedGroups();
    std::optional<Criterion> deciding;
    if (groups.size() == 2 && isChoosing)
        deciding = decidingCriterion(groups.front().group, groups.back().group);
    setLitRow(deciding ? std::optional(1 + static_cast<int>(*deciding)) : std::nullopt);

    for (int index = 0; const Column &column : m_columns) {
        const RankedGroup *ranked = index < std::ssize(groups) ? &groups[index] : nullptr;
        column.letter->setText(groupLetter(ranked ? ranked->rank.value_or(index) : index));
        column.icon->setIcon(ranked ? blockIcon(ranked->group.color) : QIcon());
        for (int row = 0; QLabel * value : column.values) {
            const auto criterion = static_cast<Criterion>(row++);
            value->setText(ranked ? QString::number(criterionValue(ranked->group, criterion,
                                                                   m_commentary.options().origin))
                                  : QStringLiteral("–"));
            value->setEnabled(isChoosing && criterion <= deciding.value_or(Criterion::AnchorColumn));
            QFont font;
            font.setBold(criterion == deciding && index == 0);
            value->setFont(font);
        }
        ++index;
    }
}

} // namespace gridwright
