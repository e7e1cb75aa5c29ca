// Distances are kept in 16 bits, and wrap after 32,767.
#include <stdio.h>

#define SIZE 2000001

typedef struct {
    int x, y, crash;
} Node;

Node queue[SIZE];
int front, rear;
char map[1000][1001];
short dist[2][1000][1000];

void push(Node node) {
    queue[rear] = node;
    rear = (rear + 1) % SIZE;
}

Node pop(void) {
    Node node = queue[front];
    front = (front + 1) % SIZE;
    return node;
}

int main(void) {
    int n, m, answer = -1;
    int dx[4] = {1, 0, -1, 0}, dy[4] = {0, 1, 0, -1};
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", map[i]);
    dist[0][0][0] = 1;
    push((Node){0, 0, 0});
    while (front != rear) {
        Node now = pop();
        if (now.x == n - 1 && now.y == m - 1) {
            answer = dist[now.crash][now.x][now.y];
            break;
        }
        for (int i = 0; i < 4; i++) {
            int x = now.x + dx[i], y = now.y + dy[i];
            if (x < 0 || y < 0 || x >= n || y >= m) continue;
            int crash = now.crash + map[x][y] - '0';
            if (crash > 1 || dist[crash][x][y]) continue;
            dist[crash][x][y] = (short)(dist[now.crash][now.x][now.y] + 1);
            push((Node){x, y, crash});
        }
    }
    printf("%d", answer);
    return 0;
}
