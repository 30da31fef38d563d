"""Prints the Python table of docs/benchmarks.md. Its last row needs PyPI's `slidingpuzzle`."""

import importlib
import importlib.util
import time
import timeit

import numpy
import puzzle_toolkit as pt


def deciding() -> None:
    rows = [list(row) for row in pt.fifteen.generate(seed=1)[0].board]
    seconds = min(timeit.repeat(lambda: pt.fifteen.solvable(rows), number=20_000)) / 20_000
    print(f"| decide a 4×4 board, given as lists | {seconds * 1e6:.1f} µs |")
    ordered = numpy.tile(numpy.arange(16), (1_000_000, 1))
    boards = numpy.random.default_rng(1).permuted(ordered, axis=1).reshape(-1, 4, 4)
    seconds = min(timeit.repeat(lambda: pt.fifteen.solvable(boards), number=1))
    print(f"| decide a million 4×4 boards in one NumPy array | {seconds:.2f} s |")


def solving() -> None:
    boards = pt.fifteen.generate(distance=30, count=10, seed=1)
    start = time.perf_counter()
    lengths = [pt.fifteen.solve(board, method="optimal").length for board in boards]
    print(f"| solve ten 4×4 boards of 30 moves optimally | {time.perf_counter() - start:.3f} s |")
    if importlib.util.find_spec("slidingpuzzle"):
        peer, start = importlib.import_module("slidingpuzzle"), time.perf_counter()
        found = [peer.search(peer.from_rows(*board.board)).solution for board in boards]
        print(f"| the same, by the A* of `slidingpuzzle` | {time.perf_counter() - start:.3f} s |")
        assert [len(moves) for moves in found] == lengths


if __name__ == "__main__":
    print("| work | time |\n| --- | ---: |")
    deciding()
    solving()
