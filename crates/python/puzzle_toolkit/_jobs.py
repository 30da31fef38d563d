"""From keyword arguments to a job of the engine."""

from __future__ import annotations

import functools
import os
import secrets
import warnings
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypedDict, TypeVar

from . import _engine
from ._errors import Note

Text = str | os.PathLike[str]
"""Text itself, or the `Path` of a file of it."""


class Limits(TypedDict, total=False):
    """What every job takes."""

    time_limit: float | None
    """In seconds."""
    memory_limit: int | str | None
    """In bytes, or such as `"512M"`. The default is half of the machine's."""
    threads: int | None
    progress: Callable[[str, int, int | None], object] | None
    """Is told the stage, the work done and the work in all, up to 20 times a second."""


_Rules = TypeVar("_Rules", _engine.Mastermind, _engine.Tiles, _engine.Blocks)


@functools.lru_cache(maxsize=8)
def _kept(
    kind: Callable[[dict[str, Any]], object], settings: tuple[tuple[str, Any], ...], _stamp: object
) -> object:
    return kind(dict(settings))


def _stamp(config: Text | None) -> object:
    """What changes when a config's file does."""
    if config is None or not os.path.exists(config):
        return None
    status = os.stat(config)
    return status.st_ino, status.st_mtime_ns, status.st_size


@dataclass(frozen=True)
class Family(Generic[_Rules]):
    """A puzzle, with the keyword arguments that state its rules and those that limit work."""

    kind: type[_Rules]
    keywords: frozenset[str]

    def rules(self, options: Mapping[str, Any], **settings: object) -> _Rules:
        """The latest few are kept, and with them the tables that they have built."""
        for name, value in options.items():
            if name not in self.keywords:
                raise TypeError(f"got an unexpected keyword argument {name!r}")
            if name not in Limits.__optional_keys__:
                settings[name] = _SPELLINGS.get(name, lambda same: same)(value)
        given = tuple(sorted(item for item in settings.items() if item[1] is not None))
        make: Callable[[dict[str, Any]], object] = self.kind
        rules = _kept(make, given, _stamp(options.get("config")))
        assert isinstance(rules, self.kind)
        return rules

    def answers(
        self,
        verb: str,
        options: Mapping[str, Any],
        settings: Mapping[str, object] | None = None,
        **request: object,
    ) -> Iterator[_engine.Answer]:
        """Checks the arguments now, and begins the work when the first answer is asked for."""
        rules = self.rules(options, **(settings or {}))
        request |= {name: options.get(name) for name in Limits.__optional_keys__}
        if request["memory_limit"] is not None:
            request["memory_limit"] = str(request["memory_limit"])
        return _follow(lambda: rules.start(verb, request))

    def answer(
        self,
        verb: str,
        options: Mapping[str, Any],
        settings: Mapping[str, object] | None = None,
        **request: object,
    ) -> _engine.Answer:
        (answer,) = self.answers(verb, options, settings, **request)
        return answer


def _follow(start: Callable[[], _engine.Job]) -> Iterator[_engine.Answer]:
    job = start()
    try:
        for item in job:
            if isinstance(item, str):
                warnings.warn(item, Note, stacklevel=4)
            else:
                yield item
    finally:
        job.close()


def any_seed(seed: int | None) -> int:
    return secrets.randbelow(10**12) if seed is None else seed


def plain(value: Any) -> Any:  # noqa: ANN401
    """NumPy's arrays and numbers as Python's own."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return [plain(item) for item in value] if isinstance(value, list | tuple) else value


def grid(goal: object) -> object:
    """Rows as one line of text. Anything else stays as it is."""
    rows = plain(goal)
    if not isinstance(rows, list):
        return goal
    return "/".join(" ".join(map(str, row)) if isinstance(row, list) else str(row) for row in rows)


def _colours(colours: object) -> object:
    if isinstance(colours, list | tuple):
        return ",".join(map(str, colours))
    return str(colours) if isinstance(colours, int) else colours


def _size(size: object) -> object:
    return "x".join(map(str, size)) if isinstance(size, list | tuple) else size


# The command has each of these as one word.
_SPELLINGS: dict[str, Callable[[object], object]] = {
    "goal": grid,
    "colours": _colours,
    "size": _size,
}
