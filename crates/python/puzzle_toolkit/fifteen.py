"""Sliding tiles of any size.

A board is text as the command reads it, a `Path`, a list of rows, a NumPy array, or a result of
`generate`. Every function takes the `Options`.
"""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Literal

from . import _engine
from ._errors import InputError
from ._jobs import Family, Limits, Text, any_seed, plain
from ._results import Drawing, Result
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

BoardLike = Text | Rows | Generated
Boards = Text | Iterable[BoardLike]
Method = Literal["auto", "optimal", "quick", "rows"]
Search = Literal["bfs", "bidirectional", "astar", "idastar", "greedy"]
Heuristic = Literal["none", "misplaced", "manhattan", "linear-conflict", "patterns"]
Notation = Literal["tiles", "blank", "slide"]


class Options(Limits, total=False):
    """The rules, and the limits."""

    config: Text | None
    """The name of a preset, or the path of a TOML file."""
    size: str | tuple[int, int] | None
    """Such as `"3x5"`, rows first."""
    goal: str | Rows | None
    """`"standard"`, `"blank-first"`, `"spiral"` or a board."""


class Comparison(Result):
    """The mean work of searches by solution length. A notebook shows its plot."""

    rows: list[dict[str, Any]]
    """Each has `length`, `search`, `heuristic`, `boards`, `moves`, `expanded`, `generated`,
    `seconds` and `branching`."""

    @property
    def svg(self) -> str | None:
        """The plot, with a logarithmic axis."""
        return self._repr_svg_()


_TILES = Family(_engine.Tiles, Options.__optional_keys__)
_USUAL = _TILES.rules({})


def _source(board: BoardLike) -> Text:
    if isinstance(board, str | os.PathLike):
        return board
    rows = plain(board.board if isinstance(board, Generated) else board)
    if not isinstance(rows, list):
        raise TypeError(f"a board is text, a Path, a list or an array, not {type(board).__name__}")
    # A row on each line, so that an error's line is its row.
    return json.dumps(rows, ensure_ascii=False).replace("], [", "],\n[")


def _sources(boards: Boards) -> Text:
    if isinstance(boards, str | os.PathLike):
        return boards
    texts = (_source(board) for board in boards)
    return "\n\n".join(text if isinstance(text, str) else _no_path() for text in texts)


def _no_path() -> str:
    raise TypeError("give one Path, or several boards")


def solvable(board: BoardLike, **options: Unpack[Options]) -> Any:  # noqa: ANN401
    """Whether the board can reach the goal, as a `bool`.

    A NumPy array with three axes holds many boards, and gives an array of them.
    """
    rules = _TILES.rules(options) if options else _USUAL
    if type(board) is not list and getattr(board, "ndim", 0) == 3:
        return _solvable_array(rules, board, options)
    verdict = rules.decide(board.tolist() if hasattr(board, "tolist") else board)
    if verdict is None:
        return Verdict(_TILES.answer("solvable", options, source=_source(board))).solvable
    return verdict


def _solvable_array(rules: _engine.Tiles, boards: Any, options: Options) -> Any:  # noqa: ANN401
    import numpy

    decided = b""
    if boards.size and boards.dtype.kind in "iu" and boards.min() >= 0 and boards.max() < 2**32:
        _, rows, cols = boards.shape
        decided = rules.decide_all(rows, cols, boards.astype(numpy.uint32).tobytes())
    verdicts = numpy.zeros(len(boards), dtype=bool)
    verdicts[: len(decided)] = numpy.frombuffer(decided, dtype=bool)
    for index in range(len(decided), len(boards)):
        try:
            verdicts[index] = solvable(boards[index], **options)
        except InputError as error:
            raise InputError(f"board {index}: {error}", error.cause, error.line) from None
    return verdicts


def solvable_all(boards: Boards, **options: Unpack[Options]) -> Iterator[bool]:
    """Whether each of several boards can reach the goal."""
    answers = _TILES.answers("solvable", options, source=_sources(boards), many=True)
    return (Verdict(answer).solvable for answer in answers)


