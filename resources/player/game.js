/* exported Game, UNMARKED, CROSS, lineState, revealed */

/**
 * @typedef {[length: number, ink: number][]} Clue
 * @typedef {object} Puzzle
 * @property {string} key Stands for the clues.
 * @property {Clue[]} rows
 * @property {Clue[]} columns
 * @property {[row: number, column: number, ink: number][]} givens
 * @property {string[]} colors The background first.
 * @property {string[]} inkNames
 * @property {boolean} lettered Whether some inks look alike.
 * @property {string} size
 * @property {string} difficulty
 * @property {string} credits
 * @property {string} secret See revealed().
 * @typedef {{marks: string, firm: string | null, ticks: string[], seconds: number, won: boolean}} Progress
 * @typedef {Partial<Pick<Game, "firm" | "ticks" | "seconds">>} Besides What a move changes besides the marks.
 * @typedef {{marks: Uint8Array, besides: Besides}} Step The state on the other side of a move.
 */

// Any other mark is an ink.
const UNMARKED = 0;
const CROSS = 27;
const MARK_LETTERS = "?abcdefghijklmnopqrstuvwxyz.";

/**
 * The title and the description, which are scrambled so that they do not give the picture away.
 * @param {Puzzle} puzzle
 * @returns {[string, string]}
 */
function revealed(puzzle) {
    let state = parseInt(puzzle.key.slice(0, 8), 16);
    const bytes = Uint8Array.from(atob(puzzle.secret), (each) => {
        state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
        return each.charCodeAt(0) ^ (state >>> 24);
    });
    return JSON.parse(new TextDecoder().decode(bytes));
}

/**
 * Each run's first cell when all lie as far left as the marks allow; null if they do not fit.
 * @param {Clue} clue
 * @param {number[]} marks
 */
function earliestStarts(clue, marks) {
    const starts = clue.map(() => 0);
    for (let run = 0; run <= clue.length; ) {
        const free = run === 0 ? 0 : starts[run - 1] + clue[run - 1][0];
        let start = marks.length;
        if (run < clue.length) {
            const [length, ink] = clue[run];
            start = Math.max(starts[run], free + (run > 0 && clue[run - 1][1] === ink ? 1 : 0));
            for (let at = start; at < start + length; ++at) {
                if (at >= marks.length) return null;
                if (marks[at] !== UNMARKED && marks[at] !== ink) start = at + 1;
            }
            starts[run] = start;
        }
        let skipped = start - 1;
        while (skipped >= free && marks[skipped] % CROSS === 0) --skipped;
        if (skipped < free) ++run;
        else if (--run < 0) return null;
        else starts[run] = skipped - clue[run][0] + 1;
    }
    return starts;
}

/**
 * A run is finished when it is filled in and has no other place. Crosses are not needed to meet a clue.
 * @param {Clue} clue
 * @param {number[]} marks
 */
function lineState(clue, marks) {
    const left = earliestStarts(clue, marks);
    const right = left && earliestStarts([...clue].reverse(), [...marks].reverse());
    if (!left || !right) return { broken: true, met: false, finished: clue.map(() => false) };
    const met = marks.filter((mark) => mark % CROSS !== 0).length === clue.reduce((sum, run) => sum + run[0], 0);
    const finished = clue.map(
        ([length, ink], run) =>
            met ||
            (left[run] + length + right[clue.length - 1 - run] === marks.length &&
                marks.slice(left[run], left[run] + length).every((mark) => mark === ink)),
    );
    return { broken: false, met, finished };
}

/** One player's go at a puzzle. Cells are numbered in reading order, and lines with the rows first. */
class Game {
    /**
     * @param {Puzzle} puzzle
     * @param {Progress | null} saved
     */
    constructor(puzzle, saved) {
        this.puzzle = puzzle;
        this.width = puzzle.columns.length;
        this.height = puzzle.rows.length;
        this.clues = [...puzzle.rows, ...puzzle.columns];
        this.givens = new Map(puzzle.givens.map(([row, column, ink]) => [row * this.width + column, ink || CROSS]));
        /** What is shown, so with the stroke that is being made. */
        this.marks = new Uint8Array();
        this.committed = this.marks;
        /**
         * While marks are tentative, those from before.
         * @type {Uint8Array | null}
         */
        this.firm = null;
        /**
         * The numbers that the player has ticked off, as "line:run".
         * @type {Set<string>}
         */
        this.ticks = new Set();
        this.seconds = 0;
        /** @type {Step[]} */
        this.past = [];
        /** @type {Step[]} */
        this.future = [];
        /** @type {ReturnType<typeof lineState>[]} */
        this.states = [];
        this.load(saved);
    }

