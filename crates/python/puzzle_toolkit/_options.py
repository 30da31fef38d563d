"""The keywords of each function. tests/toolkit/python_options.rs writes this file."""

# ruff: noqa: E501
# fmt: off

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Literal, Protocol

from ._types import Heuristic, Limits, Rows, Text

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._engine import Position
    from ._results import Drawing
    from ._sliding import Census, Generated, Moves, Shortest, Solution, Verdict, Verified

    Board = Text | Rows | Generated | Position
    Boards = Text | Iterable[Board]

__all__ = ["Limits"]


class MastermindRules(Limits, total=False):
    """The keywords of `rules`."""

    config: Text | Mapping[str, object] | None
    """A preset or a TOML file [default: krlogika]."""
    colours: int | str | Sequence[str] | None
    """A count (8 means A to H), symbols (RGBYOP), a range (0-9) or names (red,blue,teal)."""
    length: int | None
    """The pegs in a code [default: the config's; with only the colours set, that of the guesses]."""
    no_repeats: bool
    """No secret repeats a colour."""
    black_only: bool
    """An answer has only the black number."""
    no_leading_zero: bool
    """No secret starts with the symbol 0."""


class MastermindHint(MastermindRules, total=False):
    """The keywords of `hint`."""

    strategy: Literal["simple", "knuth", "expected-size", "entropy", "most-parts", "optimal", "pairs", "elimination", "lookahead"] | None
    """How guesses are chosen."""
    explain: bool
    """Give the reason for each guess."""
    first: str | None
    """Open with this guess."""
    consistent: bool
    """Play only codes that could be the secret."""
    max_guesses: int | None
    """Make `optimal` win every game within N guesses; status 1 if a strategy does not."""
    width: int | None
    """Make `lookahead` try K guesses at each turn; more is slower and stronger [default: 3]."""


class MastermindEvaluate(MastermindRules, total=False):
    """The keywords of `evaluate`."""

    strategy: Literal["simple", "knuth", "expected-size", "entropy", "most-parts", "optimal", "pairs", "elimination", "lookahead"] | None
    """How guesses are chosen; give several to compare them."""
    first: str | None
    """Open with this guess."""
    consistent: bool
    """Play only codes that could be the secret."""
    max_guesses: int | None
    """Make `optimal` win every game within N guesses; status 1 if a strategy does not."""
    width: int | None
    """Make `lookahead` try K guesses at each turn; more is slower and stronger [default: 3]."""


class MastermindGenerate(MastermindRules, total=False):
    """The keywords of `generate`."""

    clues: int | None
    """The number of clues [default: drawn from the config's range; in a unique game, none to spare]."""
    unique: bool
    """Leave exactly one code, with no winning guess among the clues."""
    level: Literal["easy", "medium", "hard"] | None
    """Make unique games that are exactly this hard to reason out."""
    no_count: bool
    """Leave the count out of the JSON; on a big board it can be out of reach."""
    count: int | None
    """How many to make."""


class MastermindSheet(MastermindRules, total=False):
    """The keywords of `sheet`."""

    count: int | None
    """How many riddles."""
    level: Literal["easy", "medium", "hard"] | None
    """How hard they all are [default: they rise from easy to hard]."""
    title: str | None
    """The heading [default: Find the code]."""


class MastermindDraw(MastermindRules, total=False):
    """The keywords of `draw`."""

    solve: bool
    """Draw a solution, as an animation."""
    strip: bool
    """Draw the solution as a strip of frames instead, for print."""
    title: str | None
    """A heading for the picture."""


class FifteenRules(Limits, total=False):
    """The keywords of `rules`."""

    config: Text | Mapping[str, object] | None
    """A preset or a TOML file [default: any size, the standard goal]."""
    size: str | tuple[int, int] | None
    """The size of the board, such as 3x5 [default: that of each board; with none, 4x4]."""
    goal: str | Rows | None
    """standard, blank-first, spiral, or a board such as '1 2 3/8 0 4/7 6 5' or 'RATE/YOUR/MIND/PAL_'."""


class FifteenSolve(FifteenRules, total=False):
    """The keywords of `solve`."""

    method: Literal["auto", "optimal", "quick", "rows"] | None
    """How to solve."""
    width: int | None
    """The positions that `quick` keeps at each depth: wider is slower, and usually shorter [default: what takes about a second]."""
    search: Literal["bfs", "bidirectional", "astar", "idastar", "greedy"] | None
    """Solve with a textbook search instead [default with a heuristic: astar]."""
    heuristic: Literal["none", "misplaced", "manhattan", "linear-conflict", "patterns"] | Heuristic | None
    """The lower bound of that search [default: manhattan]."""
    notation: Literal["tiles", "blank", "slide"] | None
    """How moves are written."""
    explain: bool
    """Show the board after each stage of the method, or else after each move."""
    steps: bool
    """Give numbered lines to follow on a toy, with the board every ten moves."""
    stats: bool
    """Report the nodes that the search expanded and generated, and its time."""


