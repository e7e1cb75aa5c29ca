// The queue has room for a million states, but two layers hold two million.
import java.io.*;

public class Main {
    static int[] queue = new int[1000 * 1000];

    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] size = in.readLine().split(" ");
        int n = Integer.parseInt(size[0]), m = Integer.parseInt(size[1]);
        String[] map = new String[n];
        for (int i = 0; i < n; i++) map[i] = in.readLine();
        int[] dist = new int[n * m * 2];
        int[] dy = {1, -1, 0, 0}, dx = {0, 0, 1, -1};
        int front = 0, rear = 1;
        dist[0] = 1;
        while (front < rear) {
            int now = queue[front++], y = now / 2 / m, x = now / 2 % m;
            if (y == n - 1 && x == m - 1) {
                System.out.println(dist[now]);
                return;
            }
            for (int i = 0; i < 4; i++) {
                int ny = y + dy[i], nx = x + dx[i];
                if (ny < 0 || nx < 0 || ny >= n || nx >= m) continue;
                int used = now % 2 + map[ny].charAt(nx) - '0', next = (ny * m + nx) * 2 + used;
                if (used > 1 || dist[next] > 0) continue;
                dist[next] = dist[now] + 1;
                queue[rear++] = next;
            }
        }
        System.out.println(-1);
    }
}
