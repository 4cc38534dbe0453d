"""Checks and benchmarks, of our solvers and of Python's functions."""

import base64
import csv
import io
import itertools
import json
import operator
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, SupportsFloat, SupportsIndex, TypeAlias

from . import _native
from ._functions import Function
from ._values import several

Entrant: TypeAlias = str | Callable[..., object]
Entrants: TypeAlias = Entrant | Iterable[Entrant] | Mapping[str, Callable[..., object]]
Sizes: TypeAlias = SupportsIndex | str | Iterable[SupportsIndex]

_MOST_SIZES = 100_000
_COLUMNS_OF_TEXT = frozenset(
    {"advice", "board", "commit", "compiler", "cpu", "family", "first_fault", "note", "passed"}
    | {"solver", "task", "verdict", "work_unit"}
)


class _Result:
    """`records` has a dict for each row of the CSV, so `pandas.DataFrame` takes it."""

    def __init__(self, exports: dict[str, str], functions: list[Function]) -> None:
        self._exports = exports
        self.records = _records(exports["csv"])
        tracebacks = (function.traceback for function in functions if function.traceback)
        self.traceback: str | None = next(tracebacks, None)

    def render(self, format: str = "table") -> str:
        """Return it as "html", or as the command's `--export` gives it."""
        if format not in self._exports:
            raise ValueError(f"format must be one of {sorted(self._exports)}, not {format!r}")
        return self._exports[format]

    def __str__(self) -> str:
        return self.render().rstrip()

    def _repr_html_(self) -> str:
        return self.render("html")


class Checked(_Result):
    """The result of `check`. It is true only if its `verdict` is "agreed".

    `witness` is the placement that shows the first fault, and `traceback` that of an exception in
    the function; either may be None. `records` has a dict for each entrant and task, and `cells`
    one for each size too. `render` gives "table", "markdown", "html", "csv" or "json".
    """

    def __init__(self, exports: dict[str, str], functions: list[Function]) -> None:
        super().__init__(exports, functions)
        document = json.loads(exports["json"])
        self.verdict: str = document["verdict"]
        self.cells: list[dict[str, Any]] = document["cells"]
        worst = (entry for entry in document["solvers"] if entry["verdict"] == self.verdict)
        self._at_fault = next((entry for entry in worst if "first_fault" in entry), None)
        self.witness: list[int] | None = (self._at_fault or {}).get("witness")

    def __bool__(self) -> bool:
        return self.verdict == "agreed"

    def __repr__(self) -> str:
        # This is what pytest shows of a failed assertion, and it has room for one line.
        text = self.verdict
        if self._at_fault:
            text += f": {self._at_fault['solver']}, {self._at_fault['first_fault']}"
        return f"<{text}; witness {self.witness}>" if self.witness else f"<{text}>"


class Benchmark(_Result):
    """The result of `bench`.

    `records` has a dict for each solver and size, and `runs` one for each run, with the columns of
    the command's CSV. `render` gives "table", "markdown", "latex", "html", "csv", "runs",
    "convergence", the plots as "svg", or the "json" that `nqueens bench --from` reads.
    """

    @property
    def runs(self) -> list[dict[str, Any]]:
        """A dict for each run."""
        return _records(self.render("runs"))

    @property
    def convergence(self) -> list[dict[str, Any]]:
        """A dict for each point of each curve, if `show` had "convergence"."""
        return _records(self.render("convergence"))

    def __repr__(self) -> str:
        return str(self)

    def _repr_html_(self) -> str:
        if all(record["median_seconds"] is None for record in self.records):
            return self.render("html")
        plots = base64.b64encode(self.render("svg").encode()).decode()
        image = f'<img alt="Plots of these tables" src="data:image/svg+xml;base64,{plots}">'
        return self.render("html") + image


def _records(table: str) -> list[dict[str, Any]]:
    def typed(column: str, cell: str) -> str | int | float | None:
        if not cell or column in _COLUMNS_OF_TEXT:
            return cell or None
        return int(cell) if cell.isdigit() else float(cell)

    rows = csv.DictReader(io.StringIO(table))
    return [{column: typed(column, cell) for column, cell in row.items()} for row in rows]


def _sizes(sizes: Sizes | None) -> str | None:
    if sizes is None or isinstance(sizes, str):
        return sizes
    given = list(itertools.islice(several(sizes), _MOST_SIZES + 1))
    if not 0 < len(given) <= _MOST_SIZES:
        raise ValueError(f"give from 1 to {_MOST_SIZES} sizes")
    try:
        return ",".join(str(operator.index(size)) for size in given)
    except TypeError as error:
        raise ValueError(f"sizes must be whole numbers: {error}") from None


