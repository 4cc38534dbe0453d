//! We change a file to call its function. A failure that this could have caused is not the file's.

use serde_json::json;

use crate::functions::C_SEARCH;
use crate::harness::{Pairs, examined, letters, passes};
use crate::programs::{PYTHON_SEARCH, python};

const QUEENS: Pairs<'_> = &[("function", "queens")];

fn notebook(cells: &[&str]) -> String {
    let cells = cells.iter().map(|source| json!({"cell_type": "code", "source": source}));
    json!({"cells": Vec::from_iter(cells)}).to_string()
}

#[test]
#[ignore = "needs python3"]
fn a_python_file_that_runs_by_itself_passes() {
    for rest in [
        "times = []\nfor n in (4, 5): queens(n); times.append(1)\naverage = sum(times) / len(times)",
        "try: n = int(input())\nexcept ValueError: n = 8\nsize = n * n\nprint(queens(n))",
        "found = []\nplain = queens\ndef queens(n):\n    found.append(plain(n)); return sum(found)\nprint(queens(6))",
        "plain = queens\ndef queens(n): return plain(n) * SCALE\ndef setup():\n    global SCALE; SCALE = 1\nsetup()",
        "import multiprocessing as mp\ndef part(n): return count(n)\ncount = queens\n\
         def queens(n):\n    with mp.get_context('spawn').Pool(1) as pool: return sum(pool.map(part, [n]))\n\
         if __name__ == '__main__': print(queens(8))",
    ] {
        passes("count", QUEENS, &[("a.py", &python(rest))]);
    }
}

#[test]
#[ignore = "needs python3"]
fn a_wrapper_around_the_marked_function_is_marked_too() {
    let wrapped = python("def wrap(f): return lambda n: f(n) + 1\nqueens = wrap(queens)");
    assert_eq!(letters(&examined("count", QUEENS, &[("a.py", &wrapped)])), "dddd");
}

#[test]
#[ignore = "needs python3"]
fn one_cell_of_a_notebook_does_not_end_the_rest() {
    for cell in [
        "pip install numpy",
        "ls -l",
        "queens?",
        "display(1)",
        "  x = 1\n  y = 2",
        "x = 1\nfrom __future__ import annotations",
        "def broken(:",
        "1 / 0",
    ] {
        passes("count", QUEENS, &[("a.ipynb", &notebook(&[cell, PYTHON_SEARCH, cell]))]);
    }
    let writes = format!("%%writefile search.py\n{PYTHON_SEARCH}");
    passes("count", QUEENS, &[("a.ipynb", &notebook(&[&writes, "from search import queens"]))]);
    let exported = format!("get_ipython().system('ls')\n{PYTHON_SEARCH}");
    passes("count", QUEENS, &[("a.ipynb", &notebook(&[PYTHON_SEARCH])), ("a.py", &exported)]);
}

#[test]
#[ignore = "needs python3"]
fn files_whose_verdicts_differ_are_not_chosen_between() {
    let files = [("new.py", PYTHON_SEARCH), ("old.py", "def queens(n): return n")];
    assert_eq!(letters(&examined("count", QUEENS, &files)), "nnnn");
}

#[test]
#[ignore = "needs compilers for C and C++"]
fn names_that_the_usual_headers_also_have_do_no_harm() {
    let search = C_SEARCH.replace("#include <stdlib.h>\n", "").replace("#include <stdio.h>\n", "");
    let own_abs = "static int abs(int x) { return x < 0 ? -x : x; }\n";
    for (name, start) in [
        ("a.c", "typedef int bool;\nint y1;\n"),
        ("a.c", "main() { return 0; }\n"),
        ("a.cpp", "int count, y1, size;\n"),
    ] {
        passes("count", &[("function", "total")], &[(name, &format!("{start}{own_abs}{search}"))]);
    }
}

#[test]
#[ignore = "needs python3"]
fn a_value_is_judged_exactly_at_every_size() {
    let solutions = "from itertools import permutations\ndef right(n): return [list(p) for p in permutations(range(n)) \
        if len({c + r for r, c in enumerate(p)}) == len({c - r for r, c in enumerate(p)}) == n]\n";
    for (task, value, expected) in [
        ("all", "right(n)", "aaaa"),
        ("all", "right(n) or [[7, 7, 7, 7, 7]]", "adaa"),
        ("all", "right(n) or [[0]]", "adaa"),
        ("all", "right(n) or True", "auaa"),
        ("all", "right(n) if n > 1 else [[5]]", "daaa"),
        ("all", "right(n) if n > 1 else [[0, 0]]", "daaa"),
        ("count", "len(right(n)) or -7", "adaa"),
        ("count", "len(right(n)) or 'oops'", "auaa"),
    ] {
        let text = format!("{solutions}def queens(n): return {value}");
        assert_eq!(letters(&examined(task, QUEENS, &[("a.py", &text)])), expected, "{value}");
    }
}
