// Judges lines as the web page does, for the C++ test that compares the two: node line_states.js <LINES
// A line is [clue, marks] in JSON, with -1 for a cross.
const fs = require("fs");
const path = require("path");
const vm = require("vm");

const source = fs.readFileSync(path.join(__dirname, "../../resources/player/game.js"), "utf8");
const { lineState, CROSS } = vm.runInNewContext(`${source}; ({ lineState, CROSS })`);
const lines = JSON.parse(fs.readFileSync(0, "utf8"));
console.log(JSON.stringify(lines.map(([clue, marks]) => lineState(clue, marks.map((mark) => (mark < 0 ? CROSS : mark))))));
