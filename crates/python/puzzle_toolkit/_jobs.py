"""From keyword arguments to a job of the engine."""

from __future__ import annotations

import functools
import inspect
import json
import os
import secrets
import traceback
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, cast

from . import _engine, _options
from ._errors import InputError, Note
from ._heuristics import Given
from ._types import Text


@dataclass(frozen=True)
class _Request:
    """The engine's `Request`."""

    verb: str
    keywords: str
    source: Text | None
    many: bool
    second: Text | None
    progress: object
    heuristics: Sequence[Given]


# A preset wins over a file of its name, and no config at all is a preset too.
_PRESETS = {None, *(preset.data()["name"] for preset in _engine.presets())}


@functools.lru_cache(maxsize=8)
def _cached_rules(puzzle: str, keywords: str, _stamp: object) -> _engine.Rules:
    return _engine.Rules(puzzle, keywords)


def _stamp(config: object) -> object:
    """What changes when a config's file does."""
    if not isinstance(config, str | os.PathLike) or not os.path.exists(config):
        return None
    status = os.stat(config)
    return status.st_ino, status.st_mtime_ns, status.st_size


class Puzzle:
    """Starts the jobs of one puzzle. `_options` has the keywords of each of its functions."""

    def __init__(self, name: str) -> None:
        self.name = name

    @functools.cache  # noqa: B019
    def _keywords(self, group: str) -> frozenset[str]:
        keys: frozenset[str] = getattr(_options, self.name.title() + group).__optional_keys__
        return keys

    def check(self, group: str, options: Mapping[str, Any]) -> None:
        """Raises unless `options` are among the keywords of the `group`, such as `Solve`."""
        for name in options.keys() - self._keywords(group):
            raise TypeError(f"got an unexpected keyword argument {name!r}")

    def rule_options(self, options: Mapping[str, Any]) -> dict[str, Any]:
        """Those of `options` that state the rules."""
        names = self._keywords("Rules") - _options.Limits.__optional_keys__
        return {name: plain(value) for name, value in options.items() if name in names}

    def with_rules(self, rules: Mapping[str, Any], options: Mapping[str, Any]) -> dict[str, Any]:
        """Adds the `rules` that a board or a game came with. A `config` replaces them all."""
        if options.get("config") is not None:
            return dict(options)
        return {**options, **{name: it for name, it in rules.items() if options.get(name) is None}}

    def rules(self, options: Mapping[str, Any]) -> _engine.Rules:
        """The latest few are cached, and with them the tables that they have built."""
        rules = self.rule_options(options)
        return _cached_rules(self.name, _as_json(rules), _stamp(options.get("config")))

    def checked_rules(self, options: Mapping[str, Any]) -> _engine.Rules:
        """Like `rules`, for functions that take microseconds. `options` must be rules or limits."""
        try:
            if options.get("config") in _PRESETS:
                return self._rules_without_files(**options)
        except TypeError:
            # A list or a dict cannot be a key of the cache.
            pass
        self.check("Rules", options)
        return self.rules(options)

    @functools.lru_cache(maxsize=8, typed=True)  # noqa: B019
    def _rules_without_files(self, **options: object) -> _engine.Rules:
        self.check("Rules", options)
        return self.rules(options)

    def answers(
        self,
        verb: str,
        group: str,
        options: Mapping[str, Any],
        source: Text | None = None,
        second: Text | None = None,
        many: bool = False,
        heuristics: Sequence[Given] = (),
        **more: object,
    ) -> Iterator[Any]:
        """Checks the rules now, and begins the work when the first answer is asked for.

        `more` are options that the caller's function sets itself.
        """
        self.check(group, options)
        rules, keywords = self.rules(options), {**options, **more}
        progress = keywords.pop("progress", None)
        request = _Request(verb, _as_json(keywords), source, many, second, progress, heuristics)
        return _follow(lambda: rules.start(request), source)

    def answer(
        self,
        verb: str,
        group: str,
        options: Mapping[str, Any],
        source: Text | None = None,
        second: Text | None = None,
        **more: object,
    ) -> _engine.Answer:
        (answer,) = self.answers(verb, group, options, source, second, False, (), **more)
        return cast("_engine.Answer", answer)


def _follow(start: Callable[[], _engine.Job], source: Text | None) -> Iterator[Any]:
    job = start()
    try:
        for item in job:
            if isinstance(item, str):
                warnings.warn(item, Note, stacklevel=_levels_to_caller())
            else:
                yield item
    except InputError as error:
        if isinstance(source, str) and os.path.isfile(source):
            advice = f"a str is the text itself; to read the file, give pathlib.Path({source!r})"
            raise InputError(f"{error}\nhelp: {advice}", error.cause, error.line) from None
        raise
    finally:
        job.close()


def _levels_to_caller() -> int:
    """The `stacklevel` of the first frame outside this package."""
    frames = traceback.walk_stack(inspect.currentframe())
    is_outside = (frame.f_globals.get("__package__") != __package__ for frame, _ in frames)
    return next((level for level, found in enumerate(is_outside) if found), 1)


def any_seed(seed: int | None) -> int:
    return secrets.randbelow(10**12) if seed is None else seed


def plain(value: Any) -> Any:  # noqa: ANN401
    """NumPy's arrays and numbers as Python's own."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return [plain(item) for item in value] if isinstance(value, list | tuple) else value


def grid(goal: object) -> Any:  # noqa: ANN401
    """Rows as one line of text. Anything else stays as it is."""
    rows = plain(getattr(goal, "board", goal))
    if not isinstance(rows, list):
        return goal
    return "/".join(" ".join(map(str, row)) if isinstance(row, list) else str(row) for row in rows)


def _toml(value: object) -> str:
    value = plain(value)
    if isinstance(value, Mapping):
        return (
            "{" + ", ".join(f"{_toml(str(key))} = {_toml(it)}" for key, it in value.items()) + "}"
        )
    if isinstance(value, list):
        return "[" + ", ".join(map(_toml, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def _config(config: Any) -> object:  # noqa: ANN401
    """A `dict` becomes the text of a config, which the engine tells by its line breaks."""
    if not isinstance(config, Mapping):
        return os.fspath(config)
    values = {key: grid(it) if key in ("goal", "start") else it for key, it in config.items()}
    return "".join(f"{_toml(key)} = {_toml(it)}\n" for key, it in values.items() if it is not None)


def _colours(colours: object) -> object:
    if isinstance(colours, list):
        return ",".join(map(str, colours))
    return str(colours) if isinstance(colours, int) else colours


def _size(size: object) -> object:
    return "x".join(map(str, size)) if isinstance(size, list) else str(size)


# The engine takes each of these as one word, as the command does.
_SPELLINGS: dict[str, Callable[[Any], object]] = {
    "config": _config,
    "goal": grid,
    "colours": _colours,
    "size": _size,
    "memory_limit": str,
}


def _as_json(options: Mapping[str, Any]) -> str:
    """`None` stands for the default, so it is left out."""
    given = ((name, plain(value)) for name, value in options.items() if value is not None)
    spelled = {name: _SPELLINGS[name](it) if name in _SPELLINGS else it for name, it in given}
    return json.dumps(spelled, sort_keys=True)


def names(given: Any) -> Any:  # noqa: ANN401
    """For an option that takes several names: one, a list, or text with commas."""
    return given.split(",") if isinstance(given, str) else [given] if callable(given) else given
