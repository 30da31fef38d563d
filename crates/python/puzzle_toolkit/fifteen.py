"""Sliding tiles of any size.

A board is text as the command reads it, a `Path`, a list of rows, a NumPy array, or a result of
`generate`. Keyword arguments have the names of the command's flags.
"""

from __future__ import annotations

import json
import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, cast

from . import _engine
from ._errors import InputError
from ._jobs import Puzzle, names, plain
from ._results import Result
from ._sliding import Generated
from ._types import Rows, Text
from ._verbs import Verbs

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._options import FifteenCompare, FifteenRules, FifteenVerbs

BoardLike = Text | Rows | Generated
Boards = Text | Iterable[BoardLike]


class Comparison(Result):
    """The mean work of searches by solution length. A notebook shows its plot."""

    rows: list[dict[str, Any]]
    """Each has `length`, `search`, `heuristic`, `boards`, `moves`, `expanded`, `generated`,
    `seconds` and `branching`."""

    @property
    def svg(self) -> str | None:
        """The plot, with a logarithmic axis."""
        return self._repr_svg_()


_TILES = Puzzle("fifteen")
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


_VERBS = cast("FifteenVerbs", Verbs(_TILES, _source, _sources))

solvable_all = _VERBS.solvable_all
explain = _VERBS.explain
solve = _VERBS.solve
solve_all = _VERBS.solve_all
count_shortest = _VERBS.count_shortest
verify = _VERBS.verify
census = _VERBS.census
generate = _VERBS.generate
draw = _VERBS.draw


def solvable(board: BoardLike, **options: Unpack[FifteenRules]) -> Any:  # noqa: ANN401
    """Whether the board can reach the goal, as a `bool`.

    A NumPy array with three axes holds many boards, and gives an array of them.
    """
    rules = _USUAL
    if options:
        _TILES.check("Rules", options)
        rules = _TILES.rules(options)
    if type(board) is not list and getattr(board, "ndim", 0) == 3:
        return _solvable_array(rules, board, options)
    verdict = rules.decide(board.tolist() if hasattr(board, "tolist") else board)
    return _VERBS.solvable(board, **options) if verdict is None else verdict


def _solvable_array(rules: _engine.Rules, boards: Any, options: FifteenRules) -> Any:  # noqa: ANN401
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


def compare(boards: Boards, **options: Unpack[FifteenCompare]) -> Comparison:
    """Runs each `search` with each `heuristic` on the solvable boards."""
    lists = {name: names(options.get(name)) for name in ("search", "heuristic")}
    (answer,) = _TILES.answers("compare", "Compare", options, _sources(boards), None, True, **lists)
    return Comparison(answer)


def build_tables(**options: Unpack[FifteenRules]) -> list[Result]:
    """Stores the strongest pattern databases for the `size`, where the command finds them too."""
    return list(map(Result, _TILES.answers("build_tables", "Rules", options)))
