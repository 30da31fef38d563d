"""Sliding blocks: Klotski, Rush Hour and their family.

A board is a grid or a config as text, a `Path`, a list of rows, or a result of `generate`. Without
one, it is that of the `config`. Every function takes the `Options`.
"""

from __future__ import annotations

import os
from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

from . import _engine
from ._jobs import Family, Limits, Text, any_seed, grid
from ._results import Drawing
from ._sliding import (
    Census,
    Generated,
    Moves,
    Rows,
    Shortest,
    Solution,
    Verdict,
    Verified,
    generated,
    moves_text,
)

if TYPE_CHECKING:
    from typing_extensions import Unpack

BoardLike = Text | Rows | Generated | None
Method = Literal["optimal", "quick"]
Search = Literal["bfs", "bidirectional", "astar", "idastar", "greedy"]


class Options(Limits, total=False):
    """The rules, and the limits."""

    config: Text | None
    """The name of a preset, or the path of a TOML file."""
    goal: str | Rows | None
    """A grid with the pieces that must end somewhere."""
    car: str | None
    """In Rush Hour: the car that must leave. By default it is `X`, or else `A`."""
    metric: Literal["steps", "slides", "moves"] | None
    """What counts as one move."""


_BLOCKS = Family(_engine.Blocks, Options.__optional_keys__)


def _source(board: BoardLike) -> object:
    if isinstance(board, Generated):
        return board.config
    return board if isinstance(board, str | os.PathLike) else grid(board)


def solvable(board: BoardLike = None, **options: Unpack[Options]) -> bool:
    """Whether the goal can be reached."""
    return Verdict(_BLOCKS.answer("solvable", options, source=_source(board))).solvable


def solve(
    board: BoardLike = None,
    *,
    method: Method | None = None,
    search: Search | None = None,
    explain: bool = False,
    steps: bool = False,
    stats: bool = False,
    **options: Unpack[Options],
) -> Solution:
    """Moves that reach the goal, by a `method` or else by a textbook `search`."""
    how = {"method": method, "search": search}
    details = {"explain": explain, "steps": steps, "stats": stats}
    return Solution(_BLOCKS.answer("solve", options, how, source=_source(board), **details))


def solve_all(
    boards: Text, *, method: Method | None = None, **options: Unpack[Options]
) -> Iterator[Solution]:
    """A solution for each layout in a text or a file, such as a list of Rush Hour cards."""
    answers = _BLOCKS.answers("solve", options, {"method": method}, source=boards, many=True)
    return map(Solution, answers)


def count_shortest(board: BoardLike = None, **options: Unpack[Options]) -> Shortest:
    """How many shortest solutions there are."""
    return Shortest(_BLOCKS.answer("count_shortest", options, source=_source(board)))


def verify(board: BoardLike = None, moves: Moves = "", **options: Unpack[Options]) -> Verified:
    """Plays `moves`, such as `"a:DLL X:R"`."""
    text = moves_text(moves)
    return Verified(_BLOCKS.answer("verify", options, source=_source(board), moves=text))


def census(board: BoardLike = None, **options: Unpack[Options]) -> Census:
    """Counts the positions at each distance."""
    return Census(_BLOCKS.answer("census", options, source=_source(board)))


def generate(
    board: BoardLike = None,
    *,
    count: int = 1,
    seed: int | None = None,
    min_distance: int | None = None,
    distance: int | None = None,
    **options: Unpack[Options],
) -> list[Generated]:
    """New solvable puzzles like the board, of at least or of exactly so many moves."""
    seed = any_seed(seed)
    wanted = {"count": count, "seed": seed, "min_distance": min_distance, "distance": distance}
    answers = _BLOCKS.answers("generate", options, None, source=_source(board), **wanted)
    return list(generated(answers, seed))


def draw(
    board: BoardLike = None,
    *,
    solve: bool = False,
    strip: bool = False,
    title: str | None = None,
    method: Method | None = None,
    **options: Unpack[Options],
) -> Drawing:
    """The board as SVG; with `solve` an animation of a solution, and with `strip` its frames."""
    how, view = {"method": method}, {"solve": solve, "strip": strip, "title": title}
    return Drawing(_BLOCKS.answer("draw", options, how, source=_source(board), **view))
