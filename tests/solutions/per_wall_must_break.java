// A search for each wall, so a map with no walls is never searched.
import java.util.*;

public class Main {
    static int n, m;
    static char[][] map;
    static int[] dr = {0, 0, -1, 1}, dc = {-1, 1, 0, 0};

    static int bfs() {
        int[][] dist = new int[n][m];
        Deque<int[]> q = new ArrayDeque<>();
        dist[0][0] = 1;
        q.add(new int[] {0, 0});
        while (!q.isEmpty()) {
            int[] p = q.remove();
            for (int i = 0; i < 4; i++) {
                int r = p[0] + dr[i], c = p[1] + dc[i];
                if (r >= 0 && c >= 0 && r < n && c < m && map[r][c] == '0' && dist[r][c] == 0) {
                    dist[r][c] = dist[p[0]][p[1]] + 1;
                    q.add(new int[] {r, c});
                }
            }
        }
        return dist[n - 1][m - 1];
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        m = sc.nextInt();
        map = new char[n][];
        for (int i = 0; i < n; i++) map[i] = sc.next().toCharArray();
        int min = n * m == 1 ? 1 : Integer.MAX_VALUE;
        for (char[] row : map) {
            for (int j = 0; j < m; j++) {
                if (row[j] == '0') continue;
                row[j] = '0';
                int result = bfs();
                if (result > 0) min = Math.min(min, result);
                row[j] = '1';
            }
        }
        System.out.println(min == Integer.MAX_VALUE ? -1 : min);
    }
}
