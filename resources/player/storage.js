/* exported SavedGame, indexScroll, progressOf, stored, winOf */
/* global Game */

/** The number is the version of all that is stored under it. */
const STORE = "gridwright/1/";

/**
 * What storage would not take, so that a visit keeps its progress where that is blocked or full.
 * @type {Map<string, string>}
 */
const unstored = new Map();
addEventListener("storage", ({ key }) => unstored.delete(String(key)));

/**
 * @param {string} name
 * @param {string} [value]
 */
function stored(name, value) {
    const key = STORE + name;
    if (value !== undefined) unstored.set(key, value);
    try {
        if (value !== undefined) {
            localStorage.setItem(key, value);
            unstored.delete(key);
        }
        return unstored.get(key) || localStorage.getItem(key);
    } catch (blocked) {
        return unstored.get(key) || null;
    }
}

let lastIndexScroll = 0;

/**
 * How far this tab's index is scrolled, which outlasts a reload.
 * @param {number} [top]
 */
function indexScroll(top) {
    const key = `${STORE}index${location.pathname}`;
    if (top !== undefined) lastIndexScroll = top;
    try {
        if (top !== undefined) sessionStorage.setItem(key, String(top));
        return Number(sessionStorage.getItem(key) ?? lastIndexScroll);
    } catch (blocked) {
        return lastIndexScroll;
    }
}

/**
 * @param {string | null} text
 * @returns {Progress | null}
 */
function parsedProgress(text) {
    try {
        const { marks, firm, ticks, seconds, won } = JSON.parse(String(text));
        if (typeof marks !== "string" || !Array.isArray(ticks)) return null;
        return { marks, firm: typeof firm === "string" ? firm : null, ticks, seconds: Number.isInteger(seconds) && seconds > 0 ? seconds : 0, won: won === true };
    } catch (damaged) {
        return null;
    }
}

/** @param {Puzzle} puzzle */
const progressOf = (puzzle) => parsedProgress(stored(puzzle.key));

/**
 * The first win has a key of its own, which no later game writes. Pages of 2.0.0 stored only the game.
 * @param {Puzzle} puzzle
 */
const winOf = (puzzle) => [`${puzzle.key}/win`, puzzle.key].map((name) => parsedProgress(stored(name))).find((saved) => saved && saved.won);

/** Keeps a game in step with storage, which other tabs share: it only ever writes over what it has read. */
class SavedGame {
    /** @param {Puzzle} puzzle */
    constructor(puzzle) {
        this.key = puzzle.key;
        this.seen = stored(this.key);
        this.game = new Game(puzzle, parsedProgress(this.seen));
        this.keepWin();
    }

    /** Takes over what another tab has stored, and tells whether that changed more than the time. */
    catchUp() {
        const text = stored(this.key);
        if (text === this.seen) return false;
        const [before, now] = [this.seen, text].map(parsedProgress);
        this.seen = text;
        if (!now) return false;
        const positionOf = (/** @type {Progress} */ { marks, firm, ticks }) => JSON.stringify([marks, firm, ticks]);
        const hasMoved = positionOf(now) !== positionOf(before || new Game(this.game.puzzle, null).progress());
        if (hasMoved) this.game.load(now);
        else this.game.seconds = Math.max(this.game.seconds, now.seconds);
        this.keepWin();
        return hasMoved;
    }

    save() {
        this.keepWin();
        if (this.catchUp()) return;
        const text = JSON.stringify(this.game.progress());
        if (text !== this.seen) this.seen = stored(this.key, text);
    }

    keepWin() {
        const name = `${this.key}/win`;
        if (this.game.isWon() && !parsedProgress(stored(name))) stored(name, JSON.stringify(this.game.progress()));
    }
}
