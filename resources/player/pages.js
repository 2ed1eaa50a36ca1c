/* global CROSS, Game, Input, SavedGame, UNMARKED, View, button, edition, element, holdPresses, indexScroll */
/* global progressOf, revealed, showKeys, stored, toolsFor, winOf, words */

/**
 * The grid that is being played, if one is.
 * @type {View | null}
 */
let shownView = null;
/** Aborted when the page that is shown is left. */
let visit = new AbortController();

/**
 * Calls back whenever another tab may have stored something. One that is out of sight can miss the news.
 * @param {() => void} catchUp
 */
function followOtherTabs(catchUp) {
    addEventListener("storage", catchUp, { signal: visit.signal });
    document.addEventListener("visibilitychange", () => document.hidden || catchUp(), { signal: visit.signal });
}

/**
 * @param {string} pattern
 * @param {(string | number)[]} values
 */
const filled = (pattern, ...values) => pattern.replace(/%(\d)/g, (_, number) => String(values[number - 1]));

/** @param {number} seconds */
const clockText = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @param {Game} game */
function pictureOf({ width, height, marks, puzzle }) {
    const canvas = element("canvas", { class: "picture", role: "img", "aria-label": revealed(puzzle)[0] || words.picture, width: `${width}`, height: `${height}` });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    marks.forEach((mark, cell) => {
        context.fillStyle = puzzle.colors[mark % CROSS];
        context.fillRect(cell % width, Math.floor(cell / width), 1, 1);
    });
    return canvas;
}

/**
 * @param {string} heading
 * @param {Node[]} extras For the header.
 * @param {Node[]} body
 * @param {string} credits
 */
function showPage(heading, extras, body, credits) {
    const theme = button("theme", "◐", () => {
        const other = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
        stored("theme", other);
        showTheme(other);
    });
    const back = edition.puzzles.length > 1 && location.hash.length > 1 ? [button("index", "‹", () => (location.hash = ""))] : [];
    document.body.replaceChildren(element("header", {}, ...back, element("h1", {}, heading), ...extras, theme), ...body, element("footer", {}, credits));
    holdPresses();
}

/**
 * @param {Puzzle} puzzle
 * @param {number} index
 */
function cardOf(puzzle, index) {
    const [saved, win] = [progressOf(puzzle), winOf(puzzle)];
    const face = win ? pictureOf(new Game(puzzle, win)) : element("span", { class: "unknown", "aria-hidden": "true" }, "?");
    const name = (win && revealed(puzzle)[0]) || filled(words.number, index + 1);
    const isBegun = saved && saved.marks.replace(/\?/g, "").length > puzzle.givens.length;
    const state = win ? `✓ ${words.solved}` : isBegun ? words.begun : "";
    const facts = [puzzle.size, puzzle.difficulty, state].map((text) => element("small", {}, text));
    return element("li", {}, element("a", { class: "card", href: `#${index + 1}` }, face, element("b", {}, name), ...facts));
}

function showIndex() {
    const list = element("ul", { class: "index" }, ...edition.puzzles.map(cardOf));
    const main = element("main", {}, list);
    showPage(edition.title, [], [main], edition.credits);
    main.scrollTop = indexScroll();
    visit.signal.addEventListener("abort", () => indexScroll(main.scrollTop));
    followOtherTabs(() =>
        edition.puzzles.map(cardOf).forEach((card, index) => {
            // The others stay, as one may have the focus.
            if (!card.isEqualNode(list.children[index])) list.children[index].replaceWith(card);
        }),
    );
}

/**
 * @param {SavedGame} saved
 * @param {string} heading
 * @param {number} number
 */
function showWin(saved, heading, number) {
    const { game } = saved;
    const [title, description] = revealed(game.puzzle);
    const news = element("h2", { tabindex: "-1", id: "won" }, title || words.solved);
    const again = button("again", "", () => {
        game.restart();
        saved.save();
        route();
    });
    const next = number < edition.puzzles.length ? [button("next", "", () => (location.hash = `${number + 1}`))] : [];
    const time = element("p", {}, filled(words.solvedIn, clockText(game.seconds)));
    showPage(heading, [], [element("main", { class: "win" }, pictureOf(game), news, element("p", {}, description), time, again, ...next)], game.puzzle.credits);
    news.focus();
    followOtherTabs(() => saved.catchUp() && route());
}

