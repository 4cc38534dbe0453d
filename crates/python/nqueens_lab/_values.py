"""Python's many shapes of a board, as the columns or the text that the library takes."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping, Set
from typing import Any, Protocol, SupportsIndex, TypeAlias, runtime_checkable

from . import _native


@runtime_checkable
class HasBoard(Protocol):
    """Such as a puzzle."""

    @property
    def board(self) -> Mapping[str, Any]: ...


Columns: TypeAlias = Iterable[SupportsIndex]
Squares: TypeAlias = Iterable[Iterable[SupportsIndex]]
BoardLike: TypeAlias = str | bytes | os.PathLike[str] | HasBoard | Iterable[Any]


def plain(value: Any) -> Any:
    """Return a copy that JSON can hold."""
    if hasattr(value, "to_numpy"):
        value = value.to_numpy()
    if hasattr(value, "tolist"):
        value = value.tolist()
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, Iterable) else str(value)


def encoded(text: str) -> bytes:
    return text.encode(errors="replace")


def text_of(board: BoardLike | None) -> bytes | None:
    if board is None or isinstance(board, bytes):
        return board
    if isinstance(board, str):
        return encoded(board)
    if isinstance(board, os.PathLike):
        with open(board, "rb") as file:
            return file.read(_native.LARGEST_INPUT + 1)
    if isinstance(board, HasBoard):
        return encoded(_grid(board.board))
    if not isinstance(board, Iterable):
        raise ValueError(f"a board or placement is a list, a text or a Path, not {board!r}")
    return encoded(json.dumps(plain(board), ensure_ascii=False))


def _grid(board: Mapping[str, Any]) -> str:
    """Unlike its JSON, this leaves no doubt which way round a pair is."""
    rows = [["."] * board["n"] for _ in range(board["n"])]
    for mark, squares in (("Q", board["queens"]), ("#", board["blocked"])):
        for row, column in squares:
            rows[row][column] = mark
    return "\n".join(map(" ".join, rows))


def _is_flat(value: object) -> bool:
    """Whether it gives its items in an order, with no second dimension."""
    is_other = isinstance(value, Mapping | Set | str | bytes) or getattr(value, "ndim", 1) != 1
    return isinstance(value, Iterable) and not is_other


def columns_of(placement: Any) -> Any:
    """Refuse what would give numbers, but not those of the rows in their order."""
    if type(placement) is list or _is_flat(placement):
        return placement
    raise ValueError(f"give a flat list of columns, not {placement!r:.60}")


def columns_or_text(placement: Any, input_format: str | None) -> Any:
    """A flat list of integers is columns, counted from 0. Any other shape is left to the reader."""
    if isinstance(placement, Iterator):
        placement = list(placement)
    if type(placement) is list or isinstance(placement, Set) or _is_flat(placement):
        first = next(iter(placement), 0)
        if hasattr(first, "__index__") and not hasattr(first, "__iter__"):
            columns = columns_of(placement)
            return columns if input_format is None else text_of(columns)
    return text_of(placement)


def several(value: Any) -> Iterable[Any]:
    """One value may stand for a list of it."""
    is_one = isinstance(value, str) or getattr(value, "ndim", 1) == 0
    return value if isinstance(value, Iterable) and not is_one else [value]
