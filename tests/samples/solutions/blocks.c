#include <stdio.h>
#include <string.h>
#define EMPTY -2

int n, m, map[20][20], seen[20][20], tmp[20][20];
int dr[] = {-1, 1, 0, 0, 1, 1, -1, -1}, dc[] = {0, 0, -1, 1, 1, -1, 1, -1};
int size, rainbows;
struct Group { int size, rainbows, r, c; } groups[400];

void dfs(int r, int c, int color, int erase) {
    seen[r][c] = 1;
    size++;
    if (map[r][c] == 0) rainbows++;
    if (erase) map[r][c] = EMPTY;
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (nr < 0 || nc < 0 || nr >= n || nc >= n || seen[nr][nc]) continue;
        if (map[nr][nc] == color || map[nr][nc] == 0) dfs(nr, nc, color, erase);
    }
}

void gravity(void) {
    for (int c = 0; c < n; c++)
        for (int r = n - 2; r >= 0; r--) {
            if (map[r][c] < 0) continue;
            int k = r;
            while (k + 1 < n && map[k + 1][c] == EMPTY) { map[k + 1][c] = map[k][c]; map[k++][c] = EMPTY; }
        }
}

void rotate(void) {
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) tmp[n - 1 - c][r] = map[r][c];
    memcpy(map, tmp, sizeof map);
}

void print(void) {
    for (int r = 0; r < n; r++, puts(""))
        for (int c = 0; c < n; c++) printf("%3d", map[r][c]);
    puts("");
}

int better(struct Group a, struct Group b) {
    if (a.size != b.size) return a.size > b.size;
    if (a.rainbows != b.rainbows) return a.rainbows > b.rainbows;
    if (a.r != b.r) return a.r > b.r;
    return a.c > b.c;
}

int main(void) {
    // freopen("input.txt", "r", stdin);
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) scanf("%d", &map[r][c]);
    int score = 0;
    while (1) {
        int count = 0, best = 0;
        memset(seen, 0, sizeof seen);
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                if (map[r][c] <= 0 || map[r][c] == EMPTY || seen[r][c]) continue;
                size = rainbows = 0;
                dfs(r, c, map[r][c], 0);
                for (int i = 0; i < 400; i++)
                    if (map[i / 20][i % 20] == 0) seen[i / 20][i % 20] = 0;
                if (size >= 2) groups[count++] = (struct Group){size, rainbows, r, c};
            }
        if (count == 0) break;
        for (int i = 1; i < count; i++)
            if (better(groups[i], groups[best])) best = i;
        memset(seen, 0, sizeof seen);
        dfs(groups[best].r, groups[best].c, map[groups[best].r][groups[best].c], 1);
        score += groups[best].size * groups[best].size;
        gravity();
        rotate();
        gravity();
        // print();
    }
    printf("%d\n", score);
    return 0;
}
