"""The verbs that every family has. `_options` gives each family's their keywords and types."""

from __future__ import annotations

import functools
import inspect
import itertools
import os
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from types import SimpleNamespace
from typing import Any, cast

from . import _options
from ._engine import Answer, Position
from ._errors import InputError
from ._heuristics import given
from ._jobs import Puzzle, any_seed, plain
from ._results import Drawing
from ._sliding import Census, Generated, Moves, Shortest, Solution, Verdict, Verified
from ._types import Text

Options = dict[str, Any]


def _word(move: object) -> str:
    """In text, a dash separates moves and `#` starts a comment. In a list they must not vanish."""
    move = plain(move)
    if isinstance(move, int | float):
        return str(move).removesuffix(".0").replace("-", "\N{MINUS SIGN}")
    return str(move).replace("#", "\N{FULLWIDTH NUMBER SIGN}")


def _function(method: Callable[..., object], stub: Callable[..., object], module: str) -> object:
    """`method` as a function of `module`, whose `help` lists the keywords of its `stub`."""

    @functools.wraps(method, assigned=("__name__", "__doc__"))
    def function(*arguments: object, **options: object) -> object:
        return method(*arguments, **options)

    _, *named, rest = inspect.signature(stub).parameters.values()
    group = getattr(_options, rest.annotation.removeprefix("Unpack[").removesuffix("]"))
    keywords = [
        rest.replace(name=name, kind=rest.KEYWORD_ONLY, default=None)
        for name in group.__annotations__
    ]
    bare = [it.replace(annotation=it.empty) for it in named + keywords]
    function.__module__, function.__qualname__ = module, method.__name__
    vars(function)["__signature__"] = inspect.Signature(bare)
    return function


class Verbs:
    """The verbs of a `puzzle`. `source` writes a board as text, and `sources` a list of them."""

    def __init__(
        self,
        puzzle: Puzzle,
        source: Callable[[Any], Text],
        sources: Callable[[list[Any]], list[Text]],
    ) -> None:
        self._puzzle, self._source, self._sources = puzzle, source, sources

    def functions(self) -> object:
        """An object with each verb as a plain function, for the puzzle's module to export."""
        name = self._puzzle.name
        stubs = vars(getattr(_options, f"{name.title()}Verbs")).items()
        return SimpleNamespace(
            **{
                verb: _function(getattr(self, verb), stub, f"{__package__}.{name}")
                for verb, stub in stubs
                if not verb.startswith("_")
            }
        )

    def _rules_of(self, board: object) -> Mapping[str, Any]:
        if type(board) is not Position:
            return board.rules if type(board) is Generated else {}
        if board.puzzle != self._puzzle.name:
            raise TypeError(f"this is a position of {board.puzzle}, not of {self._puzzle.name}")
        return board._rules

    def _board(self, board: object, options: Options) -> tuple[Options, Text | None]:
        options = self._puzzle.with_rules(self._rules_of(board), options)
        return options, None if board is None else self._source(board)

    def batches(self, boards: object, options: Options) -> list[tuple[Options, Text | None]]:
        """The options and the text of each run of `boards` that have the same rules."""
        if isinstance(boards, str | os.PathLike | Generated | Position):
            return [self._board(boards, options)]
        runs = itertools.groupby(cast("Iterable[object]", boards), self._rules_of)
        return [
            (self._puzzle.with_rules(rules, options), text)
            for rules, run in runs
            for text in self._sources(list(run))
        ]

    def _ask(
        self, verb: str, group: str, options: Options, source: Text | None, many: bool
    ) -> Iterator[Answer]:
        """Hands a heuristic that is a function to the engine, beside the other options."""
        self._puzzle.check(group, options)
        heuristic = options.get("heuristic")
        if heuristic is None or (isinstance(heuristic, str) and self._puzzle.name == "fifteen"):
            return self._puzzle.answers(verb, group, options, source, many=many)
        if not callable(heuristic):
            raise TypeError(f"`heuristic` is a function here, not {type(heuristic).__name__}")
        if options.get("method") not in (None, "auto") or options.get("width") is not None:
            raise InputError("a search with your heuristic takes the place of `method` and `width`")
        options = options | {"heuristic": None}
        return self._puzzle.answers(verb, group, options, source, None, many, given([heuristic]))

    def _ask_each(
        self, verb: str, group: str, boards: object, options: Options
    ) -> Iterator[Answer]:
        self._puzzle.check(group, options)
        batches, limit = self.batches(boards, options), options.get("time_limit")
        first = [self._ask(verb, group, *batch, many=True) for batch in batches[:1]]

        def in_turn() -> Iterator[Answer]:
            start = time.monotonic()
            yield from itertools.chain(*first)
            for rules, source in batches[1:]:
                left = None if limit is None else max(0.0, limit - (time.monotonic() - start))
                yield from self._ask(verb, group, rules | {"time_limit": left}, source, many=True)

        return first[0] if len(batches) == 1 else in_turn()

    def position(self, board: object = None, **options: object) -> Position:
        """The board with its rules, to make moves on. By default it is the config's own."""
        (position,) = self._puzzle.answers("position", "Rules", *self._board(board, options))
        return cast("Position", position)

    def solvable(self, board: object = None, **options: object) -> bool:
        """Whether the goal can be reached."""
        answer = self._puzzle.answer("solvable", "Rules", *self._board(board, options))
        return Verdict(answer).solvable

    def solvable_all(self, boards: object, **options: object) -> Iterator[bool]:
        """Whether each of several boards can reach the goal."""
        answers = self._ask_each("solvable", "Rules", boards, options)
        return (answer.data()["solvable"] for answer in answers)

    def explain(self, board: object = None, **options: object) -> Verdict:
        """Whether the goal can be reached, with an argument that can be checked by hand."""
        options, source = self._board(board, options)
        return Verdict(self._puzzle.answer("solvable", "Rules", options, source, explain=True))

    def solve(self, board: object = None, **options: object) -> Solution:
        """Moves that reach the goal, by a `method` or else by a textbook `search`.

        `heuristic` may be a function from a `Position` to a number of moves; the solution is then
        never called optimal. `explain`, `steps` and `stats` add to the result. Tables that one call
        builds serve later calls with the same rules.
        """
        (answer,) = self._ask("solve", "Solve", *self._board(board, options), many=False)
        return Solution(answer)

    def solve_all(self, boards: object, **options: object) -> Iterator[Solution]:
        """A solution for each of several boards. That is faster than one `solve` after another."""
        return map(Solution, self._ask_each("solve", "Solve", boards, options))

    def count_shortest(self, board: object = None, **options: object) -> Shortest:
        """How many shortest solutions there are."""
        options, source = self._board(board, options)
        return Shortest(self._puzzle.answer("solve", "Rules", options, source, count_shortest=True))

    def verify(self, board: object = None, moves: Moves = "", **options: object) -> Verified:
        """Plays `moves`: a solution, a list of them, or text as the command prints them.

        A move that cannot be read or made is not an error: the result has it under `illegal`.
        """
        if isinstance(moves, Solution):
            # Its list has the default notation, whichever one its text has.
            moves = moves.moves or []
            options.pop("notation", None)
        text = moves if isinstance(moves, str | os.PathLike) else " ".join(map(_word, moves))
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
        rules, boards = next(answers)._rules, list(map(Generated, answers))
        for made in boards:
            made.seed, made.rules = seed, rules
        return boards

    def draw(self, board: object = None, **options: object) -> Drawing:
        """The board as SVG; with `solve` a solution as an animation, with `strip` as frames."""
        return Drawing(self._puzzle.answer("draw", "Draw", *self._board(board, options)))
