/* exported View, clamp, readableOn */
/* global CROSS, UNMARKED */

/** @typedef {{row: number, column: number}} Place */

const SMALLEST_CELL = 6;
const SMALLEST_FIT = 14;
const LARGEST_CELL = 56;
/** The size of a clue's numbers as a share of a cell, and the least in pixels that is easy to read. */
const TYPE_SHARE = 0.62;
const READABLE_TYPE = 12;
const CROSS_COLOR = "#868c96";

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/**
 * As WCAG defines it, from 1 to 21.
 * @param {string[]} colors Two, as #rrggbb.
 */
function contrast(...colors) {
    const lights = colors.map((color) =>
        [0.2126, 0.7152, 0.0722].reduce((sum, weight, channel) => {
            const value = parseInt(color.substr(1 + 2 * channel, 2), 16) / 255;
            return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
        }, 0.05),
    );
    return Math.max(...lights) / Math.min(...lights);
}

/** @param {string} color As #rrggbb. */
const readableOn = (color) => (contrast(color, "#000000") > contrast(color, "#ffffff") ? "#000000" : "#ffffff");

/** Paints the cells that are in sight on a canvas, with the clues pinned beside them. Pairs are [x, y]. */
class View {
    /**
     * @param {HTMLCanvasElement} canvas
     * @param {Game} game
     */
    constructor(canvas, game) {
        this.canvas = canvas;
        this.game = game;
        this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
        this.counts = [game.width, game.height];
        this.depths = [game.puzzle.rows, game.puzzle.columns].map((clues) => Math.max(1, ...clues.map((clue) => clue.length)));
        this.context.font = "600 100px sans-serif";
        const labels = new Set(game.puzzle.rows.flat().map((run) => this.labelOf(run)));
        const widest = Math.max(0, ...[...labels].map((label) => this.context.measureText(label).width / 100));
        /** The room that a number needs along its clue, in type sizes. In a row that includes a clear gap. */
        this.pitches = [Math.max(1.3, widest + 0.6), 1.3];
        this.side = SMALLEST_FIT;
        this.scroll = [0, 0];
        /** Where the cells begin, and how much room one number of a clue has. */
        this.corner = [0, 0];
        this.slots = [0, 0];
        /** How many numbers of a clue are in sight, and how far along its lines the grid is scrolled, from 0 to 1. */
        this.places = [1, 1];
        this.scrolled = [0, 0];
        this.fits = true;
        /** @type {Place | null} */
        this.cursor = null;
        this.counter = "";
    }

    /** @param {Clue[number]} run */
    labelOf([length, ink]) {
        return length + (this.game.puzzle.lettered && ink > 0 ? String.fromCharCode(96 + ink) : "");
    }

    room() {
        return [this.canvas.clientWidth - 3, this.canvas.clientHeight - 3];
    }

    layOut() {
        const room = this.room();
        const slotShares = this.pitches.map((pitch) => pitch * TYPE_SHARE);
        if (this.fits) {
            const sides = room.map((length, axis) => length / (this.counts[axis] + slotShares[axis] * this.depths[axis]));
            this.side = clamp(Math.floor(Math.min(...sides)), SMALLEST_FIT, 40);
        }
        room.forEach((length, axis) => {
            // However far the zoom goes, the clues leave half of the room to the cells.
            const cells = this.counts[axis] * this.side;
            const band = Math.max(length / 2, length - cells);
            // Numbers stay readable, and a clue that is too long scrolls with its cells, if those scroll far enough.
            const least = cells > length / 2 + 3 * this.side ? this.pitches[axis] * READABLE_TYPE : 0;
            this.slots[axis] = Math.min(slotShares[axis] * this.side, Math.max(least, band / this.depths[axis]));
            this.places[axis] = clamp(Math.floor(band / this.slots[axis] + 1e-6), 1, this.depths[axis]);
            const clues = Math.floor(this.slots[axis] * this.places[axis]);
            this.corner[axis] = clues + Math.max(0, Math.floor((length - clues - cells) / 2));
            const range = Math.max(0, clues + cells - length);
            this.scroll[axis] = clamp(this.scroll[axis], 0, range);
            this.scrolled[axis] = range > 0 ? this.scroll[axis] / range : 0;
        });
    }

