// What is stored, and how tabs share it.
const assert = require("assert").strict;
const storedBy200 = require("./stored-by-2.0.0.json");

const phone = { phone: true };
const small = { "small.txt": "2 3\n###\n#..\n" };

module.exports = (browser) => ({
    async "a second tab follows the first, and never overwrites its moves or its win"() {
        const page = browser.exportPage("tabs.html", small);
        // The news of other tabs may be late, so one of the two never gets any.
        const prelude = 'for (const type of ["storage", "visibilitychange"]) addEventListener(type, (event) => event.stopImmediatePropagation(), true);';
        const stale = await browser.open(page, { phone: true, prelude });
        const fresh = await browser.openTab(page, phone);
        const inStaleTab = async (marks, target) => {
            await browser.switchTo(stale);
            await browser.until(`progressOf(edition.puzzles[0])?.marks === "${marks}"`);
            await browser.tap(target);
        };
        await browser.tap([0, 0]);
        await inStaleTab("a?????", "#fill");
        assert.equal(await browser.marks(), "a?????");
        await browser.tap([1, 0]);
        await browser.switchTo(fresh);
        await browser.until('shownView.game.progress().marks === "a??a??"');
        await browser.touch([[0, 1], [0, 2]]);
        await inStaleTab("aaaa??", "#cross");
        assert.equal(await browser.won(), "Solved");

        await browser.switchTo(fresh);
        await browser.tap("#again");
        await browser.tap([0, 2]);
        await inStaleTab("??a???", "#again");
        assert.equal(await browser.marks(), "??a???");
    },

    async "the time is saved when the page is hidden"() {
        const page = browser.exportPage("time.html", small);
        await browser.open(page, phone);
        await browser.tap([0, 0]);
        await browser.evaluate("shownView.game.seconds = 700");
        await browser.openTab(page, phone);
        await browser.until("shownView.game.seconds >= 700");
    },

    async "what pages of 2.0.0 stored carries over, and a solved puzzle stays solved"() {
        const prelude = `if (localStorage.length === 0) Object.assign(localStorage, ${JSON.stringify(storedBy200)});`;
        await browser.open(browser.exportExamples("old.html", "01-night-owl.pbn", "02-tea-break.pbn"), { phone: true, prelude });
        const index = /Begun[^]*Tea[^]*✓ Solved/;
        assert.match(await browser.text(), index);
        await browser.tap(".card");
        await browser.until("shownView !== null");
        const { seconds, ...position } = await browser.evaluate("shownView.game.progress()");
        assert.deepEqual({ ...position, seconds: 83 }, JSON.parse(Object.values(storedBy200)[0]));
        assert.ok(seconds >= 83);
        await browser.evaluate('location.hash = "2"');
        await browser.until("shownView === null");
        assert.match(await browser.text(), /Solved in 2:05/);
        await browser.tap("#again");
        await browser.tap("#index");
        await browser.until("shownView === null");
        await browser.reload();
        assert.match(await browser.text(), index);
    },
});