    /**
     * The history goes, as its steps lead to another game.
     * @param {Progress | null} saved
     */
    load(saved) {
        this.marks = this.committed = this.marksOf(saved ? saved.marks : "");
        this.firm = saved && saved.firm ? this.marksOf(saved.firm) : null;
        this.ticks = new Set(saved ? saved.ticks : []);
        this.seconds = saved ? saved.seconds : 0;
        this.past = [];
        this.future = [];
        this.states = this.clues.map((clue, line) => lineState(clue, this.line(line)));
    }

    /** @param {string} letters */
    marksOf(letters) {
        return Uint8Array.from({ length: this.width * this.height }, (_, cell) => {
            const mark = MARK_LETTERS.indexOf(letters.charAt(cell));
            return this.givens.get(cell) || (mark === CROSS || (mark > 0 && mark < this.puzzle.colors.length) ? mark : UNMARKED);
        });
    }

    /** @returns {Progress} */
    progress() {
        const lettersOf = (/** @type {Uint8Array} */ marks) => Array.from(marks, (mark) => MARK_LETTERS[mark]).join("");
        const firm = this.firm && lettersOf(this.firm);
        return { marks: lettersOf(this.committed), firm, ticks: [...this.ticks], seconds: this.seconds, won: this.isWon() };
    }

    /** @param {number} line */
    line(line) {
        if (line < this.height) return Array.from(this.marks.subarray(line * this.width, (line + 1) * this.width));
        return Array.from({ length: this.height }, (_, row) => this.marks[row * this.width + line - this.height]);
    }

    isWon() {
        return this.states.every((state) => state.met);
    }

    /** @param {Uint8Array} marks */
    show(marks) {
        /** @type {Set<number>} */
        const touched = new Set();
        marks.forEach((mark, cell) => {
            if (mark !== this.marks[cell]) touched.add(Math.floor(cell / this.width)).add(this.height + (cell % this.width));
        });
        this.marks = marks;
        for (const line of touched) this.states[line] = lineState(this.clues[line], this.line(line));
    }

    /**
     * Shows a stroke. Starting on the same mark clears it, and only unmarked cells and those like the first change.
     * @param {Place} from
     * @param {Place} to In the same row or column.
     * @param {number} mark
     */
    stroke(from, to, mark) {
        const alongRow = from.row === to.row;
        const [first, last] = [from, to].map(({ row, column }) => row * this.width + column);
        const marks = this.committed.slice();
        const replaced = marks[first];
        for (let cell = Math.min(first, last); cell <= Math.max(first, last); cell += alongRow ? 1 : this.width) {
            if (!this.givens.has(cell) && (marks[cell] === UNMARKED || marks[cell] === replaced))
                marks[cell] = mark === replaced && !this.givens.has(first) ? UNMARKED : mark;
        }
        this.show(marks);
    }

    /**
     * Makes what is shown one move.
     * @param {Besides} besides
     */
    commit(besides = {}) {
        if (Object.keys(besides).length === 0 && this.marks.every((mark, cell) => mark === this.committed[cell])) return;
        this.past.push(this.exchange({ marks: this.marks, besides }));
        this.future = [];
    }

    /**
     * Takes the step, and gives the one that leads back.
     * @param {Step} step
     * @returns {Step}
     */
    exchange({ marks, besides }) {
        const before = Object.fromEntries(Object.keys(besides).map((name) => [name, Reflect.get(this, name)]));
        const back = { marks: this.committed, besides: before };
        Object.assign(this, besides);
        this.show((this.committed = marks));
        return back;
    }

    cancel() {
        this.show(this.committed);
    }

    /** @param {boolean} back */
    travel(back) {
        const step = (back ? this.past : this.future).pop();
        if (step) (back ? this.future : this.past).push(this.exchange(step));
    }

    /** A move like any other, so that Undo cannot reach the firm marks while there are tentative ones. */
    beginTrying() {
        this.commit({ firm: this.committed });
    }

    /** @param {boolean} keep */
    endTrying(keep) {
        if (!keep && this.firm) this.show(this.firm);
        this.commit({ firm: null });
    }

    restart() {
        this.show(this.marksOf(""));
        this.commit({ firm: null, ticks: new Set(), seconds: 0 });
    }
}
