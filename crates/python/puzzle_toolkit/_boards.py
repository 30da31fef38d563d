"""Boards in any form, as the text that the engine reads."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable
from typing import cast

from ._engine import Position
from ._jobs import plain
from ._sliding import Generated
from ._types import Rows, Text

BoardLike = Text | Rows | Generated | Position
Boards = Text | Iterable[BoardLike]

_AS_JSON = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


def source(board: BoardLike) -> Text:
    if isinstance(board, Position):
        return board._source
    if isinstance(board, str | os.PathLike):
        return board
    rows = board.board if isinstance(board, Generated) else plain(board)
    if not isinstance(rows, list):
        raise TypeError(f"a board is text, a Path, a list or an array, not {type(board).__name__}")
    # A row on each line, so that an error's line is its row.
    return _AS_JSON(rows).replace("], [", "],\n[")


def sources(boards: list[BoardLike]) -> list[Text]:
    if all(type(board) is Generated for board in boards):
        # One call for them all takes a third of the time.
        grids = [board.board for board in cast("list[Generated]", boards)]
        text = _AS_JSON(grids)[1:-1]
        if '"' not in text and all(len(rows) > 1 and len(rows[0]) > 2 for rows in grids):
            # The engine reads bare grids of numbers ten times as fast.
            return [text[2:-2].replace("]], [[", "\n\n").replace("], [", "\n").replace(",", "")]
        return [text.replace("]], [[", "]]\n\n[[").replace("], [", "],\n[")]
    texts = map(source, boards)
    return ["\n\n".join(text if isinstance(text, str) else _no_path() for text in texts)]


def _no_path() -> str:
    raise TypeError("give one Path, or several boards")