    /**
     * The runs of a clue by their place, from the grid outwards; null stands for those out of sight.
     * @param {number} axis
     * @param {number} count
     * @returns {(number | null)[]}
     */
    runsInSight(axis, count) {
        const shown = Math.min(count, this.places[axis]);
        const first = Math.round((count - shown) * this.scrolled[axis]);
        return Array.from({ length: shown }, (_, place) => {
            const isCut = (place === 0 && first + shown < count) || (place === shown - 1 && first > 0);
            return isCut ? null : first + shown - 1 - place;
        });
    }

    /**
     * @param {number} factor
     * @param {number[]} fixed The point that stays where it is.
     */
    zoom(factor, fixed = this.room().map((length) => length / 2)) {
        const cells = fixed.map((at, axis) => (at - this.edge(axis, 0)) / this.side);
        this.fits = false;
        this.side = clamp(this.side * factor, SMALLEST_CELL, LARGEST_CELL);
        this.layOut();
        this.scroll = cells.map((cell, axis) => this.corner[axis] + cell * this.side - fixed[axis]);
    }

    /** @param {Place} place */
    reveal({ row, column }) {
        const room = this.room();
        this.scroll = [column, row].map((index, axis) =>
            clamp(this.scroll[axis], this.corner[axis] + (index + 1) * this.side - room[axis], index * this.side),
        );
    }

    /**
     * @param {number} axis
     * @param {number} index
     */
    edge(axis, index) {
        return Math.round(this.corner[axis] + index * this.side - this.scroll[axis]);
    }

    /**
     * The nearest cell, and whether the point lies on it or on a number of its row's or column's clue.
     * @param {number[]} point
     */
    hit(point) {
        const exact = point.map((at, axis) => Math.floor((at - this.edge(axis, 0)) / this.side));
        const [column, row] = exact.map((index, axis) => clamp(index, 0, this.counts[axis] - 1));
        const [inColumns, inRows] = point.map((at, axis) => at >= this.corner[axis] && exact[axis] < this.counts[axis]);
        const axis = inRows ? 0 : 1;
        const line = inRows ? row : this.game.height + column;
        const place = Math.ceil((this.corner[axis] - point[axis]) / this.slots[axis]) - 1;
        const run = this.runsInSight(axis, this.game.clues[line].length)[place] ?? null;
        const tick = inRows !== inColumns && run !== null ? `${line}:${run}` : null;
        return { place: { row, column }, isCell: inRows && inColumns, tick };
    }

    /**
     * Stops a stroke before the cells that lie under the clues or off the canvas. A sliver is not in sight.
     * @param {Place} to
     * @param {Place} from
     * @returns {Place}
     */
    nearestInSight(to, from) {
        const margin = this.side / 3;
        const first = this.hit(this.corner.map((at) => at + margin)).place;
        const last = this.hit(this.room().map((length) => length - margin)).place;
        const limited = (/** @type {keyof Place} */ way) => clamp(to[way], Math.min(first[way], from[way]), Math.max(last[way], from[way]));
        return { row: limited("row"), column: limited("column") };
    }

