import pytest

import puzzle_toolkit as pt

THREE = {"puzzle": "permutation", "goal": "1 2 3", "moves": {"S": "(1 2 3)"}}


def test_a_config_may_be_a_dict():
    assert pt.permutation.solve("3 1 2", config=THREE).moves == ["S'"]
    assert pt.permutation.solve([3, 1, 2], config={**THREE, "inverses": False}).moves == ["S", "S"]
    assert not pt.permutation.solvable("2 1 3", config=THREE)
    line = {"puzzle": "permutation", "goal": [["ā", "🙂", "_"]], "slides": [[1, 2], [2, 3]]}
    assert pt.permutation.solve("_ ā 🙂", config=line).moves == ["ā", "🙂"]
    assert pt.mastermind.count("0", config={"puzzle": "mastermind", "length": 2, "colours": 3}) == 9


def test_a_fault_in_a_dict_is_named():
    with pytest.raises(pt.InputError, match="there is no cell 4"):
        pt.permutation.count(config={**THREE, "moves": {"S": "(1 4)"}})


def test_counts_are_integers():
    ring = pt.permutation.count(goal="1 2 3/4 # 5/6 7 _")
    assert (ring.reachable, ring.classes) == (56, 720)
    cube = pt.permutation.count(config="pocket-cube")
    assert (cube.reachable, cube.classes) == (3674160, None)


def test_generated_boards_are_solved_and_verified():
    for made in pt.permutation.generate(config="pocket-cube", distance=6, count=3, seed=1):
        solution = pt.permutation.solve(made, config="pocket-cube")
        assert (solution.length, solution.optimal) == (6, True)
        assert pt.permutation.verify(made, solution, config="pocket-cube")
