"""Compares the heuristics of A* on random 8 puzzles, and plots their nodes in heuristics.svg."""

from pathlib import Path

import puzzle_toolkit as pt

boards = [
    board
    for distance in range(4, 25, 4)
    for board in pt.fifteen.generate(size="3x3", distance=distance, count=10, seed=distance)
]
comparison = pt.fifteen.compare(
    boards, search="astar", heuristic=["misplaced", "manhattan", "linear-conflict"]
)
print(comparison)
Path("heuristics.svg").write_text(comparison.svg or "", encoding="utf-8")
