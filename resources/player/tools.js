/* exported showKeys, toolsFor */
/* global CROSS, MOVE, button, element, readableOn, showDialog, words */

/** By the tool's id. */
const SHORTCUTS = new Map([["undo", "Ctrl+Z"], ["redo", "Ctrl+Y"], ["zoomIn", "+"], ["zoomOut", "−"]]);

function showKeys() {
    const rows = [...SHORTCUTS].flatMap(([id, key]) => [element("dt", {}, element("kbd", {}, key)), element("dd", {}, words[id])]);
    showDialog([element("h2", {}, words.help), element("p", {}, words.keys), element("dl", {}, ...rows)], [button("close", "", () => {})]);
}

/**
 * The bar of tools, and a function that brings it up to date. Tools are disabled, never hidden, so that
 * each keeps its place.
 * @param {Input} input
 * @returns {[HTMLElement, () => void]}
 */
function toolsFor(input) {
    const { game, view } = input;
    const { colors, inkNames } = game.puzzle;
    /** @type {(id: string, face: string, act: () => void, name?: string, key?: string) => HTMLButtonElement} */
    const tool = (id, face, act, name = words[id], key = SHORTCUTS.get(id)) => {
        const made = button(id, face, () => {
            act();
            input.changed(true);
        }, name);
        if (key) made.title += ` (${key})`;
        return made;
    };
    /** @type {Map<number, HTMLButtonElement>} */
    const choices = new Map();
    for (let ink = 1; ink < colors.length; ++ink) {
        const choose = () => input.choose(ink);
        const made = colors.length > 2 ? tool(`ink${ink}`, String.fromCharCode(96 + ink), choose, inkNames[ink], ink < 10 ? `${ink}` : "") : tool("fill", "■", choose);
        if (colors.length > 2) Object.assign(made.style, { background: colors[ink], color: readableOn(colors[ink]) });
        choices.set(ink, made);
    }
    choices.set(CROSS, tool("cross", "✕", () => input.choose(CROSS))).set(MOVE, tool("move", "✥", () => input.choose(MOVE)));
    const [undo, redo] = [tool("undo", "↶", () => game.travel(true)), tool("redo", "↷", () => game.travel(false))];
    const zooms = [tool("zoomOut", "−", () => view.zoom(0.8)), tool("zoomIn", "+", () => view.zoom(1.25))];
    const trying = tool("try", "", () => game.beginTrying());
    const endings = [tool("keep", "", () => game.endTrying(true)), tool("drop", "", () => game.endTrying(false))];
    const restart = button("restart", "", () =>
        showDialog([element("p", {}, words.restartQuestion)], [button("cancel", "", () => {}), tool("confirm", "", () => game.restart(), words.restart)]),
    );
    const groups = [[...choices.values(), undo, redo, ...zooms], [trying, ...endings, restart]];
    return [element("nav", { "aria-label": words.tools }, ...groups.map((tools) => element("div", {}, ...tools))), () => {
        const focused = document.activeElement;
        choices.forEach((made, mark) => made.setAttribute("aria-pressed", String(mark === input.tool)));
        undo.disabled = game.past.length === 0;
        redo.disabled = game.future.length === 0;
        trying.disabled = game.firm !== null;
        for (const made of endings) made.disabled = game.firm === null;
        // A disabled button would swallow the keys.
        if (focused && focused.matches(":disabled")) view.canvas.focus();
    }];
}
