"""Mastermind, with any colours and length.

Clues are text as the command reads it, a `Path`, a list of `(guess, black, white)`, or a result of
`generate` or `break_code`, which keeps its rules. Keyword arguments have the names of the
command's flags.
"""

from __future__ import annotations

import builtins
import functools
import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Literal, TypedDict

from ._jobs import Puzzle, any_seed, plain
from ._results import Drawing, Result
from ._types import Text

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._options import MastermindDraw, MastermindEvaluate, MastermindGenerate, MastermindHint
    from ._options import MastermindRules as Rules
    from ._options import MastermindSheet as SheetOptions

Code = str | Sequence[int | str]


class _MayMisfit(Result):
    repairs: builtins.list[dict[str, Any]] | None = None
    """If no code fits: each change of one `clue` to `black` and `white` that leaves a `count`."""


class Score(Result):
    """The answer to a guess."""

    black: int
    white: int | None

    # Programs score in loops, so a score is made from its two numbers, with no answer.
    @functools.cached_property
    def _json(self) -> str:
        return json.dumps({"black": self.black, "white": self.white}, separators=(",", ":"))

    @functools.cached_property
    def _text(self) -> str:
        return f"{self.black}" if self.white is None else f"{self.black} {self.white}"


class Estimate(_MayMisfit):
    """A count, or its 95% interval. `estimate` is `None` where that cannot be told."""

    exact: bool
    estimate: int | None
    low: int
    high: int


class Explained(_MayMisfit):
    """The codes left after each clue, and how many have each colour in each place."""

    count: int
    after_each: builtins.list[int]
    places: builtins.list[builtins.list[int]]


class Step(TypedDict):
    """One step of reasoning: the clues that it uses, from 1, and the facts after it."""

    clues: builtins.list[int]
    kind: Literal["pattern", "ways", "case"]
    text: str
    places: builtins.list[builtins.list[str]]
    counts: dict[str, builtins.list[int]]


class Deduced(_MayMisfit):
    """A worked solution. `level` and `code` are `None` unless one code fits."""

    level: Literal["easy", "medium", "hard"] | None
    code: str | None
    steps: builtins.list[Step]


class Sheet(Result):
    """Riddles and their worked key, to print."""

    html: str
    seed: int
    """What repeats the call that made it."""

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the HTML file."""
        Path(path).write_text(self.html, encoding="utf-8")


class Hint(_MayMisfit):
    """The next guess. It has the `count` of the codes that fit, or else perhaps an estimate."""

    guess: str | None
    reason: str
    sampled: bool
    count: int | None = None
    estimate: int | None = None
    low: int | None = None
    high: int | None = None


class Game(Result):
    """Clues, which any function takes and a notebook draws."""

    clues: builtins.list[builtins.list[Any]]
    rules: Mapping[str, Any] = MappingProxyType({})
    """The keywords that give its rules. A call's own keywords override them."""


class Generated(Game):
    """A random game."""

    secret: str
    count: int | None = None
    seed: int
    """What repeats the call that made it."""


class FoundCode(Game):
    """The game that a strategy played."""

    reasons: builtins.list[str]
    sampled: bool


class Record(Result):
    """How a strategy does against every secret."""

    strategy: str
    first: str | None
    total: int | None
    average: float | None
    worst: int | None
    histogram: builtins.list[int] | None
    tree: str | None = None
    """With `tree=True`: the decision tree as JSON, which `hint` takes."""


Clues = Text | Game | Iterable[Sequence[Any]]
_PUZZLE = Puzzle("mastermind")
_USUAL = _PUZZLE.rules({})


def _code(code: object) -> str:
    if type(code) is str:
        return code
    code = code.tolist() if hasattr(code, "tolist") else code
    return " ".join(map(str, code)) if isinstance(code, (builtins.list, tuple)) else str(code)


def _game(clues: Clues, options: Mapping[str, Any]) -> tuple[Mapping[str, Any], Text]:
    """The options with the rules that the clues came with, and the clues as text."""
    if isinstance(clues, str | os.PathLike):
        return options, clues
    if isinstance(clues, Game):
        options, clues = _PUZZLE.with_rules(clues.rules, options), clues.clues
    return options, json.dumps({"clues": [_clue(*plain(row)) for row in clues]})


def _clue(guess: object, black: int, white: int | None = None) -> tuple[str, int, int | None]:
    return _code(guess), black, white


