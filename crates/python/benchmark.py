"""Times the package, and optimal solving beside PyPI's `slidingpuzzle` if that is installed."""

import importlib
import importlib.util
import time
import timeit

import numpy

import puzzle_toolkit as pt


def deciding() -> None:
    rows = [list(row) for row in pt.fifteen.generate(seed=1)[0].board]
    seconds = min(timeit.repeat(lambda: pt.fifteen.solvable(rows), number=20_000)) / 20_000
    print(f"deciding a 4x4 board, as lists: {seconds * 1e6:.2f} µs a call")
    ordered = numpy.tile(numpy.arange(16), (1_000_000, 1))
    boards = numpy.random.default_rng(1).permuted(ordered, axis=1).reshape(-1, 4, 4)
    seconds = min(timeit.repeat(lambda: pt.fifteen.solvable(boards), number=1))
    print(f"deciding a million boards in one array: {seconds:.2f} s")


def solving() -> None:
    boards = pt.fifteen.generate(distance=30, count=10, seed=1)
    start = time.perf_counter()
    lengths = [pt.fifteen.solve(board, method="optimal").length for board in boards]
    print(f"solving ten 4x4 boards of 30 moves: {time.perf_counter() - start:.3f} s")
    if importlib.util.find_spec("slidingpuzzle"):
        peer, start = importlib.import_module("slidingpuzzle"), time.perf_counter()
        found = [peer.search(peer.from_rows(*board.board)).solution for board in boards]
        print(f"the same by the A* of slidingpuzzle: {time.perf_counter() - start:.3f} s")
        assert [len(moves) for moves in found] == lengths


if __name__ == "__main__":
    deciding()
    solving()
