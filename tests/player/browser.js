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

    /** Converts the files, given as their names and texts, and returns the page's path. */
    exportPage(name, files, ...options) {
        const inputs = Object.entries(files).map(([file, text]) => {
            fs.writeFileSync(path.join(this.folder, file), text);
            return path.join(this.folder, file);
        });
        const page = path.join(this.folder, name);
        execFileSync(this.program, ["convert", ...inputs, "-o", page, ...options], { stdio: "pipe", env: { ...process.env, LC_ALL: "C.UTF-8" } });
        return page;
    }

    async open(page, { phone = false, prelude = "" } = {}) {
        this.session = undefined;
        const { targetId } = await this.send("Target.createTarget", { url: "about:blank" });
        this.session = (await this.send("Target.attachToTarget", { targetId, flatten: true })).sessionId;
        for (const domain of ["Page", "Runtime", "Network"]) await this.send(`${domain}.enable`);
        await this.send("Emulation.setDeviceMetricsOverride", { width: phone ? 360 : 1280, height: phone ? 640 : 800, deviceScaleFactor: phone ? 2 : 1, mobile: phone });
        await this.send("Emulation.setTouchEmulationEnabled", { enabled: phone });
        await this.send("Page.addScriptToEvaluateOnNewDocument", { source: prelude });
        await Promise.all([this.next("Page.loadEventFired"), this.send("Page.navigate", { url: pathToFileURL(page).href })]);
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

    /** Of a cell, or with a negative index, of a clue's number. */
    pointOf([row, column]) {
        return this.evaluate(`({ x: shownView.edge(0, ${column} + 0.5), y: shownView.edge(1, ${row} + 0.5) + shownView.canvas.getBoundingClientRect().top })`);
    }

    async drag(from, to = from, button = "left") {
        for (const [type, cell] of [["mousePressed", from], ["mouseMoved", to], ["mouseReleased", to]])
            await this.send("Input.dispatchMouseEvent", { type, button, clickCount: 1, ...(await this.pointOf(cell)) });
    }

    /** Each finger goes from one cell to another. */
    async touch(...fingers) {
        const points = [];
        for (const end of [0, 1]) points.push(await Promise.all(fingers.map(async (cells, id) => ({ id, ...(await this.pointOf(cells[end])) }))));
        for (const [type, touchPoints] of [["touchStart", points[0]], ["touchMove", points[1]], ["touchEnd", []]]) {
            await this.send("Input.dispatchTouchEvent", { type, touchPoints });
            await this.evaluate("0");
        }
    }

    async keys(...keys) {
        for (const key of keys)
            for (const type of ["keyDown", "keyUp"]) await this.send("Input.dispatchKeyEvent", { type, key });
    }

    click(selector) {
        return this.evaluate(`document.querySelector("${selector}").click()`);
    }

    async close() {
        this.session = undefined;
        this.send("Browser.close");
        await new Promise((resolve) => this.process.on("close", resolve));
        fs.rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
    }
}

module.exports = { Browser };
