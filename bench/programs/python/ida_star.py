import sys

GOAL = "123804765"
NEAR = [[j for j in range(9) if abs(i // 3 - j // 3) + abs(i % 3 - j % 3) == 1] for i in range(9)]
COST = {t: [abs(i // 3 - g // 3) + abs(i % 3 - g % 3) for i in range(9)] for g, t in enumerate(GOAL)}


def search(blank, came_from, left, h):
    if h == 0:
        return True
    if h > left:
        return False
    for to in NEAR[blank]:
        if to != came_from:
            tile = board[blank] = board[to]
            if search(to, blank, left - 1, h + COST[tile][blank] - COST[tile][to]):
                return True
            board[to] = tile
    return False


board = list(sys.stdin.readline().strip())
blank = board.index("0")
bound = estimate = sum(COST[t][i] for i, t in enumerate(board) if t != "0")
while not search(blank, -1, bound, estimate):
    bound += 2
print(bound)
