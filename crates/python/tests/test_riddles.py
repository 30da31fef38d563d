"""Worked solutions, levels and sheets."""

import subprocess
import sys
from pathlib import Path
from typing import Literal

import pytest

import puzzle_toolkit as pt
from puzzle_toolkit import mastermind

LOCK = [("682", 1, 0), ("614", 0, 1), ("206", 0, 2), ("738", 0, 0), ("780", 0, 1)]


def test_deduce_gives_steps_and_facts() -> None:
    riddle = mastermind.deduce(LOCK, config="lock")
    assert (riddle.code, riddle.level, riddle.repairs) == ("042", "easy", None)
    assert (riddle.steps[0]["clues"], riddle.steps[0]["counts"]["7"]) == ([4], [0, 0])
    assert riddle.steps[-1]["places"] == [["0"], ["4"], ["2"]]
    assert str(riddle).startswith("1. " + riddle.steps[0]["text"])


def test_deduce_without_one_code() -> None:
    assert mastermind.deduce(LOCK[:2], config="lock").level is None
    clash = mastermind.deduce([*LOCK, ("042", 0, 0)], config="lock")
    assert clash.code is None and clash.repairs


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_generate_at_a_level(level: Literal["easy", "medium", "hard"]) -> None:
    for riddle in mastermind.generate(config="classic", unique=True, level=level, count=3, seed=1):
        deduced = mastermind.deduce(riddle, config="classic")
        assert (deduced.code, deduced.level) == (riddle.secret, level)


def test_the_sheet_is_the_commands(tmp_path: Path) -> None:
    sheet = mastermind.sheet(config="lock", count=3, title="Week")
    sheet.save(tmp_path / "sheet.html")
    words = f"mastermind sheet --config lock --count 3 --title Week --seed {sheet.seed}".split()
    printed = subprocess.check_output([Path(sys.executable).with_name("toolkit"), *words])
    assert (tmp_path / "sheet.html").read_text(encoding="utf-8") == printed.decode()


def test_bad_requests_are_refused() -> None:
    with pytest.raises(pt.InputError, match="possible codes"):
        mastermind.deduce([], colours=10, length=7)
    with pytest.raises(pt.InputError, match="no hard riddle"):
        mastermind.sheet(colours=9, length=1, level="hard")
    with pytest.raises(pt.InputError, match="tough"):
        mastermind.generate(level="tough")  # type: ignore[arg-type]
