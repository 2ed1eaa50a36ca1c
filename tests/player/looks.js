// Whether the canvas can be read, judged by its pixels.
const assert = require("assert").strict;

/** The colours in a box of the canvas, as a list for each column of pixels. */
const pixels = `(x, y, width, height) => {
    const image = shownView.context.getImageData(...[x, y, width, height].map((length) => Math.round(length * devicePixelRatio)));
    const colorAt = (at) => "#" + [0, 1, 2].map((channel) => image.data[4 * at + channel].toString(16).padStart(2, "0")).join("");
    return Array.from({ length: image.width }, (_, column) => Array.from({ length: image.height }, (_, row) => colorAt(row * image.width + column)));
}`;

module.exports = (browser) => ({
    async "the numbers of a row clue stay apart at any zoom"() {
        const row = `${"#".repeat(25)}.${"#".repeat(25)}${".".repeat(9)}\n`;
        await browser.open(browser.exportPage("apart.html", { "apart.txt": `60 60\n${row.repeat(59)}${"#.".repeat(30)}\n` }, "--timeout", "1"), { phone: true });
        for (let zoom = 0; zoom < 7; ++zoom) {
            const [gap, digit] = await browser.evaluate(`{
                const view = shownView;
                view.scroll = [0, 0];
                view.draw();
                const columns = (${pixels})(view.corner[0] - 1 - 2 * view.slots[0], view.edge(1, 0) + 2, 2 * view.slots[0] - 1, view.side - 3);
                const inked = columns.map((colors) => (colors.some((color) => contrast(color, columns[0][0]) > 2) ? "#" : " ")).join("").trim();
                const gap = Math.max(0, ...inked.split("#").map((blank) => blank.length));
                return [gap, (inked.length - gap) / 4];
            }`);
            assert.ok(digit > 8 && gap > 0.8 * digit, `a gap of ${gap} beside digits of ${digit}`);
            await browser.tap("#zoomIn");
        }
    },

    async "finished clues and givens can be read on any ink, in light and dark"() {
        await browser.open(browser.exportPage("inks.html", { "inks.txt": "🟧🟧🟦\n⬜🟦🟦\n" }), { phone: true });
        await browser.touch([[0, 0], [0, 1]]);
        const least = await browser.evaluate(`{
            const view = shownView;
            const strongest = (...box) => {
                const colors = (${pixels})(...box).flat();
                return Math.max(...[...new Set(colors)].map((color) => contrast(color, colors[0])));
            };
            view.cursor = null;
            view.game.givens.set(0, 1);
            const found = [];
            for (const theme of ["light", "dark"]) {
                for (const ink of ["#f0a820", "#ffff00", "#ffffff", "#000000", "#808080", "#00c000", "#ff0000", "#102080"]) {
                    view.game.puzzle.colors[1] = ink;
                    showTheme(theme);
                    const [x, y] = [view.edge(0, 0), view.edge(1, 0)];
                    found.push(strongest(x + 2, y + 2, view.side / 3, view.side / 3));
                    found.push(strongest(x - 2 * view.slots[0] + 2, y + 2, view.slots[0] - 5, 0.7 * view.side));
                }
            }
            return view.game.states[0].finished[0] && Math.min(...found);
        }`);
        assert.ok(least >= 4.5, `a contrast of ${least}`);
    },
});
