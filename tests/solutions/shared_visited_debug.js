// One visited array serves both layers, and debug lines come before the answer.
const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [N, M] = input.shift().split(" ").map(Number);
const visited = input.map(() => Array(M).fill(false));
console.log("size", N, M);
const queue = [[0, 0, 1, 0]];
visited[0][0] = true;
let answer = -1;
let index = 0;
while (index < queue.length) {
  const [x, y, count, broken] = queue[index++];
  if (x === N - 1 && y === M - 1) {
    answer = count;
    break;
  }
  for (const [nx, ny] of [[x, y - 1], [x, y + 1], [x - 1, y], [x + 1, y]]) {
    if (nx < 0 || ny < 0 || nx >= N || ny >= M || visited[nx][ny]) continue;
    const next = broken + Number(input[nx][ny]);
    if (next > 1) continue;
    visited[nx][ny] = true;
    queue.push([nx, ny, count + 1, next]);
  }
}
console.log("popped:");
console.log(index);
console.log(answer);
