#include <algorithm>
#include <cstdio>
#include <tuple>
#include <vector>
using namespace std;

int N, M;
vector<vector<int>> A;

void fall() {
    for (int x = 0; x < N; x++)
        for (int y = N - 1, floor = N - 1; y >= 0; y--) {
            if (A[y][x] == -1) floor = y - 1;
            else if (A[y][x] != 9) swap(A[y][x], A[floor--][x]);
        }
}

int main() {
#ifndef ONLINE_JUDGE
    freopen("C:\\Users\\me\\Desktop\\input.txt", "r", stdin);
#endif
    scanf("%d %d", &N, &M);
    A.assign(N, vector<int>(N));
    for (auto &row : A) for (int &v : row) scanf("%d", &v);
    int answer = 0;
    for (;;) {
        tuple<int, int, int, int> best{1, 1000, 0, 0};
        vector<pair<int, int>> gone;
        bool done[20][20] = {};
        for (int y = 0; y < N; y++) for (int x = 0; x < N; x++) {
            if (A[y][x] < 1 || A[y][x] > M || done[y][x]) continue;
            bool visited[20][20] = {};
            vector<pair<int, int>> q{{y, x}};
            visited[y][x] = true;
            int rainbow = 0;
            for (int i = 0; i < q.size(); i++) for (int d = 0; d < 4; d++) {
                int ny = q[i].first + "0211"[d] - '1', nx = q[i].second + "1102"[d] - '1';
                if (ny < 0 || nx < 0 || ny >= N || nx >= N || visited[ny][nx]) continue;
                if (A[ny][nx] != 0 && A[ny][nx] != A[y][x]) continue;
                visited[ny][nx] = done[ny][nx] = true;
                rainbow += A[ny][nx] == 0;
                q.push_back({ny, nx});
            }
            tuple<int, int, int, int> key{q.size(), rainbow, y, x};
            if (key > best) best = key, gone = q;
        }
        if (gone.empty()) break;
        answer += gone.size() * gone.size();
        // printf("size %d\n", (int)gone.size());
        for (auto [y, x] : gone) A[y][x] = 9;
        fall();
        auto B = A;
        for (int y = 0; y < N; y++) for (int x = 0; x < N; x++) A[y][x] = B[x][N - 1 - y];
        fall();
    }
    printf("%d", answer);
}
