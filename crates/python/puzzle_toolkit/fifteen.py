"""Sliding tiles of any size.

A board is text as the command reads it, a `Path`, a list of rows, a NumPy array, or a result of
`generate`. Keyword arguments have the names of the command's flags.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, cast

from . import _engine
from ._boards import BoardLike, Boards, source, sources
from ._errors import InputError
from ._jobs import Puzzle, names
from ._results import Result
from ._verbs import Verbs

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._options import FifteenCompare, FifteenRules, FifteenVerbs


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


_VERBS = cast("FifteenVerbs", Verbs(_TILES, source, sources))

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
    (answer,) = _TILES.answers("compare", "Compare", options, sources(boards), None, True, **lists)
    return Comparison(answer)


def build_tables(**options: Unpack[FifteenRules]) -> list[Result]:
    """Stores the strongest pattern databases for the `size`, where the command finds them too."""
    return list(map(Result, _TILES.answers("build_tables", "Rules", options)))
