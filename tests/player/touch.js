// What fingers do on a phone of 360 × 800.
const assert = require("assert").strict;

const phone = { phone: true };
const large = { "large.txt": `60 60\n${`${"#".repeat(25)}.${"#".repeat(25)}${".#".repeat(4)}.\n`.repeat(60)}` };

module.exports = (browser) => ({
    async "the winning tap presses nothing, even if it is doubled"() {
        const rows = ["..a.a.a...", "..a.a.a...", "..........", "aaaaaaaaaa", "aaaaaaaa.a", "aaaaaaaa.a", "aaaaaaaaaa", ".aaaaaa...", "..aaaa....", "aaa?aaaa.."];
        await browser.open(browser.exportExamples("tea.html", "02-tea-break.pbn"), phone);
        // Wherever the layout puts it, the button is to be under the finger.
        await browser.evaluate('void document.styleSheets[0].insertRule("#again { position: fixed; inset: 30% 0 0 }")');
        for (const count of [1, 2]) {
            await browser.evaluate(`shownView.game.load({ marks: "${rows.join("")}", ticks: [], seconds: 0 })`);
            await browser.tap([9, 3], count);
            assert.match(String(await browser.won()), /Tea/);
            await browser.tap("#again");
            assert.match(await browser.marks(), /^\?+$/);
        }
    },

    async "the bar keeps its layout, Start again asks, and Drop brings back no undone move"() {
        await browser.open(browser.exportPage("bar.html", { "bar.txt": "2 3\n##.\n.##\n" }), phone);
        const layout = () => browser.evaluate('[...document.querySelectorAll("nav button, canvas")].map((each) => each.getBoundingClientRect().toJSON())');
        const state = () => browser.evaluate("(({ marks, firm, ticks }) => [marks, firm, ticks])(shownView.game.progress())");
        const before = await layout();
        for (const target of [[0, 0], [1, -1], "#try", [1, 2]]) await browser.tap(target);
        assert.deepEqual(await layout(), before);
        const trying = ["a????a", "a?????", ["1:0"]];
        await browser.tap("#drop", 2);
        assert.deepEqual(await state(), ["a?????", null, ["1:0"]]);
        await browser.tap("#undo");
        assert.deepEqual(await state(), trying);

        await browser.tap("#restart", 2);
        await browser.tap("#cancel", 2);
        assert.deepEqual(await state(), trying);
        await browser.tap("#restart");
        await browser.tap("#confirm");
        assert.deepEqual(await state(), ["??????", null, []]);
        await browser.tap("#undo");
        assert.deepEqual(await state(), trying);

        for (const target of ["#undo", "#undo", "#undo", "#drop"]) await browser.tap(target);
        assert.equal(await browser.marks(), "??????");
    },

    async "a tool takes the tap that follows a quick drag"() {
        await browser.open(browser.exportExamples("quick.html", "02-tea-break.pbn"), phone);
        await browser.touch([[3, 0], [3, 9]]);
        await browser.tap("#undo");
        assert.doesNotMatch(await browser.marks(), /a/);
    },

    async "a drag keeps its line, and marks nothing out of sight"() {
        await browser.open(browser.exportPage("large.html", large, "--timeout", "1"), phone);
        await browser.evaluate("{ shownView.zoom(30 / shownView.side); shownView.scroll = [600, 600]; shownView.draw(); }");
        const markedBy = async (...path) => {
            await browser.touch(path);
            const cells = [...(await browser.marks()).matchAll(/a/g)].map(({ index }) => `${Math.floor(index / 60)},${index % 60}`);
            await browser.tap("#undo");
            return cells.join(" ");
        };
        assert.equal(await markedBy([22, 22], [22, 21], [22, 17]), "22,20 22,21 22,22");
        assert.equal(await markedBy([21, 22], [20, 22], [16, 22]), "20,22 21,22");
        assert.equal(await markedBy([22, 21], [22, 22], [27, 22]), "22,21 22,22");
        assert.equal(await markedBy([22, 21], [22, 22], [22, 21], [25, 21]), "22,21");
        assert.equal(await markedBy([22.4, 21], [22.7, 21.1], [22.7, 22]), "22,21 22,22");
    },

    async "the index keeps its scroll position"() {
        const files = Object.fromEntries(Array.from({ length: 20 }, (_, at) => [`${at}.txt`, `1 ${at + 2}\n${"#".repeat(at + 2)}\n`]));
        await browser.open(browser.exportPage("many.html", files), phone);
        const scroll = () => browser.evaluate('document.querySelector("main").scrollTop');
        await browser.evaluate('document.querySelector("li:nth-child(15)").scrollIntoView()');
        const before = await scroll();
        assert.ok(before > 500);
        await browser.tap("li:nth-child(15) a");
        await browser.until("shownView !== null");
        await browser.tap("#index");
        await browser.until("shownView === null");
        assert.equal(await scroll(), before);
        await browser.reload();
        assert.equal(await scroll(), before);
    },
});
