#include "widgets/nonogram/sheet/source_view.h"

#include "model/base/text_lines.h"
#include "widgets/controls/icons.h"

#include <QApplication>
#include <QClipboard>
#include <QFontDatabase>
#include <QHeaderView>
#include <QKeyEvent>

namespace gridwright {

namespace {

constexpr qsizetype mostSourceLines = 200'000;
constexpr qsizetype longestSourceLine = 2000;

class SourceLines : public QAbstractListModel
{
public:
    SourceLines(DoubtfulSource source, QWidget *view)
        : QAbstractListModel(view), m_source(std::move(source)), m_view(view)
    {
        for (TextLines text(m_source.text); const auto line = text.next();) {
            m_lines << line->text;
            if (m_lines.size() == mostSourceLines)
                break;
        }
    }

    const QList<QStringView> &lines() const { return m_lines; }
    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_lines.size());
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const QString text = m_lines[index.row()].left(longestSourceLine).toString().replace(u'\t', u' ');
        if (role == Qt::DisplayRole)
            return text;
        const bool isLeftOver = std::ranges::binary_search(m_source.leftOverLines, index.row() + 1);
        if (!isLeftOver && index.row() + 1 != m_source.doubt.line)
            return {};
        if (role == Qt::BackgroundRole)
            return withAlpha(toneColor(isLeftOver ? Tone::Warning : Tone::Error, m_view->palette()), 52);
        if (role == Qt::AccessibleTextRole)
            return (isLeftOver ? SourceView::tr("Left over: %1") : SourceView::tr("In doubt: %1")).arg(text);
        return {};
    }

    QVariant headerData(int row, Qt::Orientation, int role) const override
    {
        if (role != Qt::DisplayRole)
            return role == Qt::TextAlignmentRole ? QVariant(Qt::AlignRight | Qt::AlignVCenter) : QVariant();
        const bool isMarked = row < m_lines.size() && data(index(row), Qt::BackgroundRole).isValid();
        return (isMarked ? "• " : "") + QString::number(row + 1);
    }

private:
    DoubtfulSource m_source;
    QList<QStringView> m_lines;
    QWidget *m_view;
};

} // namespace

SourceView::SourceView(const DoubtfulSource &source, QWidget *parent) : QTableView(parent)
{
    setObjectName("source");
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionMode(ContiguousSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 2);
    verticalHeader()->setHighlightSections(false);
    auto *text = new SourceLines(source, this);
    setModel(text);

    qsizetype longest = 0;
    for (const QStringView line : text->lines())
        longest = std::max(longest, std::min(line.size(), longestSourceLine));
    const int digit = fontMetrics().horizontalAdvance(u'0');
    verticalHeader()->setFixedWidth(digit
                                    * static_cast<int>(QString::number(text->lines().size()).size() + 4));
    horizontalHeader()->hide();
    horizontalHeader()->setMinimumSectionSize(digit * static_cast<int>(longest + 2));
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    const int first = source.doubt.line > 0 ? source.doubt.line : source.leftOverLines.value(0, 1);
    selectionModel()->setCurrentIndex(text->index(first - 1), QItemSelectionModel::NoUpdate);
}

void SourceView::keyPressEvent(QKeyEvent *event)
{
    if (!event->matches(QKeySequence::Copy)) {
        QTableView::keyPressEvent(event);
    } else if (const QItemSelection chosen = selectionModel()->selection(); !chosen.isEmpty()) {
        const QList<QStringView> &lines = static_cast<SourceLines *>(model())->lines();
        QApplication::clipboard()->setText(
            QStringView(lines[chosen.first().top()].begin(), lines[chosen.first().bottom()].end())
                .toString());
    }
}

} // namespace gridwright
