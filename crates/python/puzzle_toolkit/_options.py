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
    """A preset name or a TOML file [default: krlogika]."""
    colours: int | str | Sequence[str] | None
    """The colours, as a number (8 means A to H), symbols (RGBYOP), a range (0-9) or names (red,blue,teal)."""
    length: int | None
    """The number of pegs in a code [default: from the config, or from the guesses if only the colours are given]."""
    no_repeats: bool
    """The secret has no repeated colours."""
    black_only: bool
    """Answers give only the number of black pegs."""
    no_leading_zero: bool
    """The secret does not start with 0."""


class MastermindHint(MastermindRules, total=False):
    """The keywords of `hint`."""

    strategy: Literal["simple", "knuth", "expected-size", "entropy", "most-parts", "optimal", "pairs", "elimination", "lookahead"] | None
    """The strategy for choosing guesses."""
    explain: bool
    """Explain why each guess was chosen."""
    first: str | None
    """Use this as the first guess."""
    consistent: bool
    """Guess only codes that could still be the secret."""
    max_guesses: int | None
    """Require a win within N guesses: `optimal` searches under this limit, and the exit status is 1 if a strategy exceeds it."""
    width: int | None
    """The number of guesses that `lookahead` tries per turn; more is slower but plays better [default: 3]."""


class MastermindEvaluate(MastermindRules, total=False):
    """The keywords of `evaluate`."""

    strategy: Literal["simple", "knuth", "expected-size", "entropy", "most-parts", "optimal", "pairs", "elimination", "lookahead"] | None
    """The strategy to evaluate; give several, separated by commas, to compare them."""
    first: str | None
    """Use this as the first guess."""
    consistent: bool
    """Guess only codes that could still be the secret."""
    max_guesses: int | None
    """Require a win within N guesses: `optimal` searches under this limit, and the exit status is 1 if a strategy exceeds it."""
    width: int | None
    """The number of guesses that `lookahead` tries per turn; more is slower but plays better [default: 3]."""


class MastermindGenerate(MastermindRules, total=False):
    """The keywords of `generate`."""

    clues: int | None
    """The number of clues [default: random within the config's range; for a unique game, only as many as it needs]."""
    unique: bool
    """Generate games in which exactly one code fits and no guess is the secret."""
    level: Literal["easy", "medium", "hard"] | None
    """Generate unique games of this difficulty level."""
    no_count: bool
    """Omit the number of codes that fit from the JSON; counting can be very slow on a large board."""
    count: int | None
    """The number of instances to generate."""


class MastermindSheet(MastermindRules, total=False):
    """The keywords of `sheet`."""

    count: int | None
    """The number of riddles."""
    level: Literal["easy", "medium", "hard"] | None
    """The difficulty of all the riddles [default: a mix, from easy to hard]."""
    title: str | None
    """The heading [default: Find the code]."""


class MastermindDraw(MastermindRules, total=False):
    """The keywords of `draw`."""

    solve: bool
    """Draw a solution, as an animation."""
    strip: bool
    """Draw the solution as a strip of frames for printing, instead of an animation."""
    title: str | None
    """A heading for the picture."""


class FifteenRules(Limits, total=False):
    """The keywords of `rules`."""

    config: Text | Mapping[str, object] | None
    """A preset name or a TOML file [default: any size, the standard goal]."""
    size: str | tuple[int, int] | None
    """The board size, such as 3x5 [default: taken from each board, or 4x4 if no board is given]."""
    goal: str | Rows | None
    """The solved position: standard, blank-first, spiral, or a board such as '1 2 3/8 0 4/7 6 5' or 'RATE/YOUR/MIND/PAL_' [default: standard]."""


class FifteenSolve(FifteenRules, total=False):
    """The keywords of `solve`."""

    method: Literal["auto", "optimal", "quick", "rows"] | None
    """The solving method."""
    width: int | None
    """The beam width of `quick`; a wider beam is slower and usually finds a shorter solution [default: chosen to take about a second]."""
    search: Literal["bfs", "bidirectional", "astar", "idastar", "greedy"] | None
    """Use a textbook search algorithm instead of a method [default if a heuristic is given: astar]."""
    heuristic: Literal["none", "misplaced", "manhattan", "linear-conflict", "patterns"] | Heuristic | None
    """The heuristic for the textbook search [default: manhattan]."""
    notation: Literal["tiles", "blank", "slide"] | None
    """The notation for moves."""
    explain: bool
    """Show the board after each move, or after each stage if the method has stages."""
    steps: bool
    """Print numbered steps to follow on a physical puzzle, with the board after every ten moves."""
    stats: bool
    """Report the search time and the numbers of nodes expanded and generated."""


class FifteenVerify(FifteenRules, total=False):
    """The keywords of `verify`."""

    notation: Literal["tiles", "blank", "slide"] | None
    """The notation for moves."""
    reverse: bool
    """Play the moves backwards from the goal, and check that they lead to the board."""


class FifteenGenerate(FifteenRules, total=False):
    """The keywords of `generate`."""

    unsolvable: bool
    """Generate only unsolvable boards."""
    any: bool
    """Choose from all boards, solvable or not."""
    distance: int | None
    """Generate boards whose shortest solution has exactly D moves."""
    count: int | None
    """The number of instances to generate."""
    distinct: bool
    """Generate no board twice."""


