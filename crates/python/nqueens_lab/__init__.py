"""Put n queens on an n by n board so that none attacks another.

>>> import nqueens_lab as nq
>>> nq.count(8)
92
>>> nq.check(lambda n: list(nq.solutions(n)), task="all").verdict
'agreed'

A *placement* is the column of each row's queen, and a *solution* is a valid one. Rows and columns
count from 0. NumPy's arrays and integers serve wherever lists and ints do. Bad input raises
ValueError. Other threads run during a call, and Ctrl-C ends it.

These arguments mean the same wherever they occur:

n
    The size of the board. It may be left out if `board` gives it.
place, block
    Squares, as (row, column), that have a fixed queen or are blocked.
board
    A board as `nqueens --board` reads one: its text, its rows, the `pathlib.Path` of its file, or a
    `Puzzle`.
board_format
    Its layout, such as "list1", where that is in doubt. The names are those of `--input-format`.
solver
    The name of one of `solvers()`, with any options: "genetic:population=50". By default, the best
    for the job.
seed
    The same seed gives the same result everywhere.
threads
    The most threads to use. By default, one for each core.
"""

from ._compare import Benchmark, Checked, bench, check
from ._exercises import Map, Position, Puzzle, Puzzles, Sheet, count_map, puzzle, show
from ._native import VERSION as __version__
from ._native import GaveUp, SolverWarning
from ._solving import (
    Verification,
    attacking_pairs,
    count,
    one,
    sample,
    solutions,
    solvers,
    verify,
)
from ._trace import Trace, trace

__all__ = [
    "Benchmark",
    "Checked",
    "GaveUp",
    "Map",
    "Position",
    "Puzzle",
    "Puzzles",
    "Sheet",
    "SolverWarning",
    "Trace",
    "Verification",
    "__version__",
    "attacking_pairs",
    "bench",
    "check",
    "count",
    "count_map",
    "one",
    "puzzle",
    "sample",
    "show",
    "solutions",
    "solvers",
    "trace",
    "verify",
]
