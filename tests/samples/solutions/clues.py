n, m = map(int, input().split())
rows = [input() for _ in range(n)]
for line in rows + [''.join(column) for column in zip(*rows)]:
    runs = [len(run) for run in line.split('.') if run]
    print(len(runs), *runs)