class FifteenVerify(FifteenRules, total=False):
    """The keywords of `verify`."""

    notation: Literal["tiles", "blank", "slide"] | None
    """How moves are written."""
    reverse: bool
    """Play the moves backwards from the goal, and expect the board."""


class FifteenGenerate(FifteenRules, total=False):
    """The keywords of `generate`."""

    unsolvable: bool
    """Draw from the unsolvable boards."""
    any: bool
    """Draw from all boards, solvable or not."""
    distance: int | None
    """A shortest solution has exactly D moves."""
    count: int | None
    """How many to make."""
    distinct: bool
    """Make no board twice."""


class FifteenDraw(FifteenRules, total=False):
    """The keywords of `draw`."""

    solve: bool
    """Draw a solution, as an animation."""
    strip: bool
    """Draw the solution as a strip of frames instead, for print."""
    title: str | None
    """A heading for the picture."""
    method: Literal["auto", "optimal", "quick", "rows"] | None
    """How to solve."""
    width: int | None
    """The positions that `quick` keeps at each depth: wider is slower, and usually shorter [default: what takes about a second]."""
    search: Literal["bfs", "bidirectional", "astar", "idastar", "greedy"] | None
    """Solve with a textbook search instead [default with a heuristic: astar]."""
    heuristic: Literal["none", "misplaced", "manhattan", "linear-conflict", "patterns"] | Heuristic | None
    """The lower bound of that search [default: manhattan]."""


class FifteenVerbs(Protocol):
    """`Verbs`, with these keywords."""

    def position(self, board: Board | None = None, **options: Unpack[FifteenRules]) -> Position: ...
    def solvable(self, board: Board | None = None, **options: Unpack[FifteenRules]) -> bool: ...
    def solvable_all(self, boards: Boards, **options: Unpack[FifteenRules]) -> Iterator[bool]: ...
    def explain(self, board: Board | None = None, **options: Unpack[FifteenRules]) -> Verdict: ...
    def solve(self, board: Board | None = None, **options: Unpack[FifteenSolve]) -> Solution: ...
    def solve_all(self, boards: Boards, **options: Unpack[FifteenSolve]) -> Iterator[Solution]: ...
    def count_shortest(self, board: Board | None = None, **options: Unpack[FifteenRules]) -> Shortest: ...
    def verify(self, board: Board | None = None, moves: Moves = "", **options: Unpack[FifteenVerify]) -> Verified: ...
    def census(self, board: Board | None = None, **options: Unpack[FifteenRules]) -> Census: ...
    def generate(self, board: Board | None = None, *, seed: int | None = None, **options: Unpack[FifteenGenerate]) -> list[Generated]: ...
    def draw(self, board: Board | None = None, **options: Unpack[FifteenDraw]) -> Drawing: ...


class BlocksRules(Limits, total=False):
    """The keywords of `rules`."""

    config: Text | Mapping[str, object] | None
    """A preset or a TOML file, with the rules and perhaps a layout."""
    goal: str | Rows | None
    """A grid with the pieces that must end somewhere, such as '.../.XX'."""
    car: str | None
    """In Rush Hour: the car that must leave [default: X, or else A]."""
    metric: Literal["steps", "slides", "moves"] | None
    """What counts as one move."""


class BlocksSolve(BlocksRules, total=False):
    """The keywords of `solve`."""

    method: Literal["optimal", "quick"] | None
    """How to solve [default: optimal]."""
    search: Literal["bfs", "bidirectional", "astar", "idastar", "greedy"] | None
    """Solve by a textbook search instead, with no extra pruning."""
    explain: bool
    """Show the board after each stage of the method, or else after each move."""
    steps: bool
    """Give numbered lines to follow on a toy, with the board every ten moves."""
    stats: bool
    """Report the nodes that the search expanded and generated, and its time."""
    heuristic: Heuristic | None


class BlocksVerify(BlocksRules, total=False):
    """The keywords of `verify`."""


class BlocksGenerate(BlocksRules, total=False):
    """The keywords of `generate`."""

    min_distance: int | None
    """A shortest solution has D moves or more [default: 1]."""
    distance: int | None
    """A shortest solution has exactly D moves."""
    count: int | None
    """How many to make."""
    distinct: bool
    """Make no board twice."""


class BlocksDraw(BlocksRules, total=False):
    """The keywords of `draw`."""

    solve: bool
    """Draw a solution, as an animation."""
    strip: bool
    """Draw the solution as a strip of frames instead, for print."""
    title: str | None
    """A heading for the picture."""
    method: Literal["optimal", "quick"] | None
    """How to solve [default: optimal]."""
    search: Literal["bfs", "bidirectional", "astar", "idastar", "greedy"] | None
    """Solve by a textbook search instead, with no extra pruning."""


