"""The types of arguments that several modules share."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypedDict

from ._engine import Position

Text = str | os.PathLike[str]
"""Text itself, or the `Path` of a file of it."""


class Array(Protocol):
    """A NumPy array."""

    def tolist(self) -> Any: ...  # noqa: ANN401


Rows = Sequence[Sequence[int | str]] | Array


Heuristic = Callable[[Position], float]
"""An estimate of the moves from a position to the goal."""


class Limits(TypedDict, total=False):
    """What every job takes."""

    time_limit: float | None
    """In seconds."""
    memory_limit: int | str | None
    """In bytes, or such as `"512M"`. The default is half of the machine's."""
    threads: int | None
    progress: Callable[[str, int, int | None], object] | None
    """Is called with the stage, the work done and the total work, up to 20 times per second."""
