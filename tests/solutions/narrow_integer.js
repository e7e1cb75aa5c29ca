// Distances are kept in a Uint16Array, and wrap after 65,535.
const [size, ...rows] = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [n, m] = size.split(" ").map(Number);
const dy = [0, 1, 0, -1];
const dx = [1, 0, -1, 0];

function bfs() {
  const dist = new Uint16Array(n * m * 2);
  const queue = new Int32Array(n * m * 2);
  let tail = 1;
  dist[0] = 1;
  for (let head = 0; head < tail; head++) {
    const state = queue[head];
    const y = Math.floor((state >> 1) / m);
    const x = (state >> 1) % m;
    if (y === n - 1 && x === m - 1) return dist[state];
    for (let i = 0; i < 4; i++) {
      const ny = y + dy[i];
      const nx = x + dx[i];
      if (ny < 0 || nx < 0 || ny >= n || nx >= m) continue;
      const used = (state & 1) + rows[ny].charCodeAt(nx) - 48;
      const next = (ny * m + nx) * 2 + used;
      if (used > 1 || dist[next]) continue;
      dist[next] = dist[state] + 1;
      queue[tail++] = next;
    }
  }
  return -1;
}

console.log(bfs());
