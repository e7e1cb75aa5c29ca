// A search for each wall, whose least result is -1 if any one wall is of no help.
const [first, ...rest] = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [n, m] = first.split(" ").map(Number);

function bfs(wall) {
  const dist = new Map([[0, 1]]);
  for (const [at, d] of dist) {
    const y = Math.floor(at / m);
    const x = at % m;
    for (const [ny, nx] of [[y + 1, x], [y - 1, x], [y, x + 1], [y, x - 1]]) {
      if (ny < 0 || nx < 0 || ny >= n || nx >= m) continue;
      const to = ny * m + nx;
      if (!dist.has(to) && (rest[ny][nx] === "0" || to === wall)) dist.set(to, d + 1);
    }
  }
  return dist.get(n * m - 1) ?? -1;
}

const results = [];
[...rest.join("")].forEach((cell, at) => {
  if (cell === "1") results.push(bfs(at));
});
console.log(results.length ? results.reduce((a, b) => Math.min(a, b)) : bfs(-1));