def _sorted_out(entrants: Entrants | None, task: object) -> tuple[list[str] | None, list[Function]]:
    """The names of our solvers, and the functions, each under a name of its own."""
    if entrants is None:
        return None, []
    names = list(entrants) if isinstance(entrants, Mapping) else []
    given = list(entrants.values() if isinstance(entrants, Mapping) else several(entrants))
    if not given:
        raise ValueError("give at least one solver or function")
    solvers = []
    functions: dict[str, Function] = {}
    for label, entrant in itertools.zip_longest(names, given):
        if callable(entrant):
            stem = str(label or getattr(entrant, "__name__", type(entrant).__name__))
            numbered = (f"{stem} {number}" for number in itertools.count(2))
            name = next(name for name in itertools.chain([stem], numbered) if name not in functions)
            functions[name] = Function(name, entrant, task)
        elif isinstance(entrant, str) and label is None:
            solvers.append(entrant)
        else:
            wanted = "a function" if names else "a function or a solver's name"
            raise ValueError(f"expected {wanted}, not {entrant!r:.60}")
    return solvers, list(functions.values())


def check(
    solvers: Entrants | None = None,
    task: Literal["count", "all", "one", "valid"] | None = None,
    sizes: Sizes | None = None,
    *,
    timeout: SupportsFloat = 30,
    runs: SupportsIndex = 1,
    seed: SupportsIndex = 0,
    input_format: str | None = None,
    queen: str | None = None,
    ignore: str | Iterable[str] = (),
    incomplete: bool = False,
) -> Checked:
    """Hold a function to the verifier and the published counts, by the judge of `nqueens check`.

    `solvers` is a function, a solver's name, a list of those, or a dict of functions by name. By
    default it is all of ours.

    The function gets n. For the task "count" it returns a number; for "all", it returns or yields
    the solutions; for "one", a solution or None. Columns, grids and strings such as ".Q.." are all
    read; `input_format`, `queen` and `ignore` settle a doubt. For "valid" it gets a placement, and
    says whether no two queens attack. What it prints is not shown, and an exception is a verdict.

    A function that has a parameter `seed` gets a new seed for each run. A search that is stuck
    may raise `GaveUp`, which is no wrong answer. With `incomplete`, its None means the same.

    `sizes` is a number, a list, a range or a text such as "4..8,12"; for a function, 1 to 10 by
    default. Each call has `timeout` seconds, and is made `runs` times.

    >>> check(lambda n: n - 2, task="count", sizes=range(4, 7)).verdict
    'disagreed'
    """
    names, functions = _sorted_out(solvers, task)
    askers = [(function.name, function.takes_seed, function.ask) for function in functions]
    reading = (input_format, queen, several(ignore), bool(incomplete))
    entrants = _native.Entrants(names, askers, task, *reading)
    return Checked(entrants.check(_sizes(sizes), timeout, runs, seed), functions)


def bench(
    sizes: Sizes | None = None,
    solvers: Entrants | None = None,
    task: Literal["count", "all", "one"] | None = None,
    *,
    show: str | Iterable[str] = "time",
    budget: SupportsFloat | None = None,
    timeout: SupportsFloat | None = None,
    runs: SupportsIndex | None = None,
    threads: SupportsIndex | Iterable[SupportsIndex] = (),
    seed: SupportsIndex = 0,
    input_format: str | None = None,
    queen: str | None = None,
    ignore: str | Iterable[str] = (),
    incomplete: bool = False,
    queens: SupportsIndex | None = None,
) -> Benchmark:
    """Time solvers and functions, and check each timed answer, as `nqueens bench` does.

    The arguments that `check` has too mean the same. With no sizes, each entrant climbs from n = 4.
    The whole takes up to `budget` seconds: 50, or 120 with sizes. `show` names what to measure:
    "time", "nodes", "checks", "work", "success" or "convergence". Several `threads` give the
    speed-up, and `queens` counts the placements of so many queens.

    >>> [record["verdict"] for record in bench([6, 8], ["dlx"], task="count").records]
    ['agreed', 'agreed']
    """
    names, functions = _sorted_out(solvers, task)
    askers = [(function.name, function.takes_seed, function.ask) for function in functions]
    reading = (input_format, queen, several(ignore), bool(incomplete))
    entrants = _native.Entrants(names, askers, task, *reading)
    limits = (budget, timeout, runs, several(threads))
    exports = entrants.bench(_sizes(sizes), several(show), *limits, seed, queens)
    return Benchmark(exports, functions)
