"""The results that tiles, blocks and permutation puzzles share."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from ._results import Result
from ._types import Text

if TYPE_CHECKING:
    from ._engine import Answer


class Board(list[list[Any]]):
    """Rows of cells, which a notebook draws."""

    def __init__(self, rows: Iterable[list[Any]], owner: Result | None = None) -> None:
        super().__init__(rows)
        self._owner = owner

    def __reduce__(self) -> tuple[Any, ...]:
        return Board, (list(self),)

    def _repr_svg_(self) -> str | None:
        is_unchanged = self._owner is not None and self == self._owner.to_dict()["board"]
        return self._owner._repr_svg_() if self._owner is not None and is_unchanged else None


class _WithBoard(Result):
    board: Board

    def __init__(self, answer: Answer) -> None:
        super().__init__(answer)
        self.board = Board(self.board, self)


class Verdict(Result):
    """Whether a board can be solved, and why. It is true if it can."""

    solvable: bool
    rows: int
    cols: int
    explanation: str
    swap: list[int | str] | None = None
    """Two tiles whose exchange would make it solvable."""

    def __bool__(self) -> bool:
        return self.solvable


class Solution(Result):
    """Moves that solve a board. It is false if there are none. A notebook plays it."""

    solvable: bool
    moves: list[int | str] | None
    length: int | None
    optimal: bool
    """Whether it is proved that fewer moves cannot do."""
    steps: list[str] | None = None
    """With `steps=True`: each move in words."""
    stages: list[dict[str, Any]] | None = None
    boards: list[list[list[Any]]] | None = None
    """With `explain=True`, it has the `stages` of its method, or else the board after each move."""
    expanded: int | None = None
    generated: int | None = None
    seconds: float | None = None
    """With `stats=True`, it has the nodes and the time."""

    def __bool__(self) -> bool:
        return self.solvable


class Shortest(Result):
    """How many shortest solutions there are."""

    solvable: bool
    count: int
    length: int | None


class Verified(_WithBoard):
    """What came of some moves. It is true if they solve the board."""

    solved: bool
    length: int
    illegal: dict[str, Any] | None
    """The number of the first `move` that cannot be read or made, and the `reason`."""

    def __bool__(self) -> bool:
        return self.solved


class Census(Result):
    """The positions at each distance."""

    depths: list[int]
    reachable: int
    classes: int | None = None


class Generated(_WithBoard):
    """A random instance. Any function takes it as a board."""

    solvable: bool
    config: str | None = None
    """Of blocks: the layout with its rules and its goal."""
    seed: int
    """What repeats the call that made it."""
    rules: Mapping[str, Any] = MappingProxyType({})
    """The keywords that give its rules. A call's own keywords override them."""


Moves = Text | Solution | Iterable[int | str]
