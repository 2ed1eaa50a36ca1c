#include "app/window/help_dialog.h"

#include "widgets/shell/question.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QMessageBox>
#include <QTabWidget>
#include <QTextBrowser>

namespace gridwright {

namespace {

using Rows = QList<std::pair<QString, QString>>;

QString tagged(const QString &tag, const QString &text)
{
    return QString("<%1>%2</%1>").arg(tag, text.toHtmlEscaped());
}

QString table(const QString &title, const Rows &rows)
{
    QString html = tagged("h3", title) + "<table width='100%' cellspacing='0' cellpadding='2'>";
    for (const auto &[term, meaning] : rows)
        html += "<tr><td width='36%'>" + tagged("b", term) + "</td>" + tagged("td", meaning) + "</tr>";
    return html + "</table>";
}

QTextBrowser *pageOf(const QString &html, const QString &name)
{
    auto *page = new QTextBrowser;
    page->setAccessibleName(name);
    page->setFrameShape(QFrame::NoFrame);
    page->document()->setDocumentMargin(14);
    page->setHtml(html);
    return page;
}

} // namespace

HelpDialog::HelpDialog(Page page, const QList<Section> &sections, QWidget *parent) : QDialog(parent)
{
    setWindowTitle(tr("Help"));
    auto *pages = new QTabWidget;
    pages->setAccessibleName(windowTitle());
    const Rows contents{{tr("Keys and mouse"), keysPage(sections)},
                        {tr("Nonogram rules"), nonogramRules()},
                        {tr("Block game rules"), blockRules()}};
    for (const auto &[name, html] : contents)
        pages->addTab(pageOf(html, name), name);
    pages->setCurrentIndex(page == Page::Keys ? 0 : 1);

    auto *buttons = dialogButtons(this, QDialogButtonBox::Close);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(pages);
    layout->addWidget(buttons);
    resize(680, 540);
}

void HelpDialog::showAbout(QWidget *parent)
{
    auto *box = new QMessageBox(parent);
    box->setWindowTitle(tr("About Gridwright"));
    box->setIconPixmap(parent->windowIcon().pixmap(64, 64));
    box->setText("Gridwright " + QApplication::applicationVersion());
    box->setInformativeText(
        tr("A nonogram editor that proves puzzles sound, and a workbench for the block game.\n\n"
           "Free software under the MIT licence. It uses Qt %1, OpenCV and the SAT solver CaDiCaL. "
           "The translations are model-made.")
            .arg(qVersion()));
    openDialog(box);
}

QString HelpDialog::keysPage(const QList<Section> &sections)
{
    QString html = table(
        tr("On a grid"),
        {{tr("Left button, or Space"), tr("Paint. A click on a cell of the current ink clears it.")},
         {tr("Right button, or Backspace"), tr("Erase.")},
         {tr("Arrows"), tr("Move the cursor; with Ctrl, by five cells.")},
         {tr("Home, End, Page Up, Page Down"), tr("Move the cursor to an edge.")},
         {tr("Enter, arrows, Enter"), tr("Drag by keyboard.")},
         {tr("Enter, after drawing with the mouse"), tr("Accept the fix that is offered.")},
         {tr("Shift while dragging"), tr("Draw along one row or column, or draw a square or a circle.")},
         {tr("Shift while selecting"), tr("Add to the selection.")},
         {tr("Escape"), tr("Cancel the drag, or drop the selection.")},
         {tr("Ctrl and wheel"), tr("Zoom at the pointer.")},
         {tr("Middle button"), tr("Pan.")},
         {tr("Wheel over the clues"), tr("Scroll clues that are too long to show.")},
         {tr("0 to 9, [ and ]"), tr("Choose an ink.")},
         {tr("Tab, Shift+Tab"), tr("Go to the next or the previous control.")}});
    for (const Section &section : sections) {
        Rows rows;
        for (const QAction *action : section.actions) {
            const std::pair row(action->shortcut().toString(QKeySequence::NativeText), action->iconText());
            if (!row.first.isEmpty() && !row.second.isEmpty() && !rows.contains(row))
                rows.append(row);
        }
        html += table(section.title, rows);
    }
    // These keys have no actions to ask, or only while their page exists.
    return html
           + table(tr("On a board"),
                   {{tr("Space"), tr("Play or pause. When you play it yourself, remove the group.")},
                    {tr("1 to 9, 0, B, X"), tr("Paint with a colour, the rainbow, black or empty.")}})
           + table(tr("On the clue sheet"), {{tr("Enter, arrows"), tr("Go from line to line.")},
                                             {"Ins", tr("Insert a Line")},
                                             {"Ctrl+Del", tr("Delete the Line")},
                                             {"F7", tr("Go to the Corrections")}})
           + table(tr("Test-solve"), {{"F", tr("Fill. In colour, 1 to 9 choose the ink.")},
                                      {"X", tr("Cross out")},
                                      {"E", tr("Clear")},
                                      {"T", tr("Mark Tentatively")},
                                      {"K", tr("Keep")},
                                      {"D", tr("Drop the Tentative Marks")},
                                      {"H", tr("Hint")},
                                      {"P", tr("Pause")},
                                      {"W", tr("Watch It Being Solved")},
                                      {tr("Space, comma, full stop"),
                                       tr("While watching: play or pause, step back, step forward.")}});
}

QString HelpDialog::nonogramRules()
{
    return tagged("p", tr("A nonogram hides a picture behind numbers. The clue of a row or column gives the "
                          "lengths of its runs of filled cells, in order. Two runs of one ink have at least "
                          "one empty cell between them; runs of different inks may touch."))
           + tagged("p", tr("A puzzle is sound when exactly one picture fits its clues. Gridwright checks "
                            "that after every stroke."))
           + table(tr("Verdicts"), {{tr("Unique"), tr("Proven to have exactly one solution.")},
                                    {tr("Ambiguous"), tr("Two different solutions were found.")},
                                    {tr("No solution"), tr("The clues contradict each other.")},
                                    {tr("Undecided"), tr("Time ran out before anything was proven.")}})
           + table(
               tr("What solving takes"),
               {{tr("Line logic"),
                 tr("Looking at one row or column at a time. Most solvers expect this to be enough.")},
                {tr("Lookahead"), tr("Assuming one cell, and following line logic to see what that forces.")},
                {tr("Search"), tr("Anything deeper.")}});
}

QString HelpDialog::blockRules()
{
    QString steps;
    for (const QString &step :
         {tr("Choose the group with the most blocks. Ties go to the most rainbows, then to the anchor "
             "furthest down, then to the anchor furthest right."),
          tr("Remove it, and score the square of its size."),
          tr("Let every block but the black ones fall as far as it can."),
          tr("Turn the board a quarter counter-clockwise."), tr("Let the blocks fall again.")})
        steps += tagged("li", step);
    return tagged("p", tr("This is the game of Baekjoon problem 21609. A square board holds coloured blocks "
                          "(1 to M), rainbows (0) and black blocks (-1)."))
           + tagged("p", tr("A group is two or more blocks joined through their sides: as many as can be "
                            "reached, of one colour and any rainbows, with at least one coloured block. A "
                            "rainbow belongs to every group that reaches it. The anchor is the group's "
                            "first coloured block in reading order."))
           + tagged("h3", tr("One step")) + "<ol>" + steps + "</ol>"
           + tagged("p", tr("The game ends when no group is left."));
}

} // namespace gridwright