def count(clues: Clues, **options: Unpack[Rules]) -> int:
    """How many codes fit the clues, exactly."""
    return Explained(_PUZZLE.answer("count", "Rules", *_game(clues, options))).count


def estimate(clues: Clues, *, seed: int | None = None, **options: Unpack[Rules]) -> Estimate:
    """A 95% interval for the count, on any board. It is exact where that is quick."""
    game, seed = _game(clues, options), any_seed(seed)
    return Estimate(_PUZZLE.answer("count", "Rules", *game, estimate=True, seed=seed))


def explain(clues: Clues, **options: Unpack[Rules]) -> Explained:
    """The count after each clue and by place; or, if no code fits, what would fix that."""
    return Explained(_PUZZLE.answer("count", "Rules", *_game(clues, options), explain=True))


def deduce(clues: Clues, **options: Unpack[Rules]) -> Deduced:
    """Steps of reasoning that lead to the code, to all that is certain, or to a contradiction."""
    return Deduced(_PUZZLE.answer("deduce", "Rules", *_game(clues, options)))


def list(clues: Clues, *, limit: int | None = None, **options: Unpack[Rules]) -> Iterator[str]:
    """The codes that fit, in the order of the colours. They are found as they are asked for."""
    batches = _PUZZLE.answers("count", "Rules", *_game(clues, options), list=True, limit=limit)
    return (code for batch in batches for code in batch.data())


def sample(
    clues: Clues, count: int, *, seed: int | None = None, **options: Unpack[Rules]
) -> builtins.list[str]:
    """Codes that are each drawn uniformly from those that fit."""
    game, seed = _game(clues, options), any_seed(seed)
    drawn = _PUZZLE.answer("count", "Rules", *game, sample=count, seed=seed)
    return builtins.list(drawn.data()["codes"])


def score(secret: Code, guess: Code, **options: Unpack[Rules]) -> Score:
    """The black and white pegs that a guess earns."""
    rules = _PUZZLE.checked_rules(options) if options else _USUAL
    made = Score.__new__(Score)
    made.black, made.white = rules.score(_code(secret), _code(guess))
    return made


def hint(
    clues: Clues = (),
    *,
    tree: Text | None = None,
    seed: int | None = None,
    **options: Unpack[MastermindHint],
) -> Hint:
    """The next guess, by a `strategy` or from a `tree` that `evaluate` made."""
    return Hint(_PUZZLE.answer("hint", "Hint", *_game(clues, options), tree, seed=any_seed(seed)))


def break_code(
    secret: Code, *, seed: int | None = None, **options: Unpack[MastermindHint]
) -> FoundCode:
    """Plays a whole game against the secret."""
    found = FoundCode(_PUZZLE.answer("break", "Hint", options, _code(secret), seed=any_seed(seed)))
    found.rules = _PUZZLE.rule_options(options)
    return found


def evaluate(*, tree: bool = False, **options: Unpack[MastermindEvaluate]) -> Record:
    """Plays one `strategy` against every secret."""
    verb, strategy = "evaluate_with_tree" if tree else "evaluate", options.get("strategy")
    only = None if strategy is None else [strategy]
    answer, *trees = _PUZZLE.answers(verb, "Evaluate", options, strategy=only)
    record = Record(answer)
    record.tree = trees[0].data() if trees else None
    return record


def generate(
    *, seed: int | None = None, **options: Unpack[MastermindGenerate]
) -> builtins.list[Generated]:
    """`count` random games with true answers. With `unique` or a `level`, one code fits each.

    On a big board the count of the codes that fit can be out of reach; `no_count` leaves it out.
    """
    seed = any_seed(seed)
    answers = _PUZZLE.answers("generate", "Generate", options, seed=seed)
    games, rules = [Generated(answer) for answer in answers], _PUZZLE.rule_options(options)
    for game in games:
        game.seed, game.rules = seed, rules
    return games


def sheet(*, seed: int | None = None, **options: Unpack[SheetOptions]) -> Sheet:
    """`count` riddles and their worked key, as HTML. Without a `level` they rise to hard."""
    seed = any_seed(seed)
    made = Sheet(_PUZZLE.answer("sheet", "Sheet", options, seed=seed))
    made.seed = seed
    return made


def draw(clues: Clues, **options: Unpack[MastermindDraw]) -> Drawing:
    """The game as SVG; with `solve` it unfolds row by row, and with `strip` frame by frame."""
    return Drawing(_PUZZLE.answer("draw", "Draw", *_game(clues, options)))
