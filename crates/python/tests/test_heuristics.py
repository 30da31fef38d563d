import math
import os
import signal
import threading
import time

import pytest

import puzzle_toolkit as pt

BOARD = "4 1 3/7 0 6/5 2 8"
FAR = "8 6 7/2 5 4/3 0 1"


def manhattan(position):
    rows = enumerate(position.board)
    tiles = ((tile - 1, r, c) for r, row in rows for c, tile in enumerate(row) if tile)
    return sum(abs(home // 3 - r) + abs(home % 3 - c) for home, r, c in tiles)


@pytest.mark.parametrize("search", ["astar", "idastar", "greedy"])
def test_a_function_does_the_work_of_the_named_heuristic(search):
    own = pt.fifteen.solve(FAR, search=search, heuristic=manhattan, stats=True)
    named = pt.fifteen.solve(FAR, search=search, heuristic="manhattan", stats=True)
    assert (own.moves, own.expanded, own.generated) == (
        named.moves,
        named.expanded,
        named.generated,
    )
    assert not own.optimal


@pytest.mark.parametrize("search", ["astar", "idastar"])
@pytest.mark.parametrize(
    ("module", "board", "rules"),
    [
        (pt.fifteen, "_ A/B A/_ C", {"goal": "A A/B C/_ _"}),
        (pt.blocks, "Ab./cd./...\n\ngoal\n.../.../..A", {}),
        (pt.blocks, "Ab./c../...\n\ngoal\n.../.../..A", {"metric": "slides"}),
        (pt.permutation, "_ 1 2/4 # 3/6 7 5", {"goal": "1 2 3/4 # 5/6 7 _"}),
    ],
)
def test_every_family_takes_a_function(module, board, rules, search):
    found = module.solve(board, search=search, heuristic=lambda position: 0, **rules)
    assert found.length == module.solve(board, **rules).length
    assert module.verify(board, found, **rules) and not found.optimal


def test_blocks_of_one_shape_are_searched_as_one():
    found = pt.blocks.solve(config="dads", heuristic=lambda position: 0, stats=True)
    assert found.length == 59 and pt.blocks.verify(moves=found, config="dads")
    assert found.expanded <= pt.blocks.census(config="dads").reachable


def test_an_unsolvable_board_is_not_searched():
    assert not pt.fifteen.solve("2 1 3/4 5 6/7 8 0", search="idastar", heuristic=lambda _: 1 / 0)


def test_a_comparison_mixes_names_and_functions():
    heuristics = [manhattan, "manhattan", lambda it: 9 * manhattan(it), lambda it: 0.5]
    rows = pt.fifteen.compare([BOARD], search="astar", heuristic=heuristics).rows
    assert [it["heuristic"] for it in rows] == [
        "manhattan 2",
        "manhattan",
        "<lambda>",
        "<lambda> 2",
    ]
    assert rows[0]["expanded"] == rows[1]["expanded"]
    (row,) = pt.fifteen.compare([FAR], search="astar", heuristic=heuristics[2]).rows
    assert row["moves"] > row["length"] == 31


def test_the_function_runs_on_the_callers_thread_and_may_call_the_engine():
    def exact(position):
        assert threading.current_thread() is threading.main_thread()
        return pt.fifteen.solve(position).length

    found = pt.fifteen.solve(BOARD, heuristic=exact, stats=True)
    assert found.expanded == found.length


@pytest.mark.parametrize("search", ["astar", "idastar", "greedy"])
def test_an_exception_comes_through_and_ends_the_search(search):
    calls = []

    def faulty(position):
        calls.append(position)
        return {}[len(calls)] if len(calls) == 5 else 0

    with pytest.raises(KeyError, match="5"):
        pt.fifteen.solve(FAR, search=search, heuristic=faulty)
    assert len(calls) == 5
    with pytest.raises(ZeroDivisionError):
        pt.fifteen.compare([FAR], search=search, heuristic=lambda _: 1 / 0)
    with pytest.raises(RuntimeError, match="StopIteration"):
        list(pt.fifteen.solve_all([FAR], search=search, heuristic=lambda _: next(iter(()))))


def test_ctrl_c_reaches_a_function_that_is_stuck():
    def stuck(position):
        threading.Timer(0.01, os.kill, (os.getpid(), signal.SIGINT)).start()
        time.sleep(600)

    with pytest.raises(KeyboardInterrupt):
        pt.fifteen.solve(FAR, heuristic=stuck)


def test_a_bad_estimate_is_refused():
    for estimate in -1, 10_001, math.nan:
        with pytest.raises(pt.InputError, match="from 0 to 10000"):
            pt.fifteen.solve(BOARD, heuristic=lambda _, it=estimate: it)
    with pytest.raises(TypeError, match="gave None"):
        pt.fifteen.solve(BOARD, heuristic=lambda _: None)
    with pytest.raises(pt.InputError, match="takes no heuristic"):
        pt.fifteen.solve(BOARD, search="bfs", heuristic=manhattan)
    with pytest.raises(pt.InputError, match="method"):
        pt.fifteen.solve(BOARD, method="optimal", heuristic=manhattan)
    with pytest.raises(pt.LimitError):
        pt.fifteen.solve(FAR, heuristic=manhattan, time_limit=0)
    assert pt.fifteen.solve("1 2/0 3", heuristic=lambda _: math.inf).moves == [3]
