"""A search, step by step."""

import json
from typing import Any, Literal, SupportsIndex

from . import _native
from ._values import BoardLike, Columns, Squares, columns_of, text_of

# JSON has these as strings, since other languages cannot hold every such number.
_TOTALS = ("backtracks", "counted", "placed", "solutions", "tried")


class Trace(list[dict[str, Any]]):
    """The steps of a search. `gave_up` says whether it ended without an answer."""

    def __init__(self, search: _native.Trace) -> None:
        self._search = search
        lines, self.gave_up = search.steps()
        super().__init__(_step(line) for line in lines)

    def render(self, format: Literal["markdown", "latex", "svg"]) -> str:
        """Return the search tree as "svg", or else a table of the moves or of the domains."""
        return self._search.render(format)


def _step(line: str) -> dict[str, Any]:
    return {key: int(item) if key in _TOTALS else item for key, item in json.loads(line).items()}


def trace(
    n: SupportsIndex | None = None,
    *,
    place: Squares = (),
    block: Squares = (),
    board: BoardLike | None = None,
    board_format: str | None = None,
    solver: str | None = None,
    task: Literal["one", "count", "all"] | None = None,
    seed: SupportsIndex | None = None,
    start: Columns | None = None,
    domains: bool = False,
    limit: SupportsIndex | None = None,
) -> Trace:
    """Return the steps of a search: the lines of `nqueens trace --json`, with totals as ints.

    The solver is "row-wise" by default, and looks for all solutions if it can. With `start`, a
    repair ("hill-climbing") begins from that placement. With `domains`, each queen that is placed
    (by "forward-checking") comes with the safe columns that each row has left. The trace ends after
    `limit` steps; one of over half a million or so is refused.

    >>> [step["square"] for step in trace(4, task="one") if step["kind"] == "place"][:2]
    [[0, 0], [1, 2]]
    >>> trace(4, domains=True, limit=2)[-1]["domains"]
    [None, [2, 3], [1, 3], [1, 2]]
    """
    job = _native.Job(n, place, block, text_of(board), board_format, solver=solver, seed=seed)
    return Trace(
        job.trace(task, None if start is None else columns_of(start), bool(domains), limit)
    )
