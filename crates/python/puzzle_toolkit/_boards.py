"""Boards of labels or numbers, as the text that the engine reads."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable

from ._jobs import plain
from ._sliding import Generated
from ._types import Rows, Text

BoardLike = Text | Rows | Generated
Boards = Text | Iterable[BoardLike]


def source(board: BoardLike) -> Text:
    if isinstance(board, str | os.PathLike):
        return board
    rows = plain(board.board if isinstance(board, Generated) else board)
    if not isinstance(rows, list):
        raise TypeError(f"a board is text, a Path, a list or an array, not {type(board).__name__}")
    # A row on each line, so that an error's line is its row.
    return json.dumps(rows, ensure_ascii=False).replace("], [", "],\n[")


def sources(boards: Boards) -> Text:
    if isinstance(boards, str | os.PathLike):
        return boards
    texts = (source(board) for board in boards)
    return "\n\n".join(text if isinstance(text, str) else _no_path() for text in texts)


def _no_path() -> str:
    raise TypeError("give one Path, or several boards")
