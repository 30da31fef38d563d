"""The verbs that every family has. `_options` gives each family's their keywords and types."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from typing import Any

from ._jobs import Puzzle, any_seed
from ._results import Drawing
from ._sliding import Census, Generated, Moves, Shortest, Solution, Verdict, Verified
from ._types import Text


class Verbs:
    """The verbs of a `puzzle`. `source` writes a board as text, and `sources` several."""

    def __init__(
        self, puzzle: Puzzle, source: Callable[[Any], Text], sources: Callable[[Any], Text]
    ) -> None:
        self._puzzle, self._one, self._sources = puzzle, source, sources

    def _source(self, board: object) -> Text | None:
        return None if board is None else self._one(board)

    def solvable(self, board: object = None, **options: object) -> bool:
        """Whether the goal can be reached."""
        answer = self._puzzle.answer("solvable", "Rules", options, self._source(board))
        return Verdict(answer).solvable

    def solvable_all(self, boards: object, **options: object) -> Iterator[bool]:
        """Whether each of several boards can reach the goal."""
        source = self._sources(boards)
        answers = self._puzzle.answers("solvable", "Rules", options, source, many=True)
        return (Verdict(answer).solvable for answer in answers)

    def explain(self, board: object = None, **options: object) -> Verdict:
        """Whether the goal can be reached, with an argument that can be checked by hand."""
        source = self._source(board)
        return Verdict(self._puzzle.answer("solvable", "Rules", options, source, explain=True))

    def solve(self, board: object = None, **options: object) -> Solution:
        """Moves that reach the goal, by a `method` or else by a textbook `search`.

        `explain`, `steps` and `stats` add to the result. Tables that one call builds serve later
        calls with the same rules.
        """
        return Solution(self._puzzle.answer("solve", "Solve", options, self._source(board)))

    def solve_all(self, boards: object, **options: object) -> Iterator[Solution]:
        """A solution for each of several boards. That is faster than one `solve` after another."""
        source = self._sources(boards)
        return map(Solution, self._puzzle.answers("solve", "Solve", options, source, many=True))

    def count_shortest(self, board: object = None, **options: object) -> Shortest:
        """How many shortest solutions there are."""
        source = self._source(board)
        return Shortest(self._puzzle.answer("solve", "Rules", options, source, count_shortest=True))

    def verify(self, board: object = None, moves: Moves = "", **options: object) -> Verified:
        """Plays `moves`: a solution, a list of them, or text as the command prints them."""
        if isinstance(moves, Solution):
            moves = moves.moves or []
        text = moves if isinstance(moves, str | os.PathLike) else " ".join(map(str, moves))
        return Verified(self._puzzle.answer("verify", "Verify", options, self._source(board), text))

    def census(self, board: object = None, **options: object) -> Census:
        """Counts the positions at each distance from the board, or else from the goal."""
        return Census(self._puzzle.answer("census", "Rules", options, self._source(board)))

    def generate(
        self, board: object = None, *, seed: int | None = None, **options: object
    ) -> list[Generated]:
        """`count` random puzzles like the board: solvable ones, unless others are asked for."""
        seed, source = any_seed(seed), self._source(board)
        answers = self._puzzle.answers("generate", "Generate", options, source, seed=seed)
        boards = [Generated(answer) for answer in answers]
        for made in boards:
            made.seed = seed
        return boards

    def draw(self, board: object = None, **options: object) -> Drawing:
        """The board as SVG; with `solve` a solution as an animation, with `strip` as frames."""
        return Drawing(self._puzzle.answer("draw", "Draw", options, self._source(board)))
