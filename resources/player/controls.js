/* exported button, edition, element, holdPresses, showDialog, words */

/** @type {{title: string, credits: string, words: Record<string, string>, puzzles: Puzzle[]}} */
const edition = JSON.parse(String(/** @type {HTMLElement} */ (document.getElementById("edition")).textContent));
const { words } = edition;

/** In milliseconds. */
const DOUBLE_TAP = 400;
const presses = { began: 0, ended: -Infinity, countFrom: 0 };

/**
 * For when something else appears under the finger. Neither the press that brought it, whose click is yet
 * to come, nor the second half of a double tap was aimed at it.
 */
function holdPresses() {
    presses.countFrom = Math.max(performance.now(), presses.ended + DOUBLE_TAP);
}

/** @param {Event} event */
function dropIfHeld(event) {
    if (presses.began >= presses.countFrom) return;
    event.preventDefault();
    event.stopPropagation();
}

addEventListener("pointerdown", (event) => {
    presses.began = event.timeStamp;
    dropIfHeld(event);
}, true);
addEventListener("pointerup", (event) => (presses.ended = event.timeStamp), true);
// A click without a count comes from the keyboard, and one without a press from a screen reader.
addEventListener("click", (event) => event.detail > 0 && event.timeStamp - presses.ended < DOUBLE_TAP && dropIfHeld(event), true);

/**
 * Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
function element(tag, attributes, ...children) {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    made.append(...children);
    return made;
}

/**
 * @param {string} id Also the key of its name among the words.
 * @param {string} face Empty to show the name.
 * @param {() => void} act
 */
function button(id, face, act, name = words[id]) {
    const made = element("button", { id, title: name, "aria-label": name }, face || name);
    made.addEventListener("click", act);
    return made;
}

/**
 * @param {Node[]} content
 * @param {HTMLButtonElement[]} answers Each closes the dialog. The first has the focus.
 */
function showDialog(content, answers) {
    const dialog = element("dialog", { "aria-labelledby": "said" }, element("div", { id: "said" }, ...content), element("div", { class: "answers" }, ...answers));
    const close = () => {
        dialog.close();
        dialog.remove();
        holdPresses();
    };
    for (const answer of answers) answer.addEventListener("click", close);
    dialog.addEventListener("close", () => dialog.remove());
    document.body.append(dialog);
    dialog.showModal();
    holdPresses();
}
