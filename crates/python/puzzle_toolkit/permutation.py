"""Puzzles that permute their pieces: any moves, or a blank on any graph.

The rules are a `config`, which is a preset, a `Path` or a `dict` of its keys; or just the `goal` of
tiles that slide on a grid. A board is text, a `Path`, a list of rows, a position, or a
result of `generate`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from ._boards import source, sources
from ._jobs import Puzzle
from ._results import Result
from ._verbs import Verbs

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._options import PermutationRules, PermutationVerbs


class Counted(Result):
    """How many positions a puzzle has."""

    reachable: int
    """Those that can reach the goal."""
    classes: int | None = None
    """If all labels differ: the sets of positions that reach each other."""


_PUZZLE = Puzzle("permutation")
_VERBS = cast("PermutationVerbs", Verbs(_PUZZLE, source, sources).functions())

position = _VERBS.position
solvable = _VERBS.solvable
solvable_all = _VERBS.solvable_all
explain = _VERBS.explain
solve = _VERBS.solve
solve_all = _VERBS.solve_all
count_shortest = _VERBS.count_shortest
verify = _VERBS.verify
census = _VERBS.census
generate = _VERBS.generate
draw = _VERBS.draw


def count(**options: Unpack[PermutationRules]) -> Counted:
    """Counts the positions that can reach the goal, with no search."""
    return Counted(_PUZZLE.answer("count", "Rules", options))
