import csv
import io
import itertools
import sys
import threading

import numpy as np
import pandas as pd
import pytest

import nqueens_lab as nq

# These tests run on a debug build too.
pytestmark = pytest.mark.filterwarnings("ignore:this is a debug build")


def place(n, columns):
    """Yields one list again and again, as students' generators do."""
    if len(columns) == n:
        yield columns
    for column in range(n):
        if all(abs(column - old) not in (0, len(columns) - row) for row, old in enumerate(columns)):
            columns.append(column)
            yield from place(n, columns)
            columns.pop()


def listed(n):
    return [list(columns) for columns in place(n, [])]


def short(n):
    return [columns for columns in listed(n) if columns[0] != 2]


def strings(n):
    return [["." * column + "Q" + "." * (n - column - 1) for column in s] for s in listed(n)]


@pytest.mark.parametrize(
    ("task", "function"),
    [
        ("all", listed),
        ("all", strings),
        ("all", lambda n: place(n, [])),
        ("all", lambda n: np.array(listed(n))),
        ("all", lambda n: {tuple(columns) for columns in listed(n)}),
        ("count", lambda n: np.int64(len(listed(n)))),
        ("count", nq.count),
        ("one", lambda n: next(place(n, []), None)),
        ("one", lambda n: place(n, [])),
        ("valid", lambda columns: nq.attacking_pairs(columns) == 0),
    ],
)
def test_a_right_function_passes(task, function):
    checked = nq.check(function, task=task, sizes=np.arange(1, 8))
    assert checked, str(checked)
    assert [cell["n"] for cell in checked.cells] == [1, 2, 3, 4, 5, 6, 7]


def test_a_failed_assertion_has_the_witness_in_its_message():
    with pytest.raises(AssertionError, match=r"short, n = 4: .*missing; witness \[2, 0, 3, 1\]"):
        assert nq.check(short, task="all", sizes=range(1, 7))
    assert nq.check(lambda n: [], task="all").witness == [1, 3, 0, 2]


def test_the_verdict_is_that_of_the_command(command, tmp_path):
    source = tmp_path / "mine.py"
    source.write_text("def mine(n):\n    return [[1, 3, 0, 2]] if n == 4 else []\n")
    scope = {}
    exec(source.read_text(), scope)
    [document] = command(f"check 4..6 --task all --function mine --source {source}")
    checked = nq.check(scope["mine"], task="all", sizes="4..6")
    assert checked.verdict == document["verdict"] == "disagreed"
    assert checked.witness == [2, 0, 3, 1]
    for ours, theirs in zip(checked.cells, document["cells"], strict=True):
        assert (ours["verdict"], ours["findings"]) == (theirs["verdict"], theirs["findings"])


