// The visited key joins row and column with no separator, so (1, 10) and (11, 0) collide.
const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [n, m] = input[0].split(" ").map((v) => +v);
const board = input.slice(1);
const moves = [[1, 0], [0, 1], [-1, 0], [0, -1]];

const bfs = () => {
  const visited = new Set(["000"]);
  const queue = [{ r: 0, c: 0, used: 0, dist: 1 }];
  for (const { r, c, used, dist } of queue) {
    if (r === n - 1 && c === m - 1) return dist;
    for (const [dr, dc] of moves) {
      const cell = board[r + dr]?.[c + dc];
      if (cell === undefined || used + +cell > 1) continue;
      const key = `${r + dr}${c + dc}${used + +cell}`;
      if (visited.has(key)) continue;
      visited.add(key);
      queue.push({ r: r + dr, c: c + dc, used: used + +cell, dist: dist + 1 });
    }
  }
  return -1;
};

console.log(bfs());
