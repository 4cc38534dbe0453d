import itertools
import random

import numpy as np
import pandas as pd
import pytest

import nqueens_lab as nq


def pairs(columns):
    queens = itertools.combinations(enumerate(columns), 2)
    return sum(abs(a - b) in (0, j - i) for (i, a), (j, b) in queens)


def naive(n):
    return [list(columns) for columns in itertools.permutations(range(n)) if not pairs(columns)]


@pytest.mark.parametrize("seed", range(20))
def test_every_question_agrees_with_a_naive_search(seed):
    dice = random.Random(seed)
    n = dice.randint(4, 7)
    squares = dice.sample(list(itertools.product(range(n), repeat=2)), 4)
    board = {"place": squares[: seed % 2], "block": squares[1:]}
    expected = [
        columns
        for columns in naive(n)
        if all(columns[row] == column for row, column in board["place"])
        and all(columns[row] != column for row, column in board["block"])
    ]
    assert list(nq.solutions(n, **board)) == expected
    assert nq.count(n, **board) == nq.count(n, **board, solver="dlx") == len(expected)
    assert nq.one(n, **board, solver="sat") in (expected or [None])
    assert [columns in expected for columns in nq.sample(n, 3, **board)] == [True] * 3 * any(
        expected
    )
    assert [columns for columns in naive(n) if nq.verify(columns, **board)] == expected
    through = [[sum(s[row] == column for s in expected) for column in range(n)] for row in range(n)]
    assert nq.count_map(n, **board).map == through
    columns = [dice.randrange(n) for _ in range(n)]
    assert nq.attacking_pairs(columns) == nq.show(columns).pairs == pairs(columns)


def test_a_seed_gives_what_it_gives_the_command(command):
    [found] = command("one 1000 -s min-conflicts --seed 1")
    assert nq.one(1000, solver="min-conflicts", seed=1) == found["solution"]
    assert nq.sample(9, 5, seed=3) == command("sample 9 --count 5 --seed 3")[0]["solutions"]
    assert nq.solvers() == command("solvers")[0]["solvers"]


def test_other_counts():
    assert nq.count(4, queens=2) == 44
    assert list(nq.solutions(6, unique=True)) == [[1, 3, 5, 0, 2, 4]]


def test_a_large_list_is_lazy():
    first = list(itertools.islice(nq.solutions(24), 3))
    assert first == sorted(first) and all(map(nq.verify, first))


def test_to_give_up_is_not_to_find_none():
    with pytest.raises(nq.GaveUp):
        [nq.one(8, solver="hill-climbing:restarts=0", seed=seed) for seed in range(10)]


def test_numpy_serves_for_lists_and_ints():
    columns = np.array([1, 3, 0, 2], dtype=np.uint8)
    assert nq.count(np.int64(8), place=np.array([[3, 3]]), threads=np.int8(1)) == 8
    assert nq.verify(columns) and nq.show(columns).valid and nq.attacking_pairs(columns) == 0
    assert nq.verify(np.eye(4, dtype=int)[columns]) and not nq.verify(np.eye(4, dtype=bool))
    assert nq.verify(pd.DataFrame(np.eye(4, dtype=int)[columns])) and nq.verify(pd.Series(columns))
    assert nq.one(9, seed=np.uint64(5)) == nq.one(9, seed=5)
    assert nq.trace(start=columns) == nq.trace(start=[1, 3, 0, 2])


def test_a_board_is_a_text_its_rows_or_a_file(tmp_path):
    rows = [".Q..", "....", "....", "...."]
    path = tmp_path / "board.txt"
    path.write_text("\n".join(rows))
    for board in ("\n".join(rows), rows, path):
        assert list(nq.solutions(board=board)) == [[1, 3, 0, 2]]
        assert "(0, 1)" in nq.verify("2 0 3 1", board=board).reason


def test_a_flat_list_counts_from_0_unless_told():
    assert not nq.verify([2, 4, 1, 3])
    assert nq.verify([2, 4, 1, 3], input_format="list1")
    assert not nq.verify([1, 3, 0, 2], 5)
    assert nq.one(board=[1, -1, -1, -1], board_format="list") == [1, 3, 0, 2]
    assert "placement 2" in nq.verify([[1, 3, 0, 2], [0, 1, 2, 3]]).reason


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: nq.count(), "give n or a board"),
        (lambda: nq.count(-1), "n must be a whole number"),
        (lambda: nq.count(8.0), "not 8.0"),
        (lambda: nq.count("8"), "not '8'"),
        (lambda: nq.count(2**64 + 8), "n must be"),
        (lambda: nq.count(1000), "1000|up to"),
        (lambda: nq.count(8, solver="dxl"), "dlx"),
        (lambda: nq.count(8, solver="annealing"), "annealing cannot"),
        (lambda: nq.count(8, place=(3, 3)), r"place\[0\] must be a pair"),
        (lambda: nq.count(8, place=[(1, 2, 3)]), r"place\[0\] must be a pair"),
        (lambda: nq.count(8, block=[(0, 8)]), r"\(0, 8\)"),
        (lambda: nq.count(8, threads=0), "threads"),
        (lambda: nq.count(board=8), "not 8"),
        (lambda: nq.solutions(-1), "n must be"),
        (lambda: nq.one(8, solver="dlx", seed=1), "takes no seed"),
        (lambda: nq.one(8, seed=-1), "seed"),
        (lambda: nq.one(10**9), "a list holds up to"),
        (lambda: nq.sample(8, 0), "count"),
        (lambda: nq.verify([0, -1]), r"placement\[1\]"),
        (lambda: nq.verify([0, 2**32 + 1]), r"placement\[1\]"),
        (lambda: nq.verify(range(10**12)), "up to"),
        (lambda: nq.verify([0], input_format="chess"), "input_format must be one of"),
        (lambda: nq.attacking_pairs([0, 5]), r"\(1, 5\)"),
        (lambda: nq.attacking_pairs({0: 1, 1: 0}), "flat list"),
        (lambda: nq.verify({1, 3, 0, 2}), "flat list"),
        (lambda: nq.count(board=[1, -1, -1, -1]), "settle it with the board_format list or list1"),
    ],
)
def test_bad_input_is_a_value_error_with_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_a_hopeless_job_is_warned_of_before_it_begins():
    with pytest.raises(nq.SolverWarning, match="may take very long"):
        nq.count(30, solver="row-wise")
