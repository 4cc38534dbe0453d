"""Counting, listing, finding and verifying."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, SupportsIndex

from . import _native
from ._values import BoardLike, Columns, Squares, columns_of, columns_or_text, text_of


def count(
    n: SupportsIndex | None = None,
    *,
    place: Squares = (),
    block: Squares = (),
    board: BoardLike | None = None,
    board_format: str | None = None,
    solver: str | None = None,
    unique: bool = False,
    queens: SupportsIndex | None = None,
    threads: SupportsIndex | None = None,
) -> int:
    """Return the number of solutions.

    With `unique`, count up to rotation and reflection. With `queens`, place so many in place of n.

    >>> count(8), count(8, unique=True), count(8, place=[(3, 3)])
    (92, 12, 8)
    """
    job = _native.Job(n, place, block, text_of(board), board_format, solver=solver, threads=threads)
    return job.count(bool(unique), queens)


def solutions(
    n: SupportsIndex | None = None,
    *,
    place: Squares = (),
    block: Squares = (),
    board: BoardLike | None = None,
    board_format: str | None = None,
    solver: str | None = None,
    unique: bool = False,
    threads: SupportsIndex | None = None,
) -> Iterator[list[int]]:
    """Iterate over the solutions, in lexicographic order unless a solver is named.

    The search runs only a little ahead of the reader, and ends when the iterator is dropped. With
    `unique`, it gives the least solution of each class under rotation and reflection.

    >>> list(solutions(4))
    [[1, 3, 0, 2], [2, 0, 3, 1]]
    """
    job = _native.Job(n, place, block, text_of(board), board_format, solver=solver, threads=threads)
    return job.solutions(bool(unique))


def one(
    n: SupportsIndex | None = None,
    *,
    place: Squares = (),
    block: Squares = (),
    board: BoardLike | None = None,
    board_format: str | None = None,
    solver: str | None = None,
    seed: SupportsIndex | None = None,
    threads: SupportsIndex | None = None,
) -> list[int] | None:
    """Return one solution, or None if there is none. Raise `GaveUp` if the solver cannot tell.

    With a seed it is a random one, but not a uniform one: see `sample`. n may be up to
    20,000,000.

    >>> one(4, place=[(0, 2)]), one(3)
    ([2, 0, 3, 1], None)
    """
    job = _native.Job(
        n, place, block, text_of(board), board_format, solver=solver, seed=seed, threads=threads
    )
    return job.one()


def sample(
    n: SupportsIndex | None = None,
    count: SupportsIndex = 1,
    *,
    place: Squares = (),
    block: Squares = (),
    board: BoardLike | None = None,
    board_format: str | None = None,
    seed: SupportsIndex = 0,
    threads: SupportsIndex | None = None,
) -> list[list[int]]:
    """Return `count` solutions, each drawn on its own and exactly as likely as any other.

    The list is empty if there is no solution. An empty board may have up to n = 24.

    >>> sample(8, seed=7)
    [[4, 7, 3, 0, 6, 1, 5, 2]]
    """
    return _native.Job(
        n, place, block, text_of(board), board_format, seed=seed, threads=threads
    ).sample(count)


@dataclass(frozen=True)
class Verification:
    """True if the placement is a solution. Otherwise `reason` says why it is none."""

    valid: bool
    reason: str | None

    def __bool__(self) -> bool:
        return self.valid


def verify(
    placement: BoardLike,
    n: SupportsIndex | None = None,
    *,
    place: Squares = (),
    block: Squares = (),
    board: BoardLike | None = None,
    board_format: str | None = None,
    input_format: str | None = None,
) -> Verification:
    """Say whether a placement solves the board, which by default is empty and of its size.

    A flat list of integers is columns, counted from 0. Grids, texts and lists of placements are
    read as `nqueens verify` reads them, or in the layout that `input_format` names.

    >>> bool(verify([1, 3, 0, 2])), bool(verify([".Q..", "...Q", "Q...", "..Q."]))
    (True, True)
    >>> verify([2, 0, 1, 3]).reason
    'the queens at (1, 0) and (2, 1) attack each other along a falling diagonal'
    """
    job = _native.Job(n, place, block, text_of(board), board_format, input_format=input_format)
    fault = job.verify(columns_or_text(placement, input_format))
    return Verification(fault is None, fault and fault.removeprefix("invalid: "))


def attacking_pairs(placement: Columns) -> int:
    """Return how many pairs of queens share a line, with or without others between them.

    >>> attacking_pairs([0, 1, 2, 3])
    6
    """
    return _native.attacking_pairs(columns_of(placement))


def solvers() -> list[dict[str, Any]]:
    """Describe each solver, as `nqueens solvers --json` does: its name, idea, tasks and options.

    >>> "dlx" in [solver["name"] for solver in solvers()]
    True
    """
    return list(json.loads(_native.solvers()))
