"""The package gives what the command gives, in Python's own forms."""

import json
import pickle
import runpy
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy
import pytest

import puzzle_toolkit as pt

ROOT = Path(__file__).parents[3]
GAME, BOARD = "ZPMD 2 1", "4 1 3/7 0 5/8 2 6"


def command(words, *more, text=""):
    toolkit = Path(sys.executable).with_name("toolkit")
    arguments = [toolkit, *words.split(), *more, "--json"]
    output = subprocess.run(arguments, input=text, capture_output=True, text=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def in_words(value):
    if isinstance(value, dict):
        return {key: in_words(item) for key, item in value.items()}
    return [in_words(item) for item in value] if isinstance(value, list) else str(value)


@pytest.mark.parametrize(
    ("call", "words", "text"),
    [
        (
            lambda: pt.mastermind.generate(count=3, seed=1),
            "mastermind generate --count 3 --seed 1",
            "",
        ),
        (
            lambda: [pt.mastermind.hint(GAME, strategy="entropy")],
            "mastermind hint --strategy entropy",
            GAME,
        ),
        (lambda: [pt.mastermind.estimate(GAME)], "mastermind count --estimate", GAME),
        (lambda: [pt.mastermind.explain(GAME)], "mastermind count --explain", GAME),
        (lambda: [pt.mastermind.evaluate(length=3)], "mastermind evaluate --length 3", ""),
        (lambda: [pt.mastermind.break_code("MZBB")], "mastermind break MZBB", ""),
        (lambda: [pt.mastermind.score("MBZB", "BBZD")], "mastermind score MBZB BBZD", ""),
        (lambda: [pt.mastermind.draw(GAME, solve=True)], "mastermind draw --solve", GAME),
        (lambda: pt.fifteen.generate(count=5, seed=1), "fifteen generate --count 5 --seed 1", ""),
        (
            lambda: [pt.fifteen.solve(BOARD, notation="blank")],
            "fifteen solve --notation blank",
            BOARD,
        ),
        (lambda: [pt.fifteen.explain("2 1/3 0")], "fifteen solvable --explain", "2 1/3 0"),
        (lambda: [pt.fifteen.verify(BOARD, [2, 1])], "fifteen verify --moves 2,1", BOARD),
        (lambda: [pt.fifteen.count_shortest(BOARD)], "fifteen solve --count-shortest", BOARD),
        (lambda: [pt.fifteen.census(size=(2, 3))], "fifteen census --size 2x3", ""),
        (
            lambda: [pt.blocks.solve(config="dads", metric="steps")],
            "blocks solve --config dads --metric steps",
            "",
        ),
        (lambda: [pt.blocks.census(["Xa", ".."])], "blocks census --board Xa/..", ""),
        (
            lambda: pt.blocks.generate(config="dads", distance=9, seed=2),
            "blocks generate --config dads --distance 9 --seed 2",
            "",
        ),
        (pt.presets, "config list", ""),
    ],
)
def test_a_result_is_the_json_of_the_command(call, words, text):
    results, printed = call(), command(words, text=text)
    assert printed and in_words([result.to_dict() for result in results]) == in_words(printed)
    for result in results:
        assert all(getattr(result, key) == value for key, value in result.to_dict().items())
        assert pickle.loads(pickle.dumps(result)) == result
        declared = {
            key for kind in type(result).__mro__ for key in vars(kind).get("__annotations__", ())
        }
        assert declared >= set(result.to_dict())


def test_counts_are_ints_of_any_size():
    assert pt.mastermind.count([], colours=36, length=64) == 36**64
    assert pt.fifteen.census(size="2x2").depths == [1, 2, 2, 2, 2, 2, 1]
    line = pt.fifteen.census(size="1x2000")
    assert line.classes > 10**5000 and "classes=1.658" in repr(line)
    repair = pt.mastermind.explain([("MMMM", 4, 0), ("MMMZ", 2, 0)]).repairs[0]
    assert repair == {"clue": repair["clue"], "black": 3, "white": 0, "count": repair["count"] + 0}


def test_every_form_of_input_reads_alike(tmp_path):
    (tmp_path / "game.txt").write_text(GAME)
    games = [GAME, tmp_path / "game.txt", [("ZPMD", 2, 1)], [(list("ZPMD"), numpy.int8(2), 1)]]
    assert {pt.mastermind.count(game) for game in games} == {len(list(pt.mastermind.list(GAME)))}
    assert (
        pt.mastermind.count([(["red", "teal"], 1)], colours=["red", "teal"], black_only=True) == 2
    )
    rows = [[4, 1, 3], [7, 0, 5], [8, 2, 6]]
    boards = [BOARD, rows, tuple(map(tuple, rows)), numpy.array(rows), sum(rows, [])]
    assert {pt.fifteen.solve(board).length for board in boards} == {8}
    assert all(pt.fifteen.solvable(board) is True for board in boards)
    assert pt.fifteen.solvable([["A", "_"], ["B", "A"]], goal=[["B", "A"], ["A", "_"]])
    assert pt.blocks.solve([["X", "a"], [".", "."]], goal=["..", ".X"]).moves == ["X:DR"]
    (card,) = pt.blocks.generate(config="rush-hour", distance=6, seed=1)
    assert pt.blocks.verify(card, pt.blocks.solve(card)).length == 6


@pytest.mark.parametrize(
    "rules", [{"size": "3x4"}, {"size": "1x3"}, {"size": "3x3", "goal": "spiral"}]
)
def test_lists_and_arrays_are_decided_as_text_is(rules):
    made = pt.fifteen.generate(count=60, any=True, seed=4, **rules)
    expected = [pt.fifteen.solvable(str(board), **rules) for board in made]
    assert set(expected) == {True, False}
    assert [pt.fifteen.solvable(board.board, **rules) for board in made] == expected
    assert list(pt.fifteen.solvable_all(made, **rules)) == expected
    assert [bool(solution) for solution in pt.fifteen.solve_all(made[:5], **rules)] == expected[:5]
    for kind in (numpy.uint8, numpy.int64):
        array = numpy.asfortranarray([board.board for board in made], dtype=kind)
        assert pt.fifteen.solvable(array, **rules).tolist() == expected


def test_a_tree_and_a_sample_are_the_commands():
    record = pt.mastermind.evaluate(length=3, tree=True)
    assert pt.mastermind.hint(length=3, tree=record.tree).guess == record.first
    (printed,) = command("mastermind count --sample 4 --seed 9", text=GAME)
    assert pt.mastermind.sample(GAME, 4, seed=9) == printed["codes"]
    (game,) = pt.mastermind.generate(unique=True)
    assert list(pt.mastermind.list(game)) == [game.secret]
    assert pt.mastermind.generate(unique=True, seed=game.seed) == [game]


def test_boards_games_and_solutions_draw_themselves():
    (board,) = pt.fifteen.generate(size="3x3", seed=1)
    games = [*pt.mastermind.generate(seed=1), pt.mastermind.break_code("MZBB")]
    for thing in [board, board.board, *games, pt.blocks.draw(config="dads")]:
        assert ElementTree.fromstring(thing._repr_svg_()).tag.endswith("svg")
    assert "animate" in pt.fifteen.solve(board)._repr_svg_()
    board.board[0].reverse()
    assert board.board._repr_svg_() is None


def test_a_config_is_read_again_when_it_changes(tmp_path):
    config = tmp_path / "mine.toml"
    for length in (2, 10):
        config.write_text(f"puzzle = 'mastermind'\ncolours = 'AB'\nlength = {length}")
        assert pt.mastermind.count([], config=config) == 2**length


def test_the_example_plots(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    runpy.run_path(str(ROOT / "examples" / "compare_heuristics.py"))
    assert "linear-conflict" in capsys.readouterr().out
    assert "linear-conflict" in (tmp_path / "heuristics.svg").read_text(encoding="utf-8")


def test_a_car_may_be_named() -> None:
    card = "..B.../..B.../xxB.../....../....../......"
    assert pt.blocks.solve(card, config="rush-hour", car="x").moves == ["B:DDD", "x:RRRR"]


def test_a_generated_board_keeps_its_rules():
    boards = pt.fifteen.generate(size="3x3", goal="spiral", count=3, seed=1)
    assert all(pt.fifteen.solvable(made) for made in boards)
    assert all(pt.fifteen.solvable_all(boards))
    assert pt.fifteen.verify(boards[0], pt.fifteen.solve(boards[0]))
    assert not pt.fifteen.solvable(boards[0], goal="standard")
    (made,) = pt.permutation.generate(config="pancakes", distance=4, seed=1)
    assert pt.permutation.solve(made).length == 4


def test_attributes_are_the_json():
    for result in [
        *pt.presets(),
        *pt.mastermind.generate(count=2, seed=1),
        pt.mastermind.explain([("A" * 30, 0, 0)], colours=11),
        pt.mastermind.hint("MMMM 4 0\nZZZZ 4 0"),
        pt.mastermind.deduce("ZPMD 2 1"),
        pt.mastermind.evaluate(length=2),
        pt.fifteen.solve(BOARD, stats=True, explain=True, method="rows"),
        pt.fifteen.verify(BOARD, [2, 1]),
        pt.fifteen.census(size="2x3"),
        pt.fifteen.compare(BOARD),
    ]:
        assert {key: getattr(result, key) for key in result} == result.to_dict()
