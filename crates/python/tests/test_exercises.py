import dataclasses
from xml.etree import ElementTree

import pytest

import nqueens_lab as nq

TEXTBOOK = [4, 5, 6, 3, 4, 5, 6, 5]


def test_a_position_has_the_commands_fields(command):
    [document] = command("show - --moves --input-format list", "4 5 6 3 4 5 6 5")
    position = nq.show(TEXTBOOK, moves=True)
    assert {field: getattr(position, field) for field in document} == document
    assert "17 attacking pairs" in repr(position)


def test_puzzles_are_the_commands_and_read_back(command):
    for by in ("queens", "blocks"):
        puzzles = nq.puzzle(8, 4, by=by, seed=7)
        [document] = command(f"puzzle 8 --count 4 --by {by} --seed 7")
        assert [dataclasses.asdict(puzzle) for puzzle in puzzles] == document["puzzles"]
        assert list(nq.solutions(board=puzzles[0])) == [puzzles[0].solution]
        assert nq.show(puzzles[0].solution, board=puzzles[0]).valid
        assert not nq.show(puzzles[1].solution, board=puzzles[0]).valid
        assert not nq.show(puzzles[0]).valid
    with pytest.raises(ValueError, match="only 239"):
        nq.puzzle(8, 500)


def test_each_drawing_is_a_picture_in_a_notebook_unless_it_is_too_large():
    puzzles = nq.puzzle(6, by="blocks")
    for sheet in (nq.show(TEXTBOOK), nq.count_map(6), puzzles, puzzles.key):
        assert ElementTree.fromstring(sheet._repr_svg_()).tag.endswith("svg")
        assert "tikzpicture" in sheet.render("latex")
    assert nq.show(nq.one(201))._repr_svg_() is None


@pytest.mark.parametrize(
    ("line", "options"),
    [
        ("6 -s row-wise", {"solver": "row-wise"}),
        ("6 --domains --task one", {"domains": True, "task": "one"}),
        ("6 -s annealing --seed 2 --limit 9", {"solver": "annealing", "seed": 2, "limit": 9}),
    ],
)
def test_a_trace_is_the_commands_with_totals_as_ints(command, line, options):
    totals = ("backtracks", "placed", "solutions", "tried")
    expected = [step | {key: int(step[key]) for key in totals} for step in command(f"trace {line}")]
    assert nq.trace(6, **options) == expected


def test_a_repair_that_gets_stuck_keeps_its_steps():
    steps = nq.trace(start=TEXTBOOK, solver="hill-climbing:restarts=0", seed=1)
    assert steps.gave_up
    assert next(step["pairs"] for step in steps if step["kind"] == "start") == 17
    assert "(6, 6) to (6, 7)" in steps.render("markdown")
    assert not nq.trace(4).gave_up and "<svg" in nq.trace(4).render("svg")


def test_an_endless_trace_is_refused():
    with pytest.raises(ValueError, match="give a limit"):
        nq.trace(20)
