from collections.abc import Callable, Sequence
from typing import final

from typing_extensions import Self

from ._functions import Reply

__all__ = [
    "LARGEST_INPUT",
    "VERSION",
    "Entrants",
    "GaveUp",
    "Job",
    "Question",
    "Sheet",
    "Solutions",
    "SolverWarning",
    "Trace",
    "attacking_pairs",
    "command",
    "puzzles",
    "solvers",
]

# An argument that is an `object` is checked when it arrives, and refused with a ValueError.

LARGEST_INPUT: int
VERSION: str

class GaveUp(RuntimeError): ...
class SolverWarning(UserWarning): ...

@final
class Job:
    def __new__(
        cls,
        n: object,
        place: object,
        block: object,
        board: bytes | None,
        board_format: object,
        *,
        input_format: object = None,
        solver: object = None,
        seed: object = None,
        threads: object = None,
    ) -> Self: ...
    def count(self, unique: bool, queens: object) -> int: ...
    def solutions(self, unique: bool) -> Solutions: ...
    def one(self) -> list[int] | None: ...
    def sample(self, count: object) -> list[list[int]]: ...
    def map(self) -> tuple[int, list[list[int]], Sheet]: ...
    def trace(self, task: object, start: object, domains: bool, limit: object) -> Trace: ...
    def verify(self, placement: object) -> str | None: ...
    def show(self, placement: object, moves: bool) -> tuple[str, Sheet]: ...

@final
class Solutions:
    def __iter__(self) -> Self: ...
    def __next__(self) -> list[int]: ...

@final
class Sheet:
    def render(self, format: object) -> str: ...

@final
class Trace:
    def steps(self) -> tuple[list[str], bool]: ...
    def render(self, format: object) -> str: ...

@final
class Question:
    @property
    def n(self) -> int: ...
    @property
    def placement(self) -> list[int] | None: ...
    @property
    def seed(self) -> int: ...
    @property
    def is_late(self) -> bool: ...

@final
class Entrants:
    def __new__(
        cls,
        solvers: list[str] | None,
        functions: Sequence[tuple[str, bool, Callable[[Question], Reply]]],
        task: object,
        input_format: object,
        queen: object,
        ignore: object,
        incomplete: bool,
    ) -> Self: ...
    def check(
        self, sizes: str | None, timeout: object, runs: object, seed: object
    ) -> dict[str, str]: ...
    def bench(
        self,
        sizes: str | None,
        show: object,
        budget: object,
        timeout: object,
        runs: object,
        threads: object,
        seed: object,
        queens: object,
    ) -> dict[str, str]: ...

def attacking_pairs(placement: object) -> int: ...
def command(program: str, arguments: list[str]) -> int: ...
def puzzles(n: object, by: object, count: object, seed: object) -> tuple[str, Sheet, Sheet]: ...
def solvers() -> str: ...