    draw() {
        const { canvas, context } = this;
        const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((length) => Math.round(length * devicePixelRatio));
        if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
        this.layOut();
        context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
        context.clearRect(0, 0, canvas.clientWidth, canvas.clientHeight);
        context.textAlign = "center";
        context.textBaseline = "middle";
        const style = getComputedStyle(canvas);
        const theme = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`).trim();
        const spans = this.room().map((length, axis) => [
            Math.floor(this.scroll[axis] / this.side),
            Math.min(this.counts[axis], Math.ceil((length + 3 - this.edge(axis, 0)) / this.side)),
        ]);
        this.within(this.corner, () => this.drawCells(spans, theme));
        this.within([0, this.corner[1]], () => this.drawClues(0, spans[1], theme));
        this.within([this.corner[0], 0], () => this.drawClues(1, spans[0], theme));
        if (this.cursor && this.counter) this.drawCounter(this.cursor, theme);
    }

    /**
     * @param {number[]} from
     * @param {() => void} paint
     */
    within([x, y], paint) {
        this.context.save();
        this.context.beginPath();
        this.context.rect(x - 1, y - 1, this.canvas.clientWidth, this.canvas.clientHeight);
        this.context.clip();
        paint();
        this.context.restore();
    }

    /**
     * @param {number[][]} spans
     * @param {(name: string) => string} theme
     */
    drawCells([[left, right], [top, bottom]], theme) {
        const { context, game, side } = this;
        const isPlain = game.puzzle.colors.join() === "#ffffff,#000000";
        const colors = isPlain ? [theme("card"), theme("text")] : game.puzzle.colors;
        const [x0, y0, x1, y1] = [this.edge(0, left), this.edge(1, top), this.edge(0, right), this.edge(1, bottom)];
        context.fillStyle = colors[0];
        context.fillRect(x0, y0, x1 - x0, y1 - y0);
        context.font = `${0.55 * side}px sans-serif`;
        const legible = colors.map(readableOn);
        const crossColor = contrast(CROSS_COLOR, colors[0]) > 2.5 ? CROSS_COLOR : legible[0];
        const crosses = new Path2D();
        for (let row = top; row < bottom; ++row) {
            for (let column = left; column < right; ++column) {
                const cell = row * game.width + column;
                const mark = game.marks[cell];
                if (mark === UNMARKED) continue;
                const [x, y] = [this.edge(0, column), this.edge(1, row)];
                const isTentative = game.firm !== null && game.firm[cell] !== mark;
                const inset = side * (mark === CROSS ? (isTentative ? 0.4 : 0.27) : isTentative ? 0.22 : 0);
                if (mark === CROSS && side < 10) {
                    // As clear as a cross at this size, and much quicker to draw.
                    context.fillStyle = crossColor;
                    context.fillRect(x + Math.round(side / 2) - 1, y + Math.round(side / 2) - 1, 2, 2);
                } else if (mark === CROSS) {
                    for (const [from, to] of [[inset, side - inset], [side - inset, inset]]) {
                        crosses.moveTo(x + from, y + inset);
                        crosses.lineTo(x + to, y + side - inset);
                    }
                } else {
                    context.fillStyle = colors[mark];
                    context.fillRect(x + inset, y + inset, Math.ceil(side) - 2 * inset, Math.ceil(side) - 2 * inset);
                    if (game.puzzle.lettered) this.write(String.fromCharCode(96 + mark), legible[mark], x + side / 2, y + side / 2, side);
                }
                if (game.givens.has(cell)) {
                    // Clear of the cell's edge, or it would merge with a neighbour of its colour.
                    context.fillStyle = legible[mark % CROSS];
                    context.fillRect(x + side / 8, y + side / 8, side / 4, side / 4);
                }
            }
        }
        context.strokeStyle = crossColor;
        context.lineWidth = Math.max(1, side / 16);
        context.stroke(crosses);
        for (const isHeavy of [false, true]) {
            context.fillStyle = isHeavy ? "#737985" : "#8888885c";
            const thickness = isHeavy && side > 10 ? 2 : 1;
            for (let column = left; column <= right; ++column)
                if ((column % 5 === 0 || column === game.width) === isHeavy) context.fillRect(this.edge(0, column) - thickness + 1, y0, thickness, y1 - y0);
            for (let row = top; row <= bottom; ++row)
                if ((row % 5 === 0 || row === game.height) === isHeavy) context.fillRect(x0, this.edge(1, row) - thickness + 1, x1 - x0, thickness);
        }
        if (this.cursor) {
            context.strokeStyle = theme("accent");
            context.lineWidth = 2;
            context.strokeRect(this.edge(0, this.cursor.column) + 1, this.edge(1, this.cursor.row) + 1, side - 1, side - 1);
        }
    }

    /**
     * @param {number} axis The one that the numbers of a clue follow.
     * @param {number[]} span
     * @param {(name: string) => string} theme
     */
    drawClues(axis, [first, end], theme) {
        const { context, game, side } = this;
        const { colors } = game.puzzle;
        const legible = colors.map(readableOn);
        const slot = this.slots[axis];
        const [band, card, text, quiet, faint, wrong, accent] = ["band", "card", "text", "quiet", "faint", "wrong", "accent"].map(theme);
        const typeSize = slot / this.pitches[axis];
        context.font = `600 ${typeSize}px sans-serif`;
        for (let index = first; index < end; ++index) {
            const line = axis === 0 ? index : game.height + index;
            const across = this.edge(1 - axis, index);
            /** @type {(from: number, count: number) => [number, number, number, number]} */
            const box = (from, count) => {
                const along = this.corner[axis] - 1 - from * slot;
                return axis === 0 ? [along, across + 1, count * slot, side - 1] : [across + 1, along, side - 1, count * slot];
            };
            const isLit = this.cursor !== null && index === (axis === 0 ? this.cursor.row : this.cursor.column);
            const state = game.states[line];
            context.fillStyle = state.broken ? `${wrong}55` : isLit ? `${accent}55` : index % 2 === 0 ? band : card;
            context.fillRect(...box(this.places[axis], this.places[axis]));
            /** @type {Clue} */
            const clue = game.clues[line].length > 0 ? game.clues[line] : [[0, 0]];
            this.runsInSight(axis, clue.length).forEach((run, place) => {
                const [x, y, width, height] = box(place + 1, 1);
                if (run === null) {
                    this.write(axis === 0 ? "…" : "⋮", text, x + width / 2, y + height / 2, width);
                    return;
                }
                const [length, ink] = clue[run];
                const isTicked = game.ticks.has(`${line}:${run}`);
                const isDone = state.finished[run] || isTicked || length === 0;
                const isColored = colors.length > 2 && ink > 0;
                if (isColored) {
                    // A finished number keeps only a strip of its ink, as no fading suits every ink.
                    const strip = isDone ? Math.max(1.5, height / 9) : height - axis;
                    context.fillStyle = colors[ink];
                    context.fillRect(x, y + height - strip, width - (1 - axis), strip);
                }
                const color = isColored ? (isDone ? quiet : legible[ink]) : isDone ? faint : text;
                // Nobody can read the thousands of numbers of an overview, and writing them takes a frame.
                if (typeSize >= 4.5) {
                    this.write(this.labelOf(clue[run]), color, x + width / 2, y + height / 2, 0.9 * width);
                } else if (!isColored) {
                    context.fillStyle = color;
                    context.fillRect(x + width / 2 - 1, y + height / 2 - 1, 2, 2);
                }
                if (isTicked) this.write("╱", text, x + width / 2, y + height / 2, width);
            });
        }
    }

    /**
     * Above the cell, where a finger does not hide it.
     * @param {Place} place
     * @param {(name: string) => string} theme
     */
    drawCounter({ row, column }, theme) {
        const [x, y] = [Math.max(0, this.edge(0, column) - 26), Math.max(0, this.edge(1, row) - 48)];
        this.context.fillStyle = theme("accent");
        this.context.fillRect(x, y, 36, 26);
        this.context.font = "600 16px sans-serif";
        this.write(this.counter, theme("page"), x + 18, y + 13, 34);
    }

    /**
     * @param {string} text
     * @param {string} color
     * @param {number} x
     * @param {number} y
     * @param {number} room
     */
    write(text, color, x, y, room) {
        this.context.fillStyle = color;
        this.context.fillText(text, x, y + 1, room);
    }
}
