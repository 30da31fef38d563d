import collections
import copy
import heapq
import inspect
import pickle
import random

import numpy
import pandas
import pytest

import puzzle_toolkit as pt

THREE = {"puzzle": "permutation", "goal": "1 2 3", "moves": {"S": "(1 2 3)"}}
CARD = "..B.CC/..B.../XXB.../.DD..E/.....E/......"
TRAY = "AA.b/c..b/....\n\ngoal\n..../..../..AA"
DOOR = 'puzzle = "blocks"\nstart = "A.b/-../..."\ngoal = ".../.../A.."\ndoors = { "-" = "A" }\n'

# The module, a board and its rules. The last few have rules that only their text states.
CASES = [
    (pt.fifteen, "1 2 3/0 4 5", {}),
    (pt.fifteen, "2 0 3/1 5 4", {"goal": "spiral"}),
    (pt.fifteen, "0 1 2", {"size": "1x3"}),
    (pt.fifteen, [[1], [0], [2], [3], [4]], {}),
    (pt.fifteen, "_ A/B A/_ C", {"goal": "A A/B C/_ _"}),
    (pt.fifteen, "_ ā/🙂 oak", {"goal": "ā oak/🙂 _"}),
    (pt.blocks, CARD, {"config": "rush-hour"}),
    (pt.blocks, CARD, {"config": "rush-hour", "metric": "steps"}),
    (pt.permutation, "3 1 2", {"config": THREE}),
    (pt.permutation, "3 1 2", {"config": {**THREE, "inverses": False}}),
    (pt.permutation, "_ 1 2/4 # 3/6 7 5", {"goal": "1 2 3/4 # 5/6 7 _"}),
    (pt.fifteen, "Start\n1 0 2\n3 4 5\n\nGoal\n0 1 2\n3 4 5", {}),
    (pt.blocks, TRAY, {"metric": "slides"}),
    (pt.blocks, TRAY, {}),
    (pt.blocks, DOOR, {}),
    (
        pt.permutation,
        'puzzle = "permutation"\ngoal = "a b _"\nstart = "_ a b"\nslides = "grid"',
        {},
    ),
]
every_case = pytest.mark.parametrize(("module", "board", "rules"), CASES)


def distance(start):
    seen, queue = {start: 0}, collections.deque([start])
    while not (position := queue.popleft()).is_solved:
        for after in map(position.apply, position.moves()):
            if after not in seen:
                seen[after] = seen[position] + 1
                queue.append(after)
    return seen[position]


@every_case
def test_a_plain_search_over_positions_agrees_with_the_engine(module, board, rules):
    start, found = module.position(board, **rules), module.solve(board, **rules)
    assert distance(start) == found.length > 0
    for move in found.moves:
        assert not start.is_solved
        start = start.apply(move)
    assert start.is_solved


@every_case
def test_every_verb_takes_a_position_with_its_rules(module, board, rules):
    position, draw = module.position(board, **rules), random.Random(1)
    for _ in range(6):
        position = position.apply(draw.choice(position.moves()))
        found = module.solve(position)
        assert found.length == distance(position)
        assert module.solvable(position) and module.verify(position, found)
        assert module.verify(position).board == position.board
        for twin in module.position(position), pickle.loads(pickle.dumps(position)):
            assert twin == position and hash(twin) == hash(position)
            assert twin.moves() == position.moves()
    assert copy.deepcopy(position) == position
    assert module.count_shortest(position).length == found.length
    assert list(module.solve_all([position, position])) == [found, found]
    assert module.census(position).reachable > 1
    assert "<svg" in module.draw(position).svg and "<svg" in position._repr_svg_()


@every_case
def test_a_generated_board_keeps_the_rules_of_its_model(module, board, rules):
    boards = module.generate(board, count=2, seed=1, distance=1, **rules)
    boards = pickle.loads(pickle.dumps(boards))
    assert [found.length for found in module.solve_all(boards)] == [1, 1]
    assert distance(module.position(boards[0])) == 1


def test_a_generated_game_keeps_its_rules():
    (game,) = pt.mastermind.generate(config="classic", no_repeats=True, clues=2, seed=1)
    assert pt.mastermind.count(game) == game.count
    assert pt.mastermind.count(game, no_repeats=False) > game.count
    assert pt.mastermind.count(pt.mastermind.break_code("1234", colours="0-9")) == 1


def test_boards_with_different_rules_share_a_batch():
    goals = ["standard", "spiral", "spiral", "blank-first"]
    boards = [pt.fifteen.generate(size="3x3", goal=it, distance=4, seed=1)[0] for it in goals]
    assert [found.length for found in pt.fifteen.solve_all(boards, time_limit=60)] == [4] * 4
    assert pt.fifteen.compare(boards[1:3]).rows[0]["length"] == 4
    with pytest.raises(TypeError, match="different goals"):
        pt.fifteen.compare(boards)
    assert list(pt.fifteen.solve_all([])) == []


def test_a_position_is_a_value():
    start = pt.fifteen.position("1 2 3/4 5 6/0 7 8")
    assert sorted(start.moves()) == [4, 7]
    assert start.apply(7) == start.apply(numpy.int64(7)) == pt.fifteen.position("1 2 3/4 5 6/7 0 8")
    assert start.apply("7 8") == pt.fifteen.position(size="3x3")
    assert start != pt.fifteen.position(start, goal="spiral") and start != start.board
    start.board[0][0] = 9
    assert start.board == [[1, 2, 3], [4, 5, 6], [0, 7, 8]]
    with pytest.raises(AttributeError):
        start.board = []
    with pytest.raises(TypeError, match="a position of fifteen"):
        pt.blocks.solve(start)


