"""The verbs that every family has. `_options` gives each family's their keywords and types."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from typing import Any

from ._jobs import Puzzle, any_seed, plain
from ._results import Drawing
from ._sliding import Census, Generated, Moves, Shortest, Solution, Verdict, Verified
from ._types import Text

Options = dict[str, object]


def _with_rules_of(boards: list[object], options: Options) -> Options:
    """Adds the rules that generated `boards` were made under, unless `options` give others."""
    rules = [board.rules if isinstance(board, Generated) else {} for board in boards]
    if not rules or options.get("config") is not None or options.get("goal") is not None:
        return options
    if all(it == rules[0] for it in rules):
        return rules[0] | {name: it for name, it in options.items() if it is not None}
    if any("config" in it or "goal" in it for it in rules):
        raise TypeError("these boards were made under different rules; give `config` or `goal`")
    return options


class Verbs:
    """The verbs of a `puzzle`. `source` writes a board as text, and `sources` several."""

    def __init__(
        self, puzzle: Puzzle, source: Callable[[Any], Text], sources: Callable[[Any], Text]
    ) -> None:
        self._puzzle, self._one, self._sources = puzzle, source, sources

    def _board(self, board: object, options: Options) -> tuple[Options, Text | None]:
        return _with_rules_of([board], options), None if board is None else self._one(board)

    def _boards(self, boards: object, options: Options) -> tuple[Options, Text]:
        if isinstance(boards, Iterator | list | tuple):
            boards = list(boards)
            options = _with_rules_of(boards, options)
        return options, self._sources(boards)

    def solvable(self, board: object = None, **options: object) -> bool:
        """Whether the goal can be reached."""
        answer = self._puzzle.answer("solvable", "Rules", *self._board(board, options))
        return Verdict(answer).solvable

    def solvable_all(self, boards: object, **options: object) -> Iterator[bool]:
        """Whether each of several boards can reach the goal."""
        options, source = self._boards(boards, options)
        answers = self._puzzle.answers("solvable", "Rules", options, source, many=True)
        return (Verdict(answer).solvable for answer in answers)

    def explain(self, board: object = None, **options: object) -> Verdict:
        """Whether the goal can be reached, with an argument that can be checked by hand."""
        options, source = self._board(board, options)
        return Verdict(self._puzzle.answer("solvable", "Rules", options, source, explain=True))

    def solve(self, board: object = None, **options: object) -> Solution:
        """Moves that reach the goal, by a `method` or else by a textbook `search`.

        `explain`, `steps` and `stats` add to the result. Tables that one call builds serve later
        calls with the same rules.
        """
        return Solution(self._puzzle.answer("solve", "Solve", *self._board(board, options)))

    def solve_all(self, boards: object, **options: object) -> Iterator[Solution]:
        """A solution for each of several boards. That is faster than one `solve` after another."""
        options, source = self._boards(boards, options)
        return map(Solution, self._puzzle.answers("solve", "Solve", options, source, many=True))

    def count_shortest(self, board: object = None, **options: object) -> Shortest:
        """How many shortest solutions there are."""
        options, source = self._board(board, options)
        return Shortest(self._puzzle.answer("solve", "Rules", options, source, count_shortest=True))

    def verify(self, board: object = None, moves: Moves = "", **options: object) -> Verified:
        """Plays `moves`: a solution, a list of them, or text as the command prints them."""
        if isinstance(moves, Solution):
            moves = moves.moves or []
        text = moves if isinstance(moves, str | os.PathLike) else " ".join(map(str, moves))
        return Verified(self._puzzle.answer("verify", "Verify", *self._board(board, options), text))

    def census(self, board: object = None, **options: object) -> Census:
        """Counts the positions at each distance from the board, or else from the goal."""
        return Census(self._puzzle.answer("census", "Rules", *self._board(board, options)))

    def generate(
        self, board: object = None, *, seed: int | None = None, **options: object
    ) -> list[Generated]:
        """`count` random puzzles like the board: solvable ones, unless others are asked for."""
        seed, (options, source) = any_seed(seed), self._board(board, options)
        answers = self._puzzle.answers("generate", "Generate", options, source, seed=seed)
        boards = [Generated(answer) for answer in answers]
        rules = {name: plain(it) for name, it in self._puzzle.rule_options(options).items()}
        for made in boards:
            # A layout of blocks has its rules in its config.
            made.seed, made.rules = seed, rules if made.config is None else {}
        return boards

    def draw(self, board: object = None, **options: object) -> Drawing:
        """The board as SVG; with `solve` a solution as an animation, with `strip` as frames."""
        return Drawing(self._puzzle.answer("draw", "Draw", *self._board(board, options)))
