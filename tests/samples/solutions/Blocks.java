package boj.gold;

import java.io.*;
import java.util.*;

/* Not public class Main { until it is submitted. */
class Point {
    int r, c;
    Point(int r, int c) { this.r = r; this.c = c; }
}

public class BOJ_21609_상어 {
    static int n;
    static int[][] map;
    static int[] dr = {0, 0, 1, -1}, dc = {1, -1, 0, 0};

    static void gravity() {
        for (int c = 0; c < n; c++)
            for (int r = n - 1; r >= 0; r--)
                for (int k = r; k + 1 < n && map[k][c] >= 0 && map[k + 1][c] == -2; k++) {
                    map[k + 1][c] = map[k][c];
                    map[k][c] = -2;
                }
    }

    public static void main(String[] args) throws IOException {
        // System.setIn(new FileInputStream("src/input.txt"));
        StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        in.nextToken();
        n = (int) in.nval;
        in.nextToken();
        map = new int[n][n];
        for (int i = 0; i < n * n; i++) { in.nextToken(); map[i / n][i % n] = (int) in.nval; }
        int score = 0;
        while (true) {
            List<Point> best = new ArrayList<>();
            int bestRainbow = 0;
            boolean[][] visited = new boolean[n][n];
            for (int r = 0; r < n; r++) for (int c = 0; c < n; c++) {
                if (map[r][c] <= 0 || visited[r][c]) continue;
                List<Point> group = new ArrayList<>(List.of(new Point(r, c)));
                visited[r][c] = true;
                for (int i = 0; i < group.size(); i++) for (int d = 0; d < 4; d++) {
                    int nr = group.get(i).r + dr[d], nc = group.get(i).c + dc[d];
                    if (nr < 0 || nc < 0 || nr >= n || nc >= n || visited[nr][nc]) continue;
                    if (map[nr][nc] != 0 && map[nr][nc] != map[r][c]) continue;
                    visited[nr][nc] = true;
                    group.add(new Point(nr, nc));
                }
                int rainbow = 0;
                for (Point p : group) if (map[p.r][p.c] == 0) { rainbow++; visited[p.r][p.c] = false; }
                if (group.size() > best.size() || group.size() == best.size() && rainbow >= bestRainbow) {
                    best = group;
                    bestRainbow = rainbow;
                }
            }
            if (best.size() < 2) break;
            // System.out.println("크기 " + best.size());
            score += best.size() * best.size();
            for (Point p : best) map[p.r][p.c] = -2;
            gravity();
            int[][] turned = new int[n][n];
            for (int r = 0; r < n; r++) for (int c = 0; c < n; c++) turned[n - 1 - c][r] = map[r][c];
            map = turned;
            gravity();
        }
        System.out.println(score);
    }
}
