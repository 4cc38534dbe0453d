"""What is drawn: positions, maps and puzzles."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, SupportsIndex, overload

from . import _native
from ._values import BoardLike, Squares, columns_or_text, text_of


class Sheet:
    """Boards with their captions. They are a picture in a notebook, and text elsewhere."""

    def __init__(self, sheet: _native.Sheet) -> None:
        self._sheet = sheet

    def render(self, format: Literal["text", "svg", "latex"] = "text") -> str:
        """Return the content of a file. SVG takes boards up to n = 200, and LaTeX up to 40."""
        return self._sheet.render(format)

    def __repr__(self) -> str:
        return self.render().rstrip()

    def _repr_svg_(self) -> str | None:
        try:
            return self.render("svg")
        except ValueError:
            return None  # It is too large, so the notebook shows the text.


class Position(Sheet):
    """Queens on a board, with the fields of `nqueens show --json`.

    `pairs` counts the `attacks`, and `faults` says what else keeps it from being `valid`. If moves
    were asked for, `moves[row][column]` has the pairs after that row's queen moves there, and each
    of `best_moves` leaves `best_pairs`.
    """

    def __init__(self, document: str, sheet: _native.Sheet) -> None:
        super().__init__(sheet)
        fields = json.loads(document)
        self.n: int = fields["n"]
        self.queens: list[list[int]] = fields["queens"]
        self.valid: bool = fields["valid"]
        self.pairs: int = fields["pairs"]
        self.attacks: list[dict[str, Any]] = fields["attacks"]
        self.faults: list[str] = fields["faults"]
        self.moves: list[list[int | None]] | None = fields.get("moves")
        self.best_moves: list[list[int]] | None = fields.get("best_moves")
        self.best_pairs: int | None = fields.get("best_pairs")


def show(
    placement: BoardLike,
    n: SupportsIndex | None = None,
    *,
    moves: bool = False,
    place: Squares = (),
    block: Squares = (),
    board: BoardLike | None = None,
    board_format: str | None = None,
    input_format: str | None = None,
) -> Position:
    """Draw any placement or board, solved or not, with its attacking pairs.

    It is read as `verify` reads it. With `moves`, each square has the pairs that are left if the
    queen of its row moves there.

    >>> position = show([4, 5, 6, 3, 4, 5, 6, 5], moves=True)
    >>> position.pairs, position.best_pairs, len(position.best_moves)
    (17, 12, 8)
    """
    job = _native.Job(n, place, block, text_of(board), board_format, input_format=input_format)
    return Position(*job.show(columns_or_text(placement, input_format), bool(moves)))


class Map(Sheet):
    """A heat map. Of all `count` solutions, `map[row][column]` have a queen on that square."""

    def __init__(self, count: int, squares: list[list[int]], sheet: _native.Sheet) -> None:
        super().__init__(sheet)
        self.count = count
        self.map = squares


def count_map(
    n: SupportsIndex | None = None,
    *,
    place: Squares = (),
    block: Squares = (),
    board: BoardLike | None = None,
    board_format: str | None = None,
    solver: str | None = None,
    threads: SupportsIndex | None = None,
) -> Map:
    """Count the solutions through each square.

    >>> count_map(8).map[0]
    [4, 8, 16, 18, 18, 16, 8, 4]
    """
    return Map(
        *_native.Job(
            n, place, block, text_of(board), board_format, solver=solver, threads=threads
        ).map()
    )


@dataclass(frozen=True)
class Puzzle:
    """A `board`, with its `n`, fixed `queens` and `blocked` squares, and its only `solution`.

    `effort` is the number of queens that forward checking places to find that and rule out others.
    """

    number: int
    board: dict[str, Any]
    solution: list[int]
    effort: int


class Puzzles(Sheet, Sequence[Puzzle]):
    """A sequence of puzzles, which draws itself as a sheet of questions. `key` has the answers."""

    def __init__(self, document: str, sheet: _native.Sheet, key: _native.Sheet) -> None:
        super().__init__(sheet)
        self.key = Sheet(key)
        self._puzzles = [Puzzle(**fields) for fields in json.loads(document)["puzzles"]]

    @overload
    def __getitem__(self, index: int) -> Puzzle: ...
    @overload
    def __getitem__(self, index: slice) -> list[Puzzle]: ...
    def __getitem__(self, index: int | slice) -> Puzzle | list[Puzzle]:
        return self._puzzles[index]

    def __len__(self) -> int:
        return len(self._puzzles)


def puzzle(
    n: SupportsIndex,
    count: SupportsIndex = 1,
    *,
    by: Literal["queens", "blocks"] = "queens",
    seed: SupportsIndex = 0,
) -> Puzzles:
    """Make `count` boards that each have exactly one solution, and no clue to spare.

    No two are alike, even when turned or mirrored; if there are not so many, raise ValueError. A
    larger count starts with the same ones.

    >>> puzzle(8, 30, seed=7)[11].solution
    [4, 7, 3, 0, 6, 1, 5, 2]
    """
    return Puzzles(*_native.puzzles(n, by, count, seed))
