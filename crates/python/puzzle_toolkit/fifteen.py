"""Sliding tiles of any size.

A board is text as the command reads it, a `Path`, a list of rows, a NumPy array, a position, or a
result of `generate`. Keyword arguments have the names of the command's flags.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, cast

from . import _engine
from ._boards import BoardLike, Boards, source, sources
from ._errors import InputError
from ._heuristics import given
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


_UNTYPED = Verbs(_TILES, source, sources)
_VERBS = cast("FifteenVerbs", _UNTYPED.functions())

position = _VERBS.position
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
    rules = _TILES.checked_rules(options) if options else _USUAL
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
    """Runs each `search` with each `heuristic`, a name or a function, on the solvable boards."""
    batches = _UNTYPED.batches(boards, dict(options)) or [(dict(options), "")]
    rules, text = batches[0]
    if len(batches) > 1:
        rules = rules | {"size": options.get("size")}
        if any(it | {"size": rules["size"]} != rules for it, _ in batches):
            raise TypeError("these boards have different goals; compare each kind by itself")
        (text,) = sources([cast("str", it) for _, it in batches])
    heuristics = given(names(options.get("heuristic")) or [])
    rules |= {"search": names(options.get("search")), "heuristic": None}
    (answer,) = _TILES.answers("compare", "Compare", rules, text, None, True, heuristics)
    return Comparison(answer)


def build_tables(**options: Unpack[FifteenRules]) -> list[Result]:
    """Stores the strongest pattern databases for the `size`, where the command finds them too."""
    return list(map(Result, _TILES.answers("build_tables", "Rules", options)))