def explain(board: BoardLike, **options: Unpack[Options]) -> Verdict:
    """Whether the board can reach the goal, with an argument that can be checked by hand."""
    return Verdict(_TILES.answer("explain", options, source=_source(board)))


def solve(
    board: BoardLike,
    *,
    method: Method | None = None,
    search: Search | None = None,
    heuristic: Heuristic | None = None,
    notation: Notation | None = None,
    explain: bool = False,
    steps: bool = False,
    stats: bool = False,
    **options: Unpack[Options],
) -> Solution:
    """Moves that solve the board, by a `method` or else by a textbook `search`.

    Tables that one call builds serve later calls with the same rules and method.
    """
    how = {"method": method, "search": search, "heuristic": heuristic, "notation": notation}
    details = {"explain": explain, "steps": steps, "stats": stats}
    return Solution(_TILES.answer("solve", options, how, source=_source(board), **details))


def solve_all(
    boards: Boards,
    *,
    method: Method | None = None,
    notation: Notation | None = None,
    **options: Unpack[Options],
) -> Iterator[Solution]:
    """A solution for each of several boards. That is faster than one `solve` after another."""
    how = {"method": method, "notation": notation}
    return map(Solution, _TILES.answers("solve", options, how, source=_sources(boards), many=True))


def count_shortest(board: BoardLike, **options: Unpack[Options]) -> Shortest:
    """How many shortest solutions the board has."""
    return Shortest(_TILES.answer("count_shortest", options, source=_source(board)))


def verify(
    board: BoardLike,
    moves: Moves,
    *,
    notation: Notation | None = None,
    reverse: bool = False,
    **options: Unpack[Options],
) -> Verified:
    """Plays `moves` on the board or, with `reverse`, backwards from the goal."""
    how, text = {"notation": notation, "reverse": reverse}, moves_text(moves)
    return Verified(_TILES.answer("verify", options, how, source=_source(board), moves=text))


def census(board: BoardLike | None = None, **options: Unpack[Options]) -> Census:
    """Counts the positions at each distance from a board, or else from the goal of a `size`."""
    source = None if board is None else _source(board)
    return Census(_TILES.answer("census", options, source=source))


def generate(
    *,
    count: int = 1,
    seed: int | None = None,
    unsolvable: bool = False,
    any: bool = False,
    distance: int | None = None,
    **options: Unpack[Options],
) -> list[Generated]:
    """Uniformly random boards: solvable ones, unless another kind or a `distance` is asked for."""
    seed, wanted = any_seed(seed), {"unsolvable": unsolvable, "any": any, "distance": distance}
    answers = _TILES.answers("generate", options, None, count=count, seed=seed, **wanted)
    return list(generated(answers, seed))


def draw(
    board: BoardLike,
    *,
    solve: bool = False,
    strip: bool = False,
    title: str | None = None,
    method: Method | None = None,
    **options: Unpack[Options],
) -> Drawing:
    """The board as SVG; with `solve` an animation of a solution, and with `strip` its frames."""
    how, view = {"method": method}, {"solve": solve, "strip": strip, "title": title}
    return Drawing(_TILES.answer("draw", options, how, source=_source(board), **view))


def compare(
    boards: Boards,
    *,
    search: Search | Sequence[Search],
    heuristic: Heuristic | Sequence[Heuristic],
    **options: Unpack[Options],
) -> Comparison:
    """Runs each search with each heuristic on the solvable boards."""
    lists = {"searches": _names(search), "heuristics": _names(heuristic)}
    source = _sources(boards)
    return Comparison(_TILES.answer("compare", options, None, source=source, many=True, **lists))


def _names(names: str | Sequence[str]) -> list[str]:
    return names.split(",") if isinstance(names, str) else list(names)


def build_tables(**options: Unpack[Options]) -> list[Result]:
    """Stores the strongest pattern databases for the `size`, where the command finds them too."""
    return list(map(Result, _TILES.answers("build_tables", options)))