def test_a_pickle_does_not_need_the_file_of_its_config(tmp_path):
    path = tmp_path / "three.toml"
    path.write_text('puzzle = "permutation"\ngoal = "1 2 3"\n[moves]\nS = "(1 2 3)"')
    stored = pickle.dumps(pt.permutation.position("2 3 1", config=path))
    path.unlink()
    assert pickle.loads(stored).apply("S").is_solved


@pytest.mark.parametrize("move", [8, -7, 2**40, "", "x", "7 1"])
def test_an_illegal_move_is_refused(move):
    with pytest.raises(pt.InputError):
        pt.fifteen.position("1 2 3/4 5 6/0 7 8").apply(move)


def test_distinct_draws_are_the_seeds_own_without_the_repeats():
    drawn = [str(it) for it in pt.fifteen.generate(size="2x3", count=5000, seed=1)]
    distinct = pt.fifteen.generate(size="2x3", count=360, seed=1, distinct=True)
    assert [str(it) for it in distinct] == list(dict.fromkeys(drawn))
    with pytest.raises(pt.InputError, match="only 360 boards"):
        pt.fifteen.generate(size="2x3", count=361, distinct=True)


@pytest.mark.parametrize(
    ("module", "board", "rules", "moves", "number", "length"),
    [
        (pt.fifteen, "1 2 3/4 5 6/0 7 8", {}, "7 banana 8", 2, 1),
        (pt.fifteen, "1 2 3/4 5 6/0 7 8", {}, [7, None], 2, 1),
        (pt.fifteen, "1 2 3/4 5 6/0 7 8", {}, "Here is my answer", 1, 0),
        (pt.fifteen, "1 2 3/4 5 6/0 7 8", {}, "7\n8\n?", 3, 2),
        (pt.blocks, TRAY, {}, "c:D c:R ?", 3, 1),
        (pt.permutation, "3 1 2", {"config": THREE}, "S T", 2, 1),
    ],
)
def test_a_move_that_cannot_be_read_is_a_result(module, board, rules, moves, number, length):
    result = module.verify(board, moves, **rules)
    assert (result.solved, result.illegal["move"], result.length) == (False, number, length)


def test_scores_are_results():
    score = pt.mastermind.score("BBGG", list("GBKK"), config="classic")
    assert (score.black, score.white, str(score), score.notes) == (1, 1, "1 1", [])
    assert score.to_dict() == dict(score) == {"black": 1, "white": 1}
    assert len({score, pickle.loads(pickle.dumps(score)), pt.mastermind.score("MMZZ", "ZMBB")}) == 1
    assert (
        pt.mastermind.score([1, 2, 3], "１３２", colours=list("123"), black_only=True).white is None
    )
    with pytest.raises(pt.InputError, match="the guess"):
        pt.mastermind.score("MMZZ", "MMZ")
    with pytest.raises(TypeError, match="colors"):
        pt.mastermind.score("MMZZ", "MMZZ", colors=6)


def test_results_are_rows_of_a_table():
    table = pandas.DataFrame(pt.fifteen.solve_all(["1 2/0 3", "2 1/3 0"]))
    assert list(table.columns) == ["solvable", "moves", "length", "optimal"]
    assert list(table.solvable) == [True, False] and table.length[0] == 1


def test_interchangeable_blocks_make_equal_positions():
    start = pt.blocks.position("XXa/bc.", goal=".../.XX", metric="steps")
    seen, queue = {start}, [(0, start)]
    while queue:
        _, position = heapq.heappop(queue)
        for after in set(map(position.apply, position.moves())) - seen:
            seen.add(after)
            heapq.heappush(queue, (0, after))
    assert len(seen) == pt.blocks.census(start).reachable > 3
    assert start == pt.blocks.position("XXc/ab.", goal=".../.XX", metric="steps")


def test_verify_takes_each_item_of_a_list_as_a_move():
    board = "1 2 3/4 5 6/0 7 8"
    assert pt.fifteen.verify(board, numpy.array([7.0, 8.0]))
    assert pt.fifteen.verify(board, [7, -8]).illegal["move"] == 2
    assert pt.fifteen.verify(board, [7, 8, "#"]).illegal["move"] == 3
    assert pt.fifteen.verify(board, pt.fifteen.solve(board, notation="slide"), notation="slide")


def test_functions_show_their_keywords_and_pickle():
    assert {"board", "goal", "heuristic"} < inspect.signature(pt.fifteen.solve).parameters.keys()
    assert "car" in inspect.signature(pt.blocks.census).parameters
    assert pickle.loads(pickle.dumps(pt.permutation.solve)) is pt.permutation.solve


def test_a_note_points_at_the_caller():
    with pytest.warns(pt.Note) as notes:
        pt.fifteen.solve("My toy\n1 2\n0 3")
        pt.mastermind.count("My game\nZPMD 2 1")
    assert [note.filename for note in notes] == [__file__] * 2


def test_common_slips_get_advice(tmp_path):
    path = tmp_path / "board.txt"
    path.write_text("1 2/0 3")
    with pytest.raises(pt.InputError, match=r"pathlib\.Path"):
        pt.fifteen.solve(str(path))
    with pytest.raises(pt.InputError, match="choose from bfs"):
        pt.fifteen.solve(path, search="A*")
    goal = pt.fifteen.position(path)
    assert pt.fifteen.solve(path, goal=goal, size=2).length == 0


@pytest.mark.parametrize("size", ["1x4", "4x1", "2x2", "3x2", "2x3", "3x3"])
def test_a_batch_of_generated_boards_is_solved_as_each_alone(size):
    boards = pt.fifteen.generate(size=size, count=20, seed=1, any=True)
    assert list(pt.fifteen.solve_all(boards)) == list(map(pt.fifteen.solve, boards))
