"""Prints the Python table of docs/benchmarks.md. Its last row needs PyPI's `slidingpuzzle`."""

import importlib
import importlib.util
import random
import time
import timeit
from collections.abc import Callable

import numpy
import puzzle_toolkit as pt


def seconds(work: Callable[[], object], times: int = 1) -> float:
    """The best of five runs."""
    return min(timeit.repeat(work, number=times, setup="import gc; gc.enable()")) / times


def deciding() -> None:
    rows = [list(row) for row in pt.fifteen.generate(seed=1)[0].board]
    each = seconds(lambda: pt.fifteen.solvable(rows), 20_000)
    print(f"| decide a 4×4 board, given as lists | {each * 1e6:.1f} µs |")
    ordered = numpy.tile(numpy.arange(16), (1_000_000, 1))
    boards = numpy.random.default_rng(1).permuted(ordered, axis=1).reshape(-1, 4, 4)
    whole = seconds(lambda: pt.fifteen.solvable(boards))
    print(f"| decide a million 4×4 boards in one NumPy array | {whole:.2f} s |")


def walking(name: str, start: pt.Position) -> None:
    draw = random.Random(1)
    choices = [draw.randrange(5040) for _ in range(20_000)]

    def walk() -> None:
        position = start
        for choice in choices:
            moves = position.moves()
            position = position.apply(moves[choice % len(moves)])

    print(f"| `moves()` and `apply()`, {name} | {seconds(walk) / len(choices) * 1e6:.1f} µs |")


def scoring() -> None:
    each = seconds(lambda: pt.mastermind.score("BBGG", "GBKY", config="classic"), 20_000)
    print(f"| `mastermind.score`, `classic` | {each * 1e6:.1f} µs |")


def labelling() -> None:
    def draw() -> list[pt.Generated]:
        return pt.fifteen.generate(size="3x3", count=100_000, seed=1, distinct=True)

    print(f"| draw 100,000 distinct 3×3 boards | {seconds(draw):.2f} s |")
    boards = draw()
    whole = seconds(lambda: [found.length for found in pt.fifteen.solve_all(boards)])
    print(f"| label them with their shortest lengths | {whole:.2f} s |")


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
    walking("4×4 tiles", pt.fifteen.position())
    walking("`pocket-cube`", pt.permutation.position(config="pocket-cube"))
    walking("`ane-rouge`", pt.blocks.position(config="ane-rouge"))
    walking("a Rush Hour card", pt.blocks.position(config="rush-hour"))
    scoring()
    labelling()
    solving()
