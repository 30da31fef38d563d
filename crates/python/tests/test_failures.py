"""Errors, limits, and work that is stopped."""

import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import threading
from pathlib import Path

import numpy
import pytest

import puzzle_toolkit as pt

# Manhattan distance alone would take years over a random board of this size.
ENDLESS = {"board": pt.fifteen.generate(size="6x6", seed=1)[0], "search": "idastar"}
# Seconds after which work that was not stopped fails its test, and does not hang it.
PATIENCE = 60


@pytest.mark.parametrize(
    ("call", "words", "line"),
    [
        (lambda: pt.fifteen.solvable([[1, 2], [2, 0]]), "2", 2),
        (lambda: pt.fifteen.solvable([[1, 2, 3], [4, 0]]), "cells", 2),
        (lambda: pt.fifteen.solvable([[1, 2], [3, 0]], size="3x3"), "3x3", 1),
        (lambda: pt.fifteen.solvable(numpy.array([[[1, 0]], [[0, 0]]])), "board 1", 1),
        (lambda: pt.fifteen.solve("1 2 3 4 5 0"), 'size="2x3"', 1),
        (lambda: pt.fifteen.solve("1 0", method="best"), "choose from auto", None),
        (lambda: pt.fifteen.solve("1 0/2 3\n\n1 2/0 3"), "one board", None),
        (lambda: pt.fifteen.generate(count=-1), "`count` is out of range", None),
        (lambda: pt.fifteen.generate(any=True, distance=2), "one kind", None),
        (lambda: pt.fifteen.census(size="2x2", threads=0), "`threads` is out of range", None),
        (lambda: pt.fifteen.census(size="2x2", time_limit=-1), "seconds", None),
        (lambda: pt.mastermind.count(Path("missing.txt")), "missing.txt", None),
        (lambda: pt.mastermind.count("ZPMD 2 1", config="clasic"), "classic", None),
        (lambda: pt.blocks.solve(), "needs a layout", None),
    ],
)
def test_bad_input_is_a_value_error_with_its_line(call, words, line):
    with pytest.raises(pt.InputError) as caught:
        call()
    error = pickle.loads(pickle.dumps(caught.value))
    assert isinstance(error, ValueError) and words in str(error) and "--" not in str(error)
    assert error.line == line and error.cause in str(error)


def test_a_wrong_keyword_or_type_is_a_type_error():
    with pytest.raises(TypeError, match="colors"):
        pt.mastermind.count([], colors=8)
    with pytest.raises(TypeError, match="length"):
        pt.mastermind.count([], length="four")
    with pytest.raises(TypeError, match="a board is"):
        pt.fifteen.solvable(7)


def test_what_the_reader_skips_is_a_warning():
    with pytest.warns(pt.Note, match="line 1"):
        assert pt.mastermind.count("Our game of last Friday\nZPMD 2 1\nPMDB 1 3") == 2


def test_a_limit_is_an_error_of_its_own():
    with pytest.raises(pt.LimitError, match="time_limit"):
        pt.fifteen.solve(**ENDLESS, time_limit=0.05)
    with pytest.raises(pt.LimitError, match="memory_limit"):
        pt.fifteen.solve(ENDLESS["board"], search="astar", memory_limit="1M", threads=1)


def test_progress_comes_on_the_callers_thread_and_can_end_the_work():
    def progress(stage, done, total):
        raise LookupError(threading.get_ident(), type(stage), type(done))

    with pytest.raises(LookupError) as caught:
        pt.fifteen.solve(**ENDLESS, progress=progress, time_limit=PATIENCE)
    assert caught.value.args == (threading.get_ident(), str, int)


def test_another_thread_runs_meanwhile_and_its_ctrl_c_stops_the_work():
    started = threading.Event()

    def interrupt():
        started.wait()
        signal.raise_signal(signal.SIGINT)

    # A job that a shell starts in the background is told to ignore Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=interrupt).start()
    with pytest.raises(KeyboardInterrupt):
        pt.fifteen.solve(**ENDLESS, progress=lambda *_: started.set(), time_limit=PATIENCE)


def test_an_endless_list_is_lazy():
    assert next(pt.mastermind.list([], colours=20, length=20)) == "A" * 20


@pytest.mark.skipif(sys.platform != "linux", reason="needs fork")
def test_a_forked_child_has_threads_of_its_own():
    pt.blocks.census("BB.C...D.CEE.DAAFGH.IIFGH.JKK.LLJ...", config="rush-hour")
    with multiprocessing.get_context("fork").Pool(1) as pool:
        card = ("B..CDDBEEC.F.G.AAF.GHHIJKKL.IJ..L.MM",)
        census = pool.apply_async(pt.blocks.census, card, {"config": "rush-hour"})
        assert census.get(600).reachable == 278666


def test_the_command_keeps_its_exit_status():
    arguments = [
        sys.executable,
        "-m",
        "puzzle_toolkit",
        "fifteen",
        "solvable",
        "--board",
        "2 1/3 0",
    ]
    run = subprocess.run(arguments, capture_output=True, text=True)
    assert (run.returncode, run.stdout) == (1, "unsolvable\n")


def test_an_iterator_that_was_started_before_a_fork_raises_in_the_child():
    solutions = pt.fifteen.solve_all(["1 2/0 3"] * 1000)
    next(solutions)
    if (child := os.fork()) == 0:
        try:
            signal.alarm(60)
            with pytest.raises(RuntimeError, match="fork"):
                next(solutions)
            os._exit(pt.fifteen.solve("1 2/0 3").length)
        finally:
            os._exit(9)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 1
    assert len(list(solutions)) == 999
