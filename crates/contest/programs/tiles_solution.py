"""Tells whether a board of sliding tiles can be solved, in linear time."""

import sys

from tiles_goal import goal


def inversion_parity(order: list[int]) -> int:
    """Each swap changes the parity, so sort by swaps and count them."""
    swaps = 0
    for place in range(len(order)):
        while order[place] != place:
            home = order[place]
            order[place], order[home] = order[home], home
            swaps += 1
    return swaps % 2


def is_solvable(rows: int, cols: int, board: list[int]) -> bool:
    solved = goal(rows, cols)
    rank = [0] * len(board)
    for place, tile in enumerate(tile for tile in solved if tile):
        rank[tile] = place
    order = [rank[tile] for tile in board if tile]
    if rows == 1 or cols == 1:
        # Tiles in a line never pass each other.
        return order == list(range(len(order)))
    parity = inversion_parity(order)
    # A move up or down takes a tile past cols - 1 others.
    if cols % 2 == 0:
        parity += board.index(0) // cols + solved.index(0) // cols
    return parity % 2 == 0


def main() -> None:
    rows, cols, *board = map(int, sys.stdin.buffer.read().split())
    print("solvable" if is_solvable(rows, cols, board) else "unsolvable")


if __name__ == "__main__":
    main()
