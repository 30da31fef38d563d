"""Sliding blocks: Klotski, Rush Hour and their family.

A board is a grid or a config as text, a `Path`, a list of rows, a position, or a result of
`generate`. Without one, it is that of the `config`. Keyword arguments have the names of the
command's flags.
"""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, cast

from ._engine import Position
from ._jobs import Puzzle, grid
from ._sliding import Generated
from ._types import Text
from ._verbs import Verbs

if TYPE_CHECKING:
    from ._options import BlocksVerbs


def _source(board: object) -> Text:
    if isinstance(board, Position):
        return board._source
    if isinstance(board, Generated):
        board = board.config
    return board if isinstance(board, str | os.PathLike) else cast("str", grid(board))


def _sources(boards: list[object]) -> list[Text]:
    # A config is a text of its own. Any other list is the rows of one grid.
    are_configs = isinstance(boards[0], Generated | Position)
    return list(map(_source, boards)) if are_configs else [_source(boards)]


_VERBS = cast("BlocksVerbs", Verbs(Puzzle("blocks"), _source, _sources).functions())

position = _VERBS.position
solvable = _VERBS.solvable
solve = _VERBS.solve
solve_all = _VERBS.solve_all
count_shortest = _VERBS.count_shortest
verify = _VERBS.verify
census = _VERBS.census
generate = _VERBS.generate
draw = _VERBS.draw
