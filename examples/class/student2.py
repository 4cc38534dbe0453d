"""A hand-in that is wrong: it looks at only one of the two diagonals."""

from itertools import permutations


def queens(n: int) -> list[tuple[int, ...]]:
    return [
        columns
        for columns in permutations(range(n))
        if len({row + column for row, column in enumerate(columns)}) == n
    ]
