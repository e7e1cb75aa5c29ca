// A first try at Baekjoon 2206. It is right on most maps.
const [size, ...grid] = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [rows, cols] = size.split(" ").map(Number);

function search() {
  const visited = grid.map(() => new Array(cols).fill(false));
  const queue = [[0, 0, 0, 1]];
  visited[0][0] = true;
  for (const [row, col, broken, cells] of queue) {
    if (row === rows - 1 && col === cols - 1) return cells;
    for (let way = 0; way < 4; way++) {
      const r = row + [-1, 1, 0, 0][way];
      const c = col + [0, 0, -1, 1][way];
      if (r < 0 || c < 0 || r >= rows || c >= cols || visited[r][c]) continue;
      const used = broken + Number(grid[r][c]);
      if (used > 1) continue;
      visited[r][c] = true;
      queue.push([r, c, used, cells + 1]);
    }
  }
  return -1;
}

console.log(search());
