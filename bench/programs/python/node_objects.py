from dataclasses import dataclass, field
from queue import PriorityQueue
from typing import Iterator, Tuple

GOAL = (1, 2, 3, 8, 0, 4, 7, 6, 5)
HOME = {tile: divmod(i, 3) for i, tile in enumerate(GOAL)}


@dataclass(order=True)
class Node:
    cost: int
    depth: int = field(compare=False)
    tiles: Tuple[int, ...] = field(compare=False)

    def children(self) -> Iterator["Node"]:
        row, column = divmod(self.tiles.index(0), 3)
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if 0 <= r < 3 and 0 <= c < 3:
                tiles = list(self.tiles)
                tiles[row * 3 + column], tiles[r * 3 + c] = tiles[r * 3 + c], 0
                yield Node(self.depth + 1 + manhattan(tiles), self.depth + 1, tuple(tiles))


def manhattan(tiles) -> int:
    return sum(abs(i // 3 - HOME[t][0]) + abs(i % 3 - HOME[t][1]) for i, t in enumerate(tiles) if t)


def solve(start) -> int:
    frontier = PriorityQueue()
    frontier.put(Node(0, 0, start))
    explored = set()
    while True:
        node = frontier.get()
        if node.tiles == GOAL:
            return node.depth
        if node.tiles not in explored:
            explored.add(node.tiles)
            for child in node.children():
                if child.tiles not in explored:
                    frontier.put(child)


if __name__ == "__main__":
    print(solve(tuple(int(c) for c in input().strip())))
