// Nothing is wrong: one visited array for each layer.
import java.io.*;
import java.util.*;

public class Main {
    static int[] dx = {-1, 0, 1, 0};
    static int[] dy = {0, 1, 0, -1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        char[][] map = new char[n][];
        for (int i = 0; i < n; i++) map[i] = br.readLine().toCharArray();
        System.out.println(bfs(map, n, m));
    }

    static int bfs(char[][] map, int n, int m) {
        boolean[][][] visited = new boolean[2][n][m];
        Queue<int[]> q = new ArrayDeque<>();
        q.add(new int[] {0, 0, 0, 1});
        visited[0][0][0] = true;
        while (!q.isEmpty()) {
            int[] now = q.poll();
            if (now[0] == n - 1 && now[1] == m - 1) return now[3];
            for (int d = 0; d < 4; d++) {
                int x = now[0] + dx[d], y = now[1] + dy[d];
                if (x < 0 || y < 0 || x >= n || y >= m) continue;
                int broken = now[2] + map[x][y] - '0';
                if (broken > 1 || visited[broken][x][y]) continue;
                visited[broken][x][y] = true;
                q.add(new int[] {x, y, broken, now[3] + 1});
            }
        }
        return -1;
    }
}