@pytest.mark.parametrize(
    ("function", "error"),
    [
        (lambda n: listed(n)[10**6], "IndexError"),
        (lambda n: (1 // 0 for _ in range(n)), "ZeroDivisionError"),
        (lambda n: sys.exit(0), "SystemExit"),
        (lambda n: (again := lambda again: again(again))(again), "RecursionError"),
    ],
)
def test_an_exception_is_a_verdict_with_its_traceback(function, error):
    checked = nq.check(function, task="all", sizes=[4, 5])
    assert checked.verdict == "disagreed"
    assert error in str(checked) and error in checked.traceback
    assert "test_comparing.py" in checked.traceback and "_functions.py" not in checked.traceback


def test_what_cannot_be_called_or_only_prints_is_not_blamed(capsys):
    for function, cause in [(place, "wrap it in a lambda"), (print, "returns no answer")]:
        checked = nq.check(function, task="all", sizes=[4, 5])
        assert not checked and checked.verdict == "not tried" and cause in str(checked)
    assert capsys.readouterr().out == ""


def test_an_endless_function_is_stopped():
    threads = []

    def endless(n):
        threads.append(threading.current_thread())
        for _ in itertools.count():
            pass

    assert nq.check(endless, task="count", sizes=4, timeout=0.1).verdict == "out of time"
    for thread in threads:
        thread.join(30)
    assert threads and not any(thread.is_alive() for thread in threads)


def test_runs_catch_what_is_right_only_at_first():
    calls = itertools.count()
    assert not nq.check(lambda n: 2 if next(calls) < 2 else 3, task="count", sizes=4, runs=3)


def test_solvers_and_functions_are_timed_together():
    def counted(n):
        print("work:", 7 * n)
        return len(listed(n))

    result = nq.bench([6, 8], solvers=["dlx", counted, lambda n: n, lambda n: n], task="count")
    frame = pd.DataFrame(result.records)
    assert list(frame.columns) == next(csv.reader(io.StringIO(result.render("csv"))))
    right = frame[frame.verdict == "agreed"]
    assert list(right.solver) == ["dlx", "dlx", "counted", "counted"]
    assert list(right.n) == [6, 8, 6, 8] and list(right.work)[2:] == [42, 56]
    assert right.median_seconds.dtype == float and (right.median_seconds > 0).all()
    assert set(frame[frame.verdict == "disagreed"].solver) == {"<lambda>", "<lambda> 2"}
    assert {run["solver"] for run in result.runs} == set(frame.solver)


def test_a_users_words_stay_text_in_a_notebook():
    def hostile(n):
        raise ValueError("\n\n<script>alert(1)</script> \ud800")

    entrants = {"<script>": hostile, "<img src=x>|": nq.count}
    for result in (nq.check(entrants, "count", 4), nq.bench([4, 5], entrants, "count")):
        html = result._repr_html_()
        assert "<table>" in html and "&lt;script&gt;" in html
        assert "<script" not in html and "<img src=x" not in html
    assert "data:image/svg+xml" in html


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: nq.check(listed), "say what the function does"),
        (lambda: nq.check(listed, task="every"), "task must be one of"),
        (lambda: nq.check(listed(4), task="all"), "expected a function"),
        (lambda: nq.check([], task="all"), "at least one"),
        (lambda: nq.check(listed, "all", []), "sizes"),
        (lambda: nq.check(listed, "all", [4.5]), "sizes"),
        (lambda: nq.check(listed, "all", [-4]), "sizes"),
        (lambda: nq.check(listed, "all", itertools.count()), "sizes"),
        (lambda: nq.check(listed, "all", timeout=float("nan")), "timeout"),
        (lambda: nq.check(listed, "all", ignore="("), "ignore"),
        (lambda: nq.check("dlx", queen="Q"), "for functions"),
        (lambda: nq.bench(4, "dlx", show="memory"), "nqueens bench"),
        (lambda: nq.check("dlx", "valid"), "for functions"),
        (lambda: nq.bench(4, "dlx", show="convergence"), "such as annealing"),
        (lambda: nq.bench(4, listed, "valid"), "not timed"),
    ],
)
def test_bad_input_is_a_value_error_with_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_a_value_is_judged_exactly_at_every_size():
    for junk in ([[7, 7, 7, 7, 7]], [[0]], True):
        assert not nq.check(lambda n, junk=junk: list(nq.solutions(n)) or junk, "all", "2..3")
    assert nq.check(lambda n: nq.count(n) or -7, "count").verdict == "disagreed"
    assert nq.check(lambda n: nq.count(n) or "oops", "count").verdict == "unreadable"


def test_a_size_that_cannot_be_marked_is_no_pass():
    assert not nq.check(lambda n: list(nq.solutions(n)) if n < 9 else [], "all", "8,17,20")


def test_a_random_search_may_give_up():
    def raises(n, seed):
        if seed % 4:
            raise nq.GaveUp
        return nq.one(n, seed=seed)

    def returns_none(n, seed):
        return None if seed % 4 else nq.one(n, seed=seed)

    for function, incomplete in [(raises, False), (returns_none, True)]:
        timed = nq.bench(8, function, "one", runs=20, show="success", incomplete=incomplete)
        assert timed.records[0]["success"] == 0.25
        assert [run["seed"] for run in timed.runs] == list(range(20))
    checked = nq.check(returns_none, "one", "4..8", runs=4)
    assert checked.verdict == "disagreed"
    assert "incomplete=True" in str(checked)


def test_the_curves_of_convergence_are_in_the_result():
    curve = nq.bench(20, "min-conflicts", show="convergence").convergence
    assert curve[0]["pairs"] >= curve[-1]["pairs"] == 0


def test_nodes_and_checks_are_in_the_records():
    (record,) = nq.bench(8, ["backmarking"], task="count", show=["nodes", "checks"]).records
    assert (record["nodes"], record["checks"]) == (2056, 12308)


def test_fewer_queens_can_be_timed():
    records = nq.bench(6, ["row-skipping", "cell-scan"], task="count", queens=3).records
    assert [record["verdict"] for record in records] == ["agreed", "agreed"]
