"""Solves a board of sliding tiles row by row, and its last two rows column by column."""

import sys

from tiles_goal import goal

# The cells of the blank and of some tiles.
State = tuple[int, ...]


class Tray:
    def __init__(self, rows: int, cols: int, cells: list[int]) -> None:
        self.rows, self.cols, self.cells = rows, cols, cells
        self.blank = cells.index(0)
        # The cells that the blank has been on, and those that are not yet done.
        self.trail = [self.blank]
        self.free = set(range(len(cells)))

    def beside(self, cell: int) -> list[int]:
        row, col = divmod(cell, self.cols)
        near = [(row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)]
        inside = [(r, c) for r, c in near if 0 <= r < self.rows and 0 <= c < self.cols]
        return [r * self.cols + c for r, c in inside]

    def slide(self, path: list[int]) -> None:
        for cell in path:
            self.cells[self.blank], self.cells[cell] = self.cells[cell], 0
            self.blank = cell
        self.trail += path

    def path(self, start: int, ends: set[int], barred: int = -1) -> list[int]:
        """A shortest way over free cells to one of `ends`, without its start."""
        queue, before = [start], {start: start}
        for cell in queue:
            if cell in ends:
                break
            for near in self.beside(cell):
                if near in self.free and near != barred and near not in before:
                    before[near] = cell
                    queue.append(near)
        way = []
        while cell != start:
            way.append(cell)
            cell = before[cell]
        return way[::-1]

    def bring(self, tile: int, ends: set[int]) -> None:
        cell = self.cells.index(tile)
        for step in self.path(cell, ends):
            self.slide([*self.path(self.blank, {step}, cell), cell])
            cell = step

    def arrange(self, homes: list[int], wanted: list[int], window: set[int]) -> None:
        """Fills `homes` by breadth-first search within `window`, if that can be done."""
        start = (self.blank, *(self.cells.index(wanted[home]) for home in homes))
        queue = [start]
        ways: dict[State, list[int]] = {start: []}
        for state in queue:
            if list(state[1:]) == homes:
                self.slide(ways[state])
                return
            for near in window.intersection(self.beside(state[0])):
                after = (near, *(state[0] if at == near else at for at in state[1:]))
                if after not in ways:
                    ways[after] = [*ways[state], near]
                    queue.append(after)

    def finish_line(self, line: list[int], inwards: int, wanted: list[int]) -> None:
        for home in line[:-2]:
            self.bring(wanted[home], {home})
            self.free.remove(home)
        # The last two cannot go in one by one. They gather in six cells first.
        near, corner = line[-2:]
        window = {home + depth * inwards for home in line[-2:] for depth in range(3)}
        self.bring(wanted[near], {corner})
        self.free.remove(corner)
        self.bring(wanted[corner], window)
        self.slide(self.path(self.blank, window, self.cells.index(wanted[corner])))
        self.arrange([near, corner], wanted, window)
        self.free.remove(near)


def solve(rows: int, cols: int, board: list[int]) -> str:
    # Aim at the goal with its blank moved to the last cell, and move it back at the end.
    last, aim = rows * cols - 1, Tray(rows, cols, goal(rows, cols))
    aim.slide(aim.path(aim.blank, {last}))
    tray = Tray(rows, cols, board)
    if rows > 1 and cols > 1:
        for top in range(0, (rows - 2) * cols, cols):
            tray.finish_line(list(range(top, top + cols)), cols, aim.cells)
        for top in range((rows - 2) * cols, last - cols - 1):
            tray.finish_line([top, top + cols], 1, aim.cells)
        tray.arrange(sorted(tray.free - {last}), aim.cells, tray.free)
    tray.slide(tray.path(tray.blank, {last}))
    if tray.cells != aim.cells:
        return "unsolvable"
    tray.slide(aim.trail[-2::-1])
    trail: list[int] = []
    for cell in tray.trail:
        if trail[-2:-1] == [cell]:
            trail.pop()
        else:
            trail.append(cell)
    letters = {-1: "L", 1: "R", -cols: "U", cols: "D"}
    return "".join(letters[to - at] for at, to in zip(trail, trail[1:])) or "solved"


def main() -> None:
    rows, cols, *board = map(int, sys.stdin.buffer.read().split())
    print(solve(rows, cols, board))


if __name__ == "__main__":
    main()
