/* exported Input, MOVE */
/* global CROSS, clamp */

/** The tool that drags the grid instead of marking it. */
const MOVE = -1;
/** How many pixels a finger may slip in a tap. */
const SLIP = 8;

/** Turns the mouse, fingers and keys into strokes, panning and zooming. */
class Input {
    /**
     * @param {View} view
     * @param {(isSettled: boolean) => void} changed Settled means that no stroke or gesture is under way.
     * @param {AbortSignal} signal Ends the listening for keys.
     */
    constructor(view, changed, signal) {
        this.view = view;
        this.game = view.game;
        this.changed = changed;
        this.tool = 1;
        this.ink = 1;
        /**
         * The axis is the one that the stroke follows, once it has left its first cell.
         * @type {{from: Place, mark: number, axis: number | null} | null}
         */
        this.drag = null;
        this.pressedAt = [0, 0];
        /** @type {string | null} */
        this.pressedTick = null;
        /** @type {Map<number, number[]>} */
        this.pointers = new Map();
        const { canvas } = view;
        canvas.addEventListener("pointerdown", (event) => this.press(event));
        canvas.addEventListener("pointermove", (event) => this.move(event));
        canvas.addEventListener("pointerup", (event) => this.release(event, true));
        canvas.addEventListener("pointercancel", (event) => this.release(event, false));
        canvas.addEventListener("contextmenu", (event) => event.preventDefault());
        // Chromium would take a quick stroke for a fling, and spend the next tap on stopping it.
        canvas.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
        canvas.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
        document.addEventListener("keydown", (event) => this.key(event), { signal });
        document.addEventListener("keyup", (event) => {
            if (this.drag && this.pointers.size === 0 && !event.key.startsWith("Arrow")) this.end(true);
        }, { signal });
        // Otherwise Space would press the clicked button again. Who came by the keyboard keeps their place.
        document.addEventListener("click", (event) => event.detail > 0 && canvas.focus(), { signal });
        canvas.addEventListener("blur", () => this.drag && this.end(true));
    }

    /** @param {number} tool A mark, or MOVE. */
    choose(tool) {
        this.tool = tool;
        if (tool !== MOVE && tool !== CROSS) this.ink = tool;
    }

    /**
     * @param {Place} from
     * @param {number} mark
     */
    begin(from, mark) {
        this.drag = { from, mark, axis: null };
        this.extend(from);
    }

    /**
     * Moves the cursor, and the end of the stroke if there is one.
     * @param {Place} to
     * @param {number | null} axis The way that it went. The first to leave the stroke's cell is kept.
     */
    extend(to, axis = null) {
        const { drag, view } = this;
        view.cursor = to;
        if (!drag) return;
        const { from } = drag;
        const offsets = [to.column - from.column, to.row - from.row];
        if (drag.axis === null && axis !== null && offsets[axis] !== 0) drag.axis = axis;
        view.cursor = { row: drag.axis === 1 ? to.row : from.row, column: drag.axis === 0 ? to.column : from.column };
        this.game.stroke(from, view.cursor, drag.mark);
        const beyond = drag.axis === null ? 0 : Math.abs(offsets[drag.axis]);
        view.counter = beyond > 0 ? String(beyond + 1) : "";
    }

    /** @param {boolean} keeps */
    end(keeps) {
        if (keeps) this.game.commit();
        else this.game.cancel();
        this.drag = null;
        this.view.counter = "";
        this.changed(true);
    }

    /** @param {MouseEvent} event */
    pointOf(event) {
        const box = this.view.canvas.getBoundingClientRect();
        return [event.clientX - box.left, event.clientY - box.top];
    }

    /** @param {PointerEvent} event */
    press(event) {
        this.view.canvas.setPointerCapture(event.pointerId);
        this.pointers.set(event.pointerId, this.pointOf(event));
        const { place, isCell, tick } = this.view.hit(this.pointOf(event));
        this.pressedAt = this.pointOf(event);
        this.pressedTick = this.pointers.size === 1 ? tick : null;
        if (this.pointers.size > 1) {
            this.end(false); // The first finger was only the start of a gesture.
        } else if (isCell && this.tool !== MOVE && event.button !== 1) {
            this.begin(place, (event.button === 0) === (this.tool === CROSS) ? CROSS : this.ink);
            this.changed(false);
        }
    }

