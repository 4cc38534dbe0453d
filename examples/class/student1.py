"""A hand-in that is right."""

from itertools import permutations


def queens(n: int) -> list[tuple[int, ...]]:
    return [
        columns
        for columns in permutations(range(n))
        if len({row + column for row, column in enumerate(columns)}) == n
        and len({row - column for row, column in enumerate(columns)}) == n
    ]
