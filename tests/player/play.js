// Plays exported pages in Chromium: node play.js PROGRAM
const assert = require("assert").strict;
const fs = require("fs");
const { Browser } = require("./browser");

const browser = new Browser(process.argv[2]);
const title = "Flag </script><b>&\"%1";
const flag = `title "${title.replace("&", "&amp;").replace('"', "&quot;")}"\nby "<i>Gridwright"\nlicense CC0-1.0\nwidth 4\nheight 3\ngoal "111011001000"\n`;
const colours = "🟥🟦\n⬜🟦\n";

const tests = {
    async "the mouse wins, and only then is the title told"() {
        const page = browser.exportPage("flag.html", { "flag.non": flag });
        assert.ok(!fs.readFileSync(page, "utf8").includes("Flag") && fs.statSync(page).size < 100000);
        await browser.open(page);
        assert.match(await browser.text(), /<i>Gridwright.*CC0-1\.0/);
        await browser.drag([0, 0], [1, 2]);
        await browser.drag([2, 3], [1, 3], "right");
        assert.equal(await browser.marks(), "aaa????.???.");
        await browser.click("#undo");
        await browser.drag([1, -1]);
        await browser.reload();
        assert.equal(await browser.marks(), "aaa?????????");
        assert.deepEqual(await browser.evaluate("[...shownView.game.ticks]"), ["1:0"]);
        await browser.drag([1, 0], [2, 0]);
        assert.ok(!(await browser.text()).includes("Flag"));
        await browser.drag([1, 1]);
        assert.equal(await browser.won(), title);
        await browser.click("#again");
        assert.equal(await browser.marks(), "????????????");
    },

    async "keys work after a click on a button, and are named"() {
        await browser.open(browser.exportPage("keys.html", { "flag.non": flag }));
        await browser.click("#cross");
        await browser.keys(" ", "ArrowRight");
        await browser.click("#theme");
        await browser.keys(" ", "ArrowDown");
        await browser.click("#drop");
        await browser.keys("x");
        assert.equal(await browser.marks(), "aa???.??????");
        await browser.evaluate('document.getElementById("try").focus()');
        await browser.keys("Ctrl+z", " ");
        assert.equal(await browser.evaluate("shownView.game.progress().firm"), "aa??????????");
        await browser.click("#help");
        assert.match(await browser.text(), /Space fills[^]*Ctrl\+Z\s+Undo/);
        await browser.keys("x", "Escape", "ArrowRight", "x");
        assert.equal(await browser.marks(), "aa????.?????");
    },

    async "the page follows the system's theme until the player chooses one"() {
        await browser.open(browser.exportPage("theme.html", { "flag.non": flag }));
        const themeUnder = async (value) => {
            await browser.send("Emulation.setEmulatedMedia", { features: [{ name: "prefers-color-scheme", value }] });
            await browser.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
            return browser.evaluate("document.documentElement.dataset.theme");
        };
        assert.equal(await themeUnder("dark"), "dark");
        assert.equal(await themeUnder("light"), "light");
        await browser.click("#theme");
        await themeUnder("dark");
        assert.equal(await themeUnder("light"), "dark");
    },

    async "fingers win on a phone without storage"() {
        const prelude = 'Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked"); } });';
        await browser.open(browser.exportPage("phone.html", { "flag.non": flag }), { phone: true, prelude });
        assert.equal(await browser.evaluate("document.documentElement.scrollWidth"), 360);
        const side = await browser.evaluate("shownView.side");
        await browser.touch([[1, 1], [1, 0]], [[1, 2], [1, 3]]);
        assert.ok((await browser.evaluate("shownView.side")) > side);
        assert.equal(await browser.marks(), "????????????");
        for (const row of [0, 1, 2]) await browser.touch([[row, 0], [row, 2 - row]]);
        assert.equal(await browser.won(), title);
    },

    async "on a phone, every number of a long clue comes into sight at a readable size"() {
        await browser.open(browser.exportPage("long.html", { "long.txt": `2 99\n${"#.".repeat(49)}#\n${"#".repeat(99)}\n` }), { phone: true });
        const seen = await browser.evaluate(`{
            const runs = new Set();
            for (let column = 0; column < 99; ++column) {
                shownView.reveal({ row: 0, column });
                shownView.layOut();
                shownView.runsInSight(0, 50).forEach((run) => runs.add(run));
            }
            runs.delete(null);
            return runs.size;
        }`);
        assert.equal(seen, 50);
        assert.ok((await browser.evaluate("shownView.slots[0]")) > 10);
    },

    async "keys win in colour, and the index shows it"() {
        await browser.open(browser.exportPage("set.html", { "colours.txt": colours, "dot.txt": "1 2\n#.\n" }, "--title", "<u>Set"));
        assert.match(await browser.text(), /^<u>Set[^✓]*2 × 2[^✓]*$/);
        await browser.click(".card");
        await browser.until("shownView !== null");
        await browser.keys(" ", "ArrowRight", "2", " ");
        assert.match(await browser.evaluate('document.querySelector("[aria-live]").textContent'), /^Row 1, column 2/);
        await browser.keys("ArrowDown", " ");
        assert.equal(await browser.won(), "colours");
        await browser.click("#index");
        await browser.until('location.hash === ""');
        await browser.reload();
        assert.equal((await browser.text()).split("✓").length, 2);
    },

    async "givens stay, and tentative marks go together"() {
        await browser.open(browser.exportPage("given.html", { "given.tatham": "3x2:1/1//1/1,Af" }));
        await browser.drag([0, 0]);
        await browser.click("#try");
        await browser.drag([0, 2], [1, 2], "right");
        await browser.drag([0, 1], [0, 1], "right");
        assert.equal(await browser.marks(), "a..??.");
        await browser.click("#drop");
        assert.equal(await browser.marks(), "a?????");
    },

    async "lines are judged as by trying every filling"() {
        const wrong = await browser.evaluate(`{
            const runsOf = (cells) => (cells.join("").match(/1+|2+/g) || []).map((run) => [run.length, Number(run[0])]);
            const digits = (number, base) => Array.from({ length: 5 }, (_, at) => Math.floor(number / base ** at) % base);
            const fillings = Array.from({ length: 3 ** 5 }, (_, number) => digits(number, 3)).map((cells) => ({ cells, clue: runsOf(cells), key: String(runsOf(cells)) }));
            let wrong = 0;
            for (let number = 0; number < 4 ** 5; number += 3) {
                const marks = digits(number, 4).map((mark) => (mark === 3 ? CROSS : mark));
                const fitting = new Set(fillings.filter(({ cells }) => marks.every((mark, at) => !mark || mark % CROSS === cells[at])).map(({ key }) => key));
                for (const { clue, key } of fillings) {
                    const { broken, met } = lineState(clue, marks);
                    wrong += broken === fitting.has(key) || met !== (key === String(runsOf(marks.map((mark) => mark % CROSS))));
                }
            }
            return wrong;
        }`);
        assert.equal(wrong, 0);
    },

    ...require("./touch")(browser),
    ...require("./progress")(browser),
    ...require("./looks")(browser),

    "nothing was loaded, and nothing went wrong"() {
        assert.deepEqual(browser.requests.filter((url) => !/^(file:.*\.html|data:)/.test(url)), []);
        assert.deepEqual(browser.errors, []);
    },
};

(async () => {
    for (const [name, test] of Object.entries(tests)) {
        try {
            await test();
            console.log(`PASS: ${name}`);
        } catch (error) {
            console.log(`FAIL!: ${name}`, error);
            process.exitCode = 1;
        }
    }
    await browser.close();
})();