class FifteenDraw(FifteenRules, total=False):
    """The keywords of `draw`."""

    solve: bool
    """Draw a solution, as an animation."""
    strip: bool
    """Draw the solution as a strip of frames for printing, instead of an animation."""
    title: str | None
    """A heading for the picture."""
    method: Literal["auto", "optimal", "quick", "rows"] | None
    """The solving method."""
    width: int | None
    """The beam width of `quick`; a wider beam is slower and usually finds a shorter solution [default: chosen to take about a second]."""
    search: Literal["bfs", "bidirectional", "astar", "idastar", "greedy"] | None
    """Use a textbook search algorithm instead of a method [default if a heuristic is given: astar]."""
    heuristic: Literal["none", "misplaced", "manhattan", "linear-conflict", "patterns"] | Heuristic | None
    """The heuristic for the textbook search [default: manhattan]."""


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
    """A preset name or a TOML file with the rules and, optionally, a layout."""
    goal: str | Rows | None
    """The goal: a grid that shows only the pieces that must reach a target, such as '.../.XX'."""
    car: str | None
    """In Rush Hour, the car that must reach the exit [default: X, or A if there is no X]."""
    metric: Literal["steps", "slides", "moves"] | None
    """What counts as one move."""


class BlocksSolve(BlocksRules, total=False):
    """The keywords of `solve`."""

    method: Literal["optimal", "quick"] | None
    """The solving method [default: optimal]."""
    search: Literal["bfs", "bidirectional", "astar", "idastar", "greedy"] | None
    """Use a textbook search algorithm instead of a method, with no extra pruning."""
    explain: bool
    """Show the board after each move, or after each stage if the method has stages."""
    steps: bool
    """Print numbered steps to follow on a physical puzzle, with the board after every ten moves."""
    stats: bool
    """Report the search time and the numbers of nodes expanded and generated."""
    heuristic: Heuristic | None


class BlocksVerify(BlocksRules, total=False):
    """The keywords of `verify`."""


class BlocksGenerate(BlocksRules, total=False):
    """The keywords of `generate`."""

    min_distance: int | None
    """Generate boards whose shortest solution has at least D moves [default: 1]."""
    distance: int | None
    """Generate boards whose shortest solution has exactly D moves."""
    count: int | None
    """The number of instances to generate."""
    distinct: bool
    """Generate no board twice."""


class BlocksDraw(BlocksRules, total=False):
    """The keywords of `draw`."""

    solve: bool
    """Draw a solution, as an animation."""
    strip: bool
    """Draw the solution as a strip of frames for printing, instead of an animation."""
    title: str | None
    """A heading for the picture."""
    method: Literal["optimal", "quick"] | None
    """The solving method [default: optimal]."""
    search: Literal["bfs", "bidirectional", "astar", "idastar", "greedy"] | None
    """Use a textbook search algorithm instead of a method, with no extra pruning."""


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
    """A preset name or a TOML file that defines the goal and the moves."""
    goal: str | Rows | None
    """The solved board, such as '1 2 3/4 # 5/6 7 _'; without a config, tiles slide into the blank (_) and # is a hole."""


class PermutationSolve(PermutationRules, total=False):
    """The keywords of `solve`."""

    method: Literal["auto", "optimal", "quick"] | None
    """The solving method."""
    search: Literal["bfs", "bidirectional", "astar", "idastar", "greedy"] | None
    """Use a textbook search algorithm instead of a method."""
    explain: bool
    """Show the board after each move, or after each stage if the method has stages."""
    steps: bool
    """Print numbered steps to follow on a physical puzzle, with the board after every ten moves."""
    stats: bool
    """Report the search time and the numbers of nodes expanded and generated."""
    heuristic: Heuristic | None


class PermutationVerify(PermutationRules, total=False):
    """The keywords of `verify`."""


class PermutationGenerate(PermutationRules, total=False):
    """The keywords of `generate`."""

    unsolvable: bool
    """Generate only unsolvable boards."""
    any: bool
    """Choose from all boards, solvable or not."""
    distance: int | None
    """Generate boards whose shortest solution has exactly D moves."""
    count: int | None
    """The number of instances to generate."""
    distinct: bool
    """Generate no board twice."""


class PermutationDraw(PermutationRules, total=False):
    """The keywords of `draw`."""

    solve: bool
    """Draw a solution, as an animation."""
    strip: bool
    """Draw the solution as a strip of frames for printing, instead of an animation."""
    title: str | None
    """A heading for the picture."""
    method: Literal["auto", "optimal", "quick"] | None
    """The solving method."""
    search: Literal["bfs", "bidirectional", "astar", "idastar", "greedy"] | None
    """Use a textbook search algorithm instead of a method."""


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
    """The search algorithms to compare, separated by commas."""
    heuristic: Literal["none", "misplaced", "manhattan", "linear-conflict", "patterns"] | Heuristic | Sequence[Literal["none", "misplaced", "manhattan", "linear-conflict", "patterns"] | Heuristic] | None
    """The heuristics to try with each search that uses one, separated by commas."""
