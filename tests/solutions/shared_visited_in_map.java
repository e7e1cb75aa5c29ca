// It marks visits in the map itself, so both layers share one mark.
import java.util.*;

public class Main {
    static class Point {
        int r, c, dist;
        boolean crashed;

        Point(int r, int c, int dist, boolean crashed) {
            this.r = r;
            this.c = c;
            this.dist = dist;
            this.crashed = crashed;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        char[][] map = new char[n][];
        for (int i = 0; i < n; i++) map[i] = sc.next().toCharArray();
        int[][] deltas = {{1, 0}, {0, -1}, {-1, 0}, {0, 1}};
        Queue<Point> q = new LinkedList<>();
        q.offer(new Point(0, 0, 1, false));
        map[0][0] = 'v';
        int answer = -1;
        while (!q.isEmpty()) {
            Point p = q.poll();
            if (p.r == n - 1 && p.c == m - 1) answer = p.dist;
            for (int[] d : deltas) {
                int r = p.r + d[0], c = p.c + d[1];
                if (r < 0 || c < 0 || r >= n || c >= m || map[r][c] == 'v') continue;
                if (map[r][c] == '1' && p.crashed) continue;
                q.offer(new Point(r, c, p.dist + 1, p.crashed || map[r][c] == '1'));
                map[r][c] = 'v';
            }
        }
        System.out.println(answer);
    }
}
