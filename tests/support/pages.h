#pragma once

#include "model/base/random.h"
#include "model/nonogram/pages/page.h"

/// Nonograms as sites, apps and magazines draw them. This needs a QGuiApplication.
namespace gridwright::test {

struct PageStyle
{
    QString font = "Liberation Sans";
    bool isBold = false;
    bool isDark = false;
    /// Each number has a cell of the grid, or else a row's clue is set as text.
    bool isBoxed = true;
    int cellSide = 30;
    double textSize = 0.62; ///< Of a cell.
    int lineContrast = 130;
    Page::Marks marks; ///< May be empty.
    QList<QColor>
        inks; ///< Of a colour puzzle. Boxes are filled with them, and loose numbers written in them.
};

PageStyle randomPageStyle(Random &random);
/// Different at a glance, on light paper.
QList<QColor> randomInks(Random &random, int count);

/// With a title above and a button below, as clutter.
QImage drawnPage(const Clues &clues, const PageStyle &style = {});

/// Whether the page has these clues, whatever numbers it gives to the inks.
bool hasClues(const Page &page, const Clues &clues);

/// Tilted, perhaps turned on its side, bent, shaded, grainy and compressed.
QImage photographed(const QImage &page, Random &random);

} // namespace gridwright::test