/**
 * What a screen reader says of the cursor's cell.
 * @param {View} view
 */
function spokenText({ cursor, game }) {
    if (!cursor) return "";
    const { inkNames, colors } = game.puzzle;
    const cell = cursor.row * game.width + cursor.column;
    const mark = game.marks[cell];
    const state = mark === UNMARKED ? words.unmarked : mark === CROSS ? words.crossed : colors.length > 2 ? inkNames[mark] : words.filled;
    const [row, column] = [cursor.row, game.height + cursor.column].map(
        (line) => game.clues[line].map(([length, ink]) => (colors.length > 2 ? `${length} ${inkNames[ink]}` : length)).join(", ") || "0",
    );
    return filled(words.cell, cursor.row + 1, cursor.column + 1, game.givens.has(cell) ? `${state}, ${words.given}` : state, row, column);
}

/** @param {number} number From 1. */
function showPuzzle(number) {
    const puzzle = edition.puzzles[number - 1];
    const saved = new SavedGame(puzzle);
    const { game } = saved;
    const heading = edition.puzzles.length > 1 ? filled(words.number, number) : edition.title;
    if (game.isWon()) return showWin(saved, heading, number);

    const canvas = element("canvas", { class: "grid", tabindex: "0", role: "application", "aria-label": `${puzzle.size}. ${words.keys}` });
    const spoken = element("div", { class: "spoken", "aria-live": "polite" });
    const clock = element("span", { role: "timer" }, clockText(game.seconds));
    const view = (shownView = new View(canvas, game));
    const { signal } = visit;
    let frame = 0;
    const redraw = () => {
        cancelAnimationFrame(frame);
        frame = requestAnimationFrame(() => view.draw());
    };
    const refresh = () => {
        if (game.isWon()) return route();
        redraw();
        refreshTools();
        clock.textContent = clockText(game.seconds);
    };
    const input = new Input(view, (isSettled) => {
        if (signal.aborted) return;
        if (!isSettled) return redraw();
        saved.save();
        spoken.textContent = spokenText(view);
        refresh();
    }, signal);
    const [tools, refreshTools] = toolsFor(input);
    const facts = [puzzle.size, puzzle.difficulty, puzzle.credits].filter(Boolean).join(" · ");
    showPage(heading, [clock, button("help", "?", showKeys)], [element("main", {}, canvas, spoken), tools], facts);
    refreshTools();
    view.draw();
    canvas.focus();

    const sizes = new ResizeObserver(() => view.draw());
    sizes.observe(canvas);
    const ticker = setInterval(() => {
        if (!document.hidden) clock.textContent = clockText(++game.seconds);
    }, 1000);
    followOtherTabs(() => saved.catchUp() && refresh());
    // A phone may close a hidden page without another word.
    document.addEventListener("visibilitychange", () => document.hidden && input.end(false), { signal });
    signal.addEventListener("abort", () => {
        clearInterval(ticker);
        sizes.disconnect();
        shownView = null;
        game.cancel();
        saved.save();
    });
}

function route() {
    visit.abort();
    visit = new AbortController();
    const number = edition.puzzles.length === 1 ? 1 : Number(location.hash.slice(1));
    if (edition.puzzles[number - 1]) showPuzzle(number);
    else showIndex();
}

/** @param {string} theme */
function showTheme(theme) {
    document.documentElement.dataset.theme = theme;
    if (shownView) shownView.draw();
}

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const showUsualTheme = () => showTheme(stored("theme") || (systemIsDark.matches ? "dark" : "light"));
showUsualTheme();
systemIsDark.addEventListener("change", showUsualTheme);
addEventListener("hashchange", route);
addEventListener("pagehide", () => visit.abort());
addEventListener("pageshow", (event) => event.persisted && route());
route();
