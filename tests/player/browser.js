const { execFileSync, spawn } = require("child_process");
const fs = require("fs");
const os = require("os");
const path = require("path");
const { pathToFileURL } = require("url");

/** Headless Chromium, driven through its debugging pipe, on pages that the program exports. */
class Browser {
    constructor(program) {
        this.program = program;
        this.folder = fs.mkdtempSync(path.join(os.tmpdir(), "player-"));
        this.errors = [];
        this.requests = [];
        this.waiting = new Map();
        this.lastId = 0;
        const options = ["headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking", "disable-component-update", "disable-sync", "remote-debugging-pipe", `user-data-dir=${this.folder}/profile`];
        if (process.getuid() === 0) options.push("no-sandbox");
        this.process = spawn("chromium", options.map((option) => `--${option}`), { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });
        let pending = "";
        this.process.stdio[4].setEncoding("utf8").on("data", (data) => {
            const messages = (pending + data).split("\0");
            pending = messages.pop();
            messages.forEach((message) => this.receive(JSON.parse(message)));
        });
    }

    receive({ id, method, params, result, error }) {
        if (method === "Runtime.exceptionThrown") this.errors.push(JSON.stringify(params.exceptionDetails));
        if (method === "Network.requestWillBeSent") this.requests.push(params.request.url);
        if (error) this.errors.push(error.message);
        const key = id || method;
        if (this.waiting.has(key)) this.waiting.get(key)(result);
        this.waiting.delete(key);
    }

    next(key) {
        return new Promise((resolve) => this.waiting.set(key, resolve));
    }

    send(method, params = {}) {
        this.process.stdio[3].write(`${JSON.stringify({ id: ++this.lastId, method, params, sessionId: this.session })}\0`);
        return this.next(this.lastId);
    }

    /** Converts the files, given as their names and texts and unique or not, and returns the page's path. */
    exportPage(name, files, ...options) {
        const inputs = Object.entries(files).map(([file, text]) => {
            fs.writeFileSync(path.join(this.folder, file), text);
            return path.join(this.folder, file);
        });
        const page = path.join(this.folder, name);
        execFileSync(this.program, ["convert", ...inputs, "-o", page, "--force", ...options], { stdio: "pipe", env: { ...process.env, LC_ALL: "C.UTF-8" } });
        return page;
    }

    /** Puzzles that come with the program, by their file names. */
    exportExamples(name, ...examples) {
        const folder = path.join(__dirname, "../../resources/examples/puzzles");
        return this.exportPage(name, Object.fromEntries(examples.map((file) => [file, fs.readFileSync(path.join(folder, file))])));
    }

    /** With empty storage and no other tab. */
    async open(page, options) {
        this.session = undefined;
        if (this.context) await this.send("Target.disposeBrowserContext", this.context);
        this.context = await this.send("Target.createBrowserContext");
        return this.openTab(page, options);
    }

    /** Gives what switchTo() takes. */
    async openTab(page, { phone = false, prelude = "", hash = "" } = {}) {
        this.session = undefined;
        const { targetId } = await this.send("Target.createTarget", { url: "about:blank", ...this.context });
        this.session = (await this.send("Target.attachToTarget", { targetId, flatten: true })).sessionId;
        await Promise.all([
            ...["Page", "Runtime", "Network"].map((domain) => this.send(`${domain}.enable`)),
            this.send("Emulation.setDeviceMetricsOverride", { width: phone ? 360 : 1280, height: 800, deviceScaleFactor: phone ? 2 : 1, mobile: phone }),
            this.send("Emulation.setTouchEmulationEnabled", { enabled: phone }),
            this.send("Page.addScriptToEvaluateOnNewDocument", { source: prelude }),
        ]);
        await Promise.all([this.next("Page.loadEventFired"), this.send("Page.navigate", { url: pathToFileURL(page).href + hash })]);
        return this.session;
    }

    switchTo(tab) {
        this.session = tab;
        return this.send("Page.bringToFront");
    }

    async reload() {
        await Promise.all([this.next("Page.loadEventFired"), this.send("Page.reload")]);
    }

    /** After the next frame, so that earlier input has taken effect. */
    async evaluate(code) {
        const expression = `new Promise(requestAnimationFrame).then(() => ${code})`;
        const { result, exceptionDetails } = await this.send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true });
        if (exceptionDetails) throw new Error(`${code}: ${result.description}`);
        return result.value;
    }

    /** Waits for what happens in its own time. */
    async until(code) {
        for (const end = Date.now() + 10000; !(await this.evaluate(code)); ) if (Date.now() > end) throw new Error(`Never true: ${code}`);
    }

    /**
     * Of an element given by its selector, of a cell, or with a negative index, of a clue's number. Like a
     * player, it first takes a look at a page that is new.
     */
    pointsOf(...targets) {
        return this.evaluate(`new Promise((done) => setTimeout(done, presses.countFrom + 5 - performance.now())).then(() => ${JSON.stringify(targets)}.map((target) => {
            const box = (Array.isArray(target) ? shownView.canvas : document.querySelector(target)).getBoundingClientRect();
            if (!Array.isArray(target)) return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
            return { x: shownView.edge(0, target[1] + 0.5), y: shownView.edge(1, target[0] + 0.5) + box.top };
        }))`);
    }

    async drag(from, to = from, button = "left") {
        const [first, last] = await this.pointsOf(from, to);
        for (const [type, point] of [["mousePressed", first], ["mouseMoved", last], ["mouseReleased", last]])
            await this.send("Input.dispatchMouseEvent", { type, button, clickCount: 1, ...point });
    }

    click(selector) {
        return this.drag(selector);
    }

    /** Each finger visits its targets in turn. */
    async touch(...fingers) {
        const paths = await Promise.all(fingers.map((targets) => this.pointsOf(...targets)));
        for (const step of paths[0].keys())
            await this.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints: paths.map((points, id) => ({ id, ...points[step] })) });
        await this.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }

    /** The events carry their times, so that a busy machine does not turn a double tap into two taps. */
    async tap(target, count = 1) {
        const points = await this.pointsOf(target);
        const start = Date.now() / 1000;
        for (let step = 0; step < 2 * count; ++step) {
            const timestamp = start + 0.1 * Math.floor(step / 2);
            await new Promise((done) => setTimeout(done, timestamp * 1000 - Date.now()));
            await this.send("Input.dispatchTouchEvent", step % 2 ? { type: "touchEnd", touchPoints: [], timestamp } : { type: "touchStart", touchPoints: points, timestamp });
        }
        await this.evaluate("new Promise(requestAnimationFrame)");
    }

    /** Named as "x", or as "Ctrl+z". */
    async keys(...names) {
        for (const name of names) {
            const key = name.replace("Ctrl+", "");
            for (const type of ["keyDown", "keyUp"]) await this.send("Input.dispatchKeyEvent", { type, key, modifiers: key === name ? 0 : 2, windowsVirtualKeyCode: { " ": 32, Escape: 27 }[key] });
        }
    }

    text() {
        return this.evaluate("document.body.innerText");
    }

    marks() {
        return this.evaluate("shownView.game.progress().marks");
    }

    /** The heading of the win, if that is shown. */
    won() {
        return this.evaluate('document.getElementById("won")?.textContent');
    }

    async close() {
        this.session = undefined;
        this.send("Browser.close");
        await new Promise((resolve) => this.process.on("close", resolve));
        fs.rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
    }
}

module.exports = { Browser };
