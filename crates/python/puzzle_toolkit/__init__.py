"""Count, solve, generate and draw Mastermind, sliding tiles and blocks, and puzzles of your own.

Keyword arguments have the names of the `toolkit` command's flags, and results have its JSON keys
as attributes.

>>> import puzzle_toolkit as pt
>>> pt.fifteen.solve("8 6 7/2 5 4/3 0 1").length
31
"""

from . import _engine, blocks, fifteen, mastermind, permutation
from ._engine import Position
from ._errors import Error, InputError, LimitError, Note
from ._results import Drawing, Preset, Result
from ._sliding import Board, Census, Generated, Shortest, Solution, Verdict, Verified

__version__: str = _engine.VERSION
__all__ = [
    "Board",
    "Census",
    "Drawing",
    "Error",
    "Generated",
    "InputError",
    "LimitError",
    "Note",
    "Position",
    "Preset",
    "Result",
    "Shortest",
    "Solution",
    "Verdict",
    "Verified",
    "blocks",
    "fifteen",
    "mastermind",
    "permutation",
    "presets",
]


def presets() -> list[Preset]:
    """The configs that are built in. `config` takes their names."""
    return [Preset(answer) for answer in _engine.presets()]
