"""Reads n, and prints every solution. `nqueens check` can test the program or its function."""

from collections.abc import Iterator


def queens(n: int, placed: tuple[int, ...] = ()) -> Iterator[tuple[int, ...]]:
    """Yield each solution that starts with the columns in `placed`."""
    row = len(placed)
    if row == n:
        yield placed
    for column in range(n):
        if all(abs(column - other) not in (0, row - above) for above, other in enumerate(placed)):
            yield from queens(n, (*placed, column))


if __name__ == "__main__":
    for solution in queens(int(input())):
        print(*solution)
