"""Results as objects."""

from __future__ import annotations

import decimal
import functools
import json
import reprlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from ._errors import InputError

if TYPE_CHECKING:
    import os

    from ._engine import Answer


def _with_counts(keys: dict[str, Any]) -> object:
    """The engine marks each count as `{"decimal": "123"}`."""
    # `int` alone refuses a string of over 4,300 digits.
    return int(decimal.Decimal(keys["decimal"])) if keys.keys() == {"decimal"} else keys


_DECODER = json.JSONDecoder(object_hook=_with_counts)


class _Brief(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        return str(x) if x.bit_length() < 400 else f"{decimal.Decimal(x):.6e}"


_BRIEF = _Brief()
_BRIEF.maxlist, _BRIEF.maxstring = 12, 100


class Result(Mapping[str, Any]):
    """The command's JSON keys, as attributes and as a mapping. `str` gives the command's text."""

    _answer: Answer | None = None

    def __init__(self, answer: Answer) -> None:
        self.__dict__ = answer.data()
        self._answer = answer

    @functools.cached_property
    def notes(self) -> list[str]:
        """What the command would add on standard error."""
        return self._answer.notes if self._answer else []

    @functools.cached_property
    def _json(self) -> str:
        return cast("Answer", self._answer).json

    @functools.cached_property
    def _text(self) -> str:
        return cast("Answer", self._answer).text

    def to_dict(self) -> dict[str, Any]:
        """The command's JSON, with counts as `int`s."""
        keys: dict[str, Any] = _DECODER.raw_decode(self._json)[0]
        return keys

    @functools.cached_property
    def _keys(self) -> dict[str, Any]:
        return self.to_dict()

    def __getitem__(self, key: str) -> Any:  # noqa: ANN401
        return self._keys[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        keys = ", ".join(f"{key}={_BRIEF.repr(value)}" for key, value in self.to_dict().items())
        return f"{type(self).__name__}({keys})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Result) and type(other) is type(self) and other._json == self._json

    def __hash__(self) -> int:
        return hash(self._json)

    def __getstate__(self) -> dict[str, Any]:
        # A copy in another process keeps the data, and loses the picture.
        kept = {"_json": self._json, "_text": self._text, "notes": self.notes, "_answer": None}
        return vars(self) | kept

    def _repr_svg_(self) -> str | None:
        try:
            return self._answer.svg() if self._answer else None
        except InputError:
            # It is too large to draw, so a notebook shows the text.
            return None


class Drawing(Result):
    """A picture, which a notebook shows."""

    svg: str

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the SVG file."""
        Path(path).write_text(self.svg, encoding="utf-8")

    def _repr_svg_(self) -> str:
        return self.svg


class Preset(Result):
    """A config that is built in."""

    name: str
    puzzle: str
    title: str | None
