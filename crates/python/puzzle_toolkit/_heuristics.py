"""The keyword `heuristic`, which takes functions as well as names."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ._types import Heuristic


@dataclass(frozen=True)
class Given:
    """The engine's `Given`: one of its own by name, or else a function."""

    name: str
    function: Heuristic | None = None


def given(heuristics: Sequence[str | Heuristic]) -> list[Given]:
    """Each function gets a name that nothing else has, for the rows of a comparison."""
    taken, found = {it for it in heuristics if isinstance(it, str)}, []
    for heuristic in heuristics:
        if isinstance(heuristic, str):
            found.append(Given(heuristic))
            continue
        if not callable(heuristic):
            raise TypeError(f"a heuristic is a name or a function, not {type(heuristic).__name__}")
        name = base = str(getattr(heuristic, "__name__", type(heuristic).__name__))
        number = 1
        while name in taken:
            number += 1
            name = f"{base} {number}"
        taken.add(name)
        found.append(Given(name, heuristic))
    return found
