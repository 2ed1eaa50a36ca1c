// Times a move on a half-marked 100 × 100 page in Chromium: node bench.js PROGRAM
const { Browser } = require("./browser");

(async () => {
    const browser = new Browser(process.argv[2]);
    const rows = Array.from({ length: 100 }, (_, row) => Array.from({ length: 100 }, (_, column) => ((row * row + 3 * column * column + row * column) % 23 < 17 ? "#" : ".")).join(""));
    await browser.open(browser.exportPage("large.html", { "large.txt": `100 100\n${rows.join("\n")}\n` }, "--timeout", "1"));
    await browser.evaluate("{ const { game } = shownView; game.show(game.marks.map((_, cell) => [0, 1, 0, CROSS, 1, 0, 0][cell % 7])); game.commit(); }");
    // For its first half second, Chromium is still starting on the same processors.
    await new Promise((resolve) => setTimeout(resolve, 2000));
    for (const zoom of [1, 0.5]) {
        const times = [];
        await browser.evaluate(`shownView.zoom(${zoom})`);
        for (let move = 0; move < 100; ++move) {
            // Reading a pixel makes the canvas finish its painting.
            times.push(await browser.evaluate(`{
                const start = performance.now();
                shownView.game.stroke({ row: 40, column: 0 }, { row: 40, column: ${move} }, 1);
                shownView.draw();
                shownView.context.getImageData(0, 0, 1, 1);
                return performance.now() - start;
            }`));
        }
        const slow = times.sort((one, other) => one - other)[94];
        console.log(`a move at ${await browser.evaluate("shownView.side")} pixels a cell, 95th percentile: ${slow.toFixed(1)} ms (target 16)`);
        if (slow > 16) process.exitCode = 1;
    }
    await browser.close();
})();
