import sys
# sys.stdin = open('../inputs/input.txt', 'r')
input = sys.stdin.readline

N, M = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(N)]
dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]


def gravity():
    for y in range(N):
        floor = N - 1
        for x in range(N - 1, -1, -1):
            if board[x][y] == -1:
                floor = x - 1
            elif board[x][y] >= 0:
                board[x][y], board[floor][y] = board[floor][y], board[x][y]
                floor -= 1


score = 0
while True:
    groups, done = [], set()
    for i in range(N):
        for j in range(N):
            if board[i][j] > 0 and (i, j) not in done:
                cells, seen = [(i, j)], {(i, j)}
                for x, y in cells:
                    for d in range(4):
                        nx, ny = x + dx[d], y + dy[d]
                        if 0 <= nx < N and 0 <= ny < N and (nx, ny) not in seen and board[nx][ny] in (0, board[i][j]):
                            seen.add((nx, ny))
                            cells.append((nx, ny))
                done |= seen
                if len(cells) > 1:
                    groups.append((len(cells), sum(board[x][y] == 0 for x, y in cells), i, j, cells))
    if not groups:
        print(score)
        exit()
    size, *_, cells = max(groups)
    score += size ** 2
    for x, y in cells:
        board[x][y] = -2
    gravity()
    board = [list(row) for row in zip(*board)][::-1]
    gravity()
    # print('판', board)
