// One flag for the whole search is cleared only when a level ends with no floor ever found.
const lines = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const [n, m] = lines[0].split(" ").map(Number);
const map = lines.slice(1).map((line) => [...line].map(Number));

function solve() {
  const visited = map.map((row) => row.map(() => false));
  visited[0][0] = true;
  let canBreak = true;
  let foundFloor = false;
  let level = [[0, 0]];
  for (let count = 1; level.length > 0; count++) {
    const next = [];
    for (const [y, x] of level) {
      if (y === n - 1 && x === m - 1) return count;
      for (const [ny, nx] of [[y - 1, x], [y + 1, x], [y, x - 1], [y, x + 1]]) {
        if (ny < 0 || nx < 0 || ny >= n || nx >= m || visited[ny][nx]) continue;
        if (map[ny][nx] === 0) foundFloor = true;
        else if (!canBreak) continue;
        visited[ny][nx] = true;
        next.push([ny, nx]);
      }
    }
    if (!foundFloor) canBreak = false;
    level = next;
  }
  return -1;
}

console.log(solve());
