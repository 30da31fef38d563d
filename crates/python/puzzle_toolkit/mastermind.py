"""Mastermind, with any colours and length.

Clues are text as the command reads it, a `Path`, a list of `(guess, black, white)`, or a result of
`generate` or `break_code`. Every function takes the `Options`.
"""

from __future__ import annotations

import builtins
import json
import os
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from . import _engine
from ._jobs import Family, Limits, Text, any_seed, plain
from ._results import Drawing, Result

if TYPE_CHECKING:
    from typing_extensions import Unpack

Code = str | Sequence[int | str]


class Options(Limits, total=False):
    """The rules, and the limits."""

    config: Text | None
    """The name of a preset, or the path of a TOML file. The default is `krlogika`."""
    colours: int | str | Sequence[str] | None
    """A count (8 means A to H), symbols, a range such as `"0-9"`, or names."""
    length: int | None
    no_repeats: bool
    black_only: bool
    no_leading_zero: bool


class Terms(Options, total=False):
    """The same, and how guesses are chosen."""

    strategy: str | None
    """Such as `"knuth"`, `"entropy"`, `"lookahead"` or `"optimal"`."""
    first: str | None
    consistent: bool
    max_guesses: int | None
    width: int | None


class _MayMisfit(Result):
    repairs: builtins.list[dict[str, Any]] | None = None
    """If no code fits: each change of one `clue` to `black` and `white` that leaves a `count`."""


class Score(Result):
    """The answer to a guess."""

    black: int
    white: int | None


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


class Generated(Game):
    """A random game."""

    secret: str
    count: int | None = None
    seed: int
    """What repeats the call that made it."""


class Broken(Game):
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
_RULES = Family(_engine.Mastermind, Options.__optional_keys__)


def _code(code: object) -> str:
    return " ".join(map(str, code)) if isinstance(code, builtins.list | tuple) else str(code)


def _source(clues: Clues) -> Text:
    if isinstance(clues, str | os.PathLike):
        return clues
    rows = map(plain, clues.clues if isinstance(clues, Game) else clues)
    return json.dumps({"clues": [_clue(*row) for row in rows]})


def _clue(guess: object, black: int, white: int | None = None) -> tuple[str, int, int | None]:
    return _code(guess), black, white


def _split(terms: Terms) -> tuple[dict[str, Any], dict[str, Any]]:
    """The options, and the rest."""
    own = Terms.__optional_keys__ - Options.__optional_keys__
    options = {name: value for name, value in terms.items() if name not in own}
    return options, {name: value for name, value in terms.items() if name in own}


def count(clues: Clues, **options: Unpack[Options]) -> int:
    """How many codes fit the clues, exactly."""
    return Explained(_RULES.answer("count", options, source=_source(clues))).count


def estimate(clues: Clues, *, seed: int | None = None, **options: Unpack[Options]) -> Estimate:
    """A 95% interval for the count, on any board. It is exact where that is quick."""
    return Estimate(_RULES.answer("estimate", options, source=_source(clues), seed=any_seed(seed)))


def explain(clues: Clues, **options: Unpack[Options]) -> Explained:
    """The count after each clue and by place; or, if no code fits, what would mend that."""
    return Explained(_RULES.answer("explain", options, source=_source(clues)))


def list(clues: Clues, *, limit: int | None = None, **options: Unpack[Options]) -> Iterator[str]:
    """The codes that fit, in the order of the colours. They are found as they are asked for."""
    batches = _RULES.answers("list", options, source=_source(clues), limit=limit)
    return (code for batch in batches for code in json.loads(batch.json))


def sample(
    clues: Clues, count: int, *, seed: int | None = None, **options: Unpack[Options]
) -> builtins.list[str]:
    """Codes that are each drawn uniformly from those that fit."""
    drawn = _RULES.answer(
        "sample", options, source=_source(clues), count=count, seed=any_seed(seed)
    )
    return builtins.list(json.loads(drawn.json)["codes"])


def score(secret: Code, guess: Code, **options: Unpack[Options]) -> Score:
    """The black and white pegs that a guess earns."""
    return Score(_RULES.answer("score", options, secret=_code(secret), guess=_code(guess)))


def hint(
    clues: Clues = (), *, tree: Text | None = None, seed: int | None = None, **terms: Unpack[Terms]
) -> Hint:
    """The next guess, by a `strategy` or from a `tree` that `evaluate` made."""
    options, how = _split(terms)
    how |= {"source": _source(clues), "tree": tree, "seed": any_seed(seed)}
    return Hint(_RULES.answer("hint", options, **how))


def break_code(secret: Code, *, seed: int | None = None, **terms: Unpack[Terms]) -> Broken:
    """Plays a whole game against the secret."""
    options, how = _split(terms)
    return Broken(_RULES.answer("break", options, secret=_code(secret), seed=any_seed(seed), **how))


def evaluate(*, tree: bool = False, **terms: Unpack[Terms]) -> Record:
    """Plays a strategy against every secret."""
    options, how = _split(terms)
    answer, *trees = _RULES.answers("evaluate", options, with_tree=tree, **how)
    record = Record(answer)
    record.tree = json.loads(trees[0].json) if trees else None
    return record


def generate(
    *,
    count: int = 1,
    seed: int | None = None,
    clues: int | None = None,
    unique: bool = False,
    no_count: bool = False,
    **options: Unpack[Options],
) -> builtins.list[Generated]:
    """Random games with true answers. With `unique`, one code fits each.

    On a big board the count of the codes that fit can be out of reach; `no_count` leaves it out.
    """
    seed, wanted = any_seed(seed), {"clues": clues, "unique": unique, "no_count": no_count}
    answers = _RULES.answers("generate", options, None, count=count, seed=seed, **wanted)
    games = [Generated(answer) for answer in answers]
    for game in games:
        game.seed = seed
    return games


def draw(
    clues: Clues,
    *,
    solve: bool = False,
    strip: bool = False,
    title: str | None = None,
    **options: Unpack[Options],
) -> Drawing:
    """The game as SVG; with `solve` it unfolds row by row, and with `strip` frame by frame."""
    view = {"solve": solve, "strip": strip, "title": title}
    return Drawing(_RULES.answer("draw", options, None, source=_source(clues), **view))