class BlocksVerbs(Protocol):
    """`Verbs`, with these keywords."""

    def position(self, board: Board | None = None, **options: Unpack[BlocksRules]) -> Position: ...
    def solvable(self, board: Board | None = None, **options: Unpack[BlocksRules]) -> bool: ...
    def solvable_all(self, boards: Boards, **options: Unpack[BlocksRules]) -> Iterator[bool]: ...
    def explain(self, board: Board | None = None, **options: Unpack[BlocksRules]) -> Verdict: ...
    def solve(self, board: Board | None = None, **options: Unpack[BlocksSolve]) -> Solution: ...
    def solve_all(self, boards: Boards, **options: Unpack[BlocksSolve]) -> Iterator[Solution]: ...
    def count_shortest(self, board: Board | None = None, **options: Unpack[BlocksRules]) -> Shortest: ...
    def verify(self, board: Board | None = None, moves: Moves = "", **options: Unpack[BlocksVerify]) -> Verified: ...
    def census(self, board: Board | None = None, **options: Unpack[BlocksRules]) -> Census: ...
    def generate(self, board: Board | None = None, *, seed: int | None = None, **options: Unpack[BlocksGenerate]) -> list[Generated]: ...
    def draw(self, board: Board | None = None, **options: Unpack[BlocksDraw]) -> Drawing: ...


class PermutationRules(Limits, total=False):
    """The keywords of `rules`."""

    config: Text | Mapping[str, object] | None
    """A preset or a TOML file, with a goal and its moves."""
    goal: str | Rows | None
    """The solved board, such as '1 2 3/4 # 5/6 7 _'. With no config, its tiles slide on the grid."""


class PermutationSolve(PermutationRules, total=False):
    """The keywords of `solve`."""

    method: Literal["auto", "optimal", "quick"] | None
    """How to solve."""
    search: Literal["bfs", "bidirectional", "astar", "idastar", "greedy"] | None
    """Solve with a textbook search instead."""
    explain: bool
    """Show the board after each stage of the method, or else after each move."""
    steps: bool
    """Give numbered lines to follow on a toy, with the board every ten moves."""
    stats: bool
    """Report the nodes that the search expanded and generated, and its time."""
    heuristic: Heuristic | None


class PermutationVerify(PermutationRules, total=False):
    """The keywords of `verify`."""


class PermutationGenerate(PermutationRules, total=False):
    """The keywords of `generate`."""

    unsolvable: bool
    """Draw from the unsolvable boards."""
    any: bool
    """Draw from all boards, solvable or not."""
    distance: int | None
    """A shortest solution has exactly D moves."""
    count: int | None
    """How many to make."""
    distinct: bool
    """Make no board twice."""


class PermutationDraw(PermutationRules, total=False):
    """The keywords of `draw`."""

    solve: bool
    """Draw a solution, as an animation."""
    strip: bool
    """Draw the solution as a strip of frames instead, for print."""
    title: str | None
    """A heading for the picture."""
    method: Literal["auto", "optimal", "quick"] | None
    """How to solve."""
    search: Literal["bfs", "bidirectional", "astar", "idastar", "greedy"] | None
    """Solve with a textbook search instead."""


class PermutationVerbs(Protocol):
    """`Verbs`, with these keywords."""

    def position(self, board: Board | None = None, **options: Unpack[PermutationRules]) -> Position: ...
    def solvable(self, board: Board | None = None, **options: Unpack[PermutationRules]) -> bool: ...
    def solvable_all(self, boards: Boards, **options: Unpack[PermutationRules]) -> Iterator[bool]: ...
    def explain(self, board: Board | None = None, **options: Unpack[PermutationRules]) -> Verdict: ...
    def solve(self, board: Board | None = None, **options: Unpack[PermutationSolve]) -> Solution: ...
    def solve_all(self, boards: Boards, **options: Unpack[PermutationSolve]) -> Iterator[Solution]: ...
    def count_shortest(self, board: Board | None = None, **options: Unpack[PermutationRules]) -> Shortest: ...
    def verify(self, board: Board | None = None, moves: Moves = "", **options: Unpack[PermutationVerify]) -> Verified: ...
    def census(self, board: Board | None = None, **options: Unpack[PermutationRules]) -> Census: ...
    def generate(self, board: Board | None = None, *, seed: int | None = None, **options: Unpack[PermutationGenerate]) -> list[Generated]: ...
    def draw(self, board: Board | None = None, **options: Unpack[PermutationDraw]) -> Drawing: ...


class FifteenCompare(FifteenRules, total=False):
    """The keywords of `compare`."""

    search: Literal["bfs", "bidirectional", "astar", "idastar", "greedy"] | Sequence[Literal["bfs", "bidirectional", "astar", "idastar", "greedy"]] | None
    """The searches, with commas between them."""
    heuristic: Literal["none", "misplaced", "manhattan", "linear-conflict", "patterns"] | Heuristic | Sequence[Literal["none", "misplaced", "manhattan", "linear-conflict", "patterns"] | Heuristic] | None
    """The heuristics for each search that takes one."""