    /** @param {PointerEvent} event */
    move(event) {
        const point = this.pointOf(event);
        const last = this.pointers.get(event.pointerId);
        const { place, isCell } = this.view.hit(point);
        const [across, down] = point.map((at, axis) => Math.abs(at - this.pressedAt[axis]));
        const travel = Math.max(across, down);
        if (last && this.drag) {
            // A wobble over the edge of the first cell must not choose the line.
            const isAimed = travel >= Math.max(SLIP, this.view.side / 2);
            this.extend(this.view.nearestInSight(place, this.drag.from), isAimed ? Number(down > across) : null);
        } else if (last) {
            const other = [...this.pointers.values()].find((each) => each !== last);
            const apart = (/** @type {number[]} */ [x, y]) => (other ? Math.max(1, Math.hypot(x - other[0], y - other[1])) : 1);
            if (other) this.view.zoom(apart(point) / apart(last), point.map((at, axis) => (at + other[axis]) / 2));
            this.view.scroll = this.view.scroll.map((at, axis) => at - (point[axis] - last[axis]) / this.pointers.size);
            if (travel > SLIP) this.pressedTick = null;
        } else if (isCell && !this.drag) {
            this.extend(place);
        }
        if (last) this.pointers.set(event.pointerId, point);
        this.changed(false);
    }

    /**
     * @param {PointerEvent} event
     * @param {boolean} keeps
     */
    release(event, keeps) {
        this.pointers.delete(event.pointerId);
        const tick = this.pressedTick;
        if (keeps && tick && tick === this.view.hit(this.pointOf(event)).tick && !this.game.ticks.delete(tick)) this.game.ticks.add(tick);
        this.pressedTick = null;
        this.end(keeps);
    }

    /** @param {WheelEvent} event */
    wheel(event) {
        event.preventDefault();
        if (event.ctrlKey) this.view.zoom(Math.exp(-clamp(event.deltaY, -40, 40) / 200), this.pointOf(event));
        else this.view.scroll = [this.view.scroll[0] + event.deltaX, this.view.scroll[1] + event.deltaY];
        this.changed(false);
    }

    /** @param {KeyboardEvent} event */
    key(event) {
        const { game, view } = this;
        const pressesButton = event.target instanceof HTMLButtonElement && [" ", "Enter"].includes(event.key);
        if (pressesButton || document.querySelector("dialog[open]")) return;
        const cursor = view.cursor || { row: 0, column: 0 };
        const step = new Map([["ArrowLeft", [0, -1]], ["ArrowRight", [0, 1]], ["ArrowUp", [-1, 0]], ["ArrowDown", [1, 0]]]).get(event.key);
        // By the key's place too, for keyboards without Latin letters.
        const is = (/** @type {string} */ letter) => event.key.toUpperCase() === letter || (event.key > "~" && event.code === `Key${letter}`);
        if (event.ctrlKey || event.metaKey || event.altKey) {
            if (!is("Z") && !is("Y")) return;
            game.travel(is("Z") && !event.shiftKey);
        } else if (step) {
            const place = { row: clamp(cursor.row + step[0], 0, game.height - 1), column: clamp(cursor.column + step[1], 0, game.width - 1) };
            this.extend(place, Math.abs(step[0]));
            view.reveal(view.cursor || place);
            view.canvas.focus();
        } else if ([" ", "Enter", "Backspace"].includes(event.key) || is("X")) {
            if (!this.drag && !event.repeat) this.begin(cursor, event.key === "Backspace" || is("X") ? CROSS : this.ink);
            view.reveal(cursor);
        } else if (event.key === "Escape") {
            this.end(false);
        } else if (["+", "=", "-"].includes(event.key)) {
            view.zoom(event.key === "-" ? 0.8 : 1.25);
        } else if (Number(event.key) > 0 && Number(event.key) < game.puzzle.colors.length) {
            this.choose(Number(event.key));
        } else {
            return;
        }
        event.preventDefault();
        this.changed(!this.drag);
    }
}
