/* exported Input, MOVE */
/* global CROSS, clamp */

/** The tool that drags the grid instead of marking it. */
const MOVE = -1;

/** Turns the mouse, fingers and keys into strokes, panning and zooming. */
class Input {
    /**
     * @param {View} view
     * @param {(isSettled: boolean) => void} changed Settled means that no stroke or gesture is under way.
     */
    constructor(view, changed) {
        this.view = view;
        this.game = view.game;
        this.changed = changed;
        this.tool = 1;
        this.ink = 1;
        /** @type {{from: Place, mark: number} | null} */
        this.drag = null;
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
        canvas.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
        canvas.addEventListener("keydown", (event) => this.key(event));
        canvas.addEventListener("keyup", (event) => {
            if (this.drag && this.pointers.size === 0 && !event.key.startsWith("Arrow")) this.end(true);
        });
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
        this.drag = { from, mark };
        this.extend(from);
    }

    /** @param {Place} to */
    extend(to) {
        this.view.cursor = this.drag ? this.game.stroke(this.drag.from, to, this.drag.mark) : to;
        const { from } = this.drag || { from: to };
        const length = 1 + Math.abs(this.view.cursor.row - from.row) + Math.abs(this.view.cursor.column - from.column);
        this.view.counter = length > 1 ? String(length) : "";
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
        if (last && !this.drag) {
            const other = [...this.pointers.values()].find((each) => each !== last);
            const apart = (/** @type {number[]} */ [x, y]) => (other ? Math.max(1, Math.hypot(x - other[0], y - other[1])) : 1);
            if (other) this.view.zoom(apart(point) / apart(last), point.map((at, axis) => (at + other[axis]) / 2));
            this.view.scroll = this.view.scroll.map((at, axis) => at - (point[axis] - last[axis]) / this.pointers.size);
            if (Math.hypot(point[0] - last[0], point[1] - last[1]) > 3) this.pressedTick = null;
        } else if (this.drag || isCell) {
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
        const cursor = view.cursor || { row: 0, column: 0 };
        const step = new Map([["ArrowLeft", [0, -1]], ["ArrowRight", [0, 1]], ["ArrowUp", [-1, 0]], ["ArrowDown", [1, 0]]]).get(event.key);
        // By the key's place too, for keyboards without Latin letters.
        const is = (/** @type {string} */ letter) => event.key.toUpperCase() === letter || (event.key > "~" && event.code === `Key${letter}`);
        if (event.ctrlKey || event.metaKey || event.altKey) {
            if (!is("Z") && !is("Y")) return;
            game.travel(is("Z") && !event.shiftKey);
        } else if (step) {
            const place = { row: clamp(cursor.row + step[0], 0, game.height - 1), column: clamp(cursor.column + step[1], 0, game.width - 1) };
            this.extend(place);
            view.reveal(view.cursor || place);
        } else if ([" ", "Enter", "Backspace"].includes(event.key) || is("X")) {
            if (!this.drag) this.begin(cursor, event.key === "Backspace" || is("X") ? CROSS : this.ink);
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
