const fs = require("fs");
let path = process.platform === "linux" ? "/dev/stdin" : process.platform === "win32" ? 0 : "./input.txt";
// path = __dirname + "/input.txt";
let [[N], ...map] = fs.readFileSync(path).toString().trim().split("\n").map((line) => line.split(" ").map(Number));

function gravity() {
  for (let c = 0; c < N; c++)
    for (let r = N - 1, floor = r; r >= 0; r--) {
      if (map[r][c] === -1) floor = r - 1;
      else if (map[r][c] !== null) [map[r][c], map[floor][c], floor] = [null, map[r][c], floor - 1];
    }
}

let score = 0;
while (true) {
  const groups = [], done = new Set();
  for (let start = 0; start < N * N; start++) {
    const color = map[Math.floor(start / N)][start % N];
    if (!(color > 0) || done.has(start)) continue;
    const cells = new Set([start]);
    let rainbow = 0;
    for (const cell of cells) {
      const r = Math.floor(cell / N), c = cell % N;
      done.add(cell);
      if (map[r][c] === 0) rainbow++;
      for (const [nr, nc] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]])
        if (map[nr] && (map[nr][nc] === 0 || map[nr][nc] === color)) cells.add(nr * N + nc);
    }
    if (cells.size > 1) groups.push({ cells, rainbow, start });
  }
  if (!groups.length) break;
  const { cells } = groups.sort((a, b) => b.cells.size - a.cells.size || b.rainbow - a.rainbow || b.start - a.start)[0];
  // console.log(cells);
  score += cells.size ** 2;
  for (const cell of cells) map[Math.floor(cell / N)][cell % N] = null;
  gravity();
  map = map.map((row, r) => row.map((_, c) => map[c][N - 1 - r]));
  gravity();
}
console.log(score);
