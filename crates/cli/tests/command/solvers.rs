//! Options, lessons and estimates, as a user meets them.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::shell::run;

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)).unwrap()
}

#[test]
fn a_solver_with_options_is_named_as_typed_in_every_command() {
    let name = "forward-checking:order=fewest";
    for command in ["count 6", "all 6", "one 6"] {
        assert_eq!(run(&format!("nqueens {command} -s {name} --json")).json()["solver"], name);
    }
    run(&format!("nqueens check 4..6 -s forward-checking,{name}")).exits(0).shows(name);
    run(&format!("nqueens trace 8 -s {name} --profile")).shows("total\t1361\n");
}

#[test]
fn a_bad_option_gets_the_good_ones() {
    for option in ["sidewise=1", "sideways=-1", "sideways", "sideways=1:sideways=2", ""] {
        let ran = run(&format!("nqueens one 8 -s hill-climbing:{option}"));
        ran.says("`restarts` (a whole number").is_refused("hill-climbing takes `sideways`");
    }
    run("nqueens one 8 -s hlm:steps=1").is_refused("hlm has no options");
    run("nqueens check -s annealing:steps=9,cooling=1").is_refused("after colons");
}

#[test]
fn a_search_that_reaches_its_limit_is_undecided() {
    run("nqueens one 50 -s annealing:steps=10").exits(3).prints("").says("steps=10 gave up");
    run("nqueens one 3 -s hill-climbing:restarts=99999999999 --timeout 0.1").exits(3).says("limit");
}

#[test]
fn one_solver_is_explained_with_its_options() {
    let ran = run("nqueens solvers genetic");
    ran.exits(0).shows("# Breed better boards").shows("from 2 to 10000; default: 100\n");
    let order = &run("nqueens solvers forward-checking --json").json()["solvers"][0]["options"][0];
    assert_eq!([&order["name"], &order["default"]], [&json!("order"), &json!("rows")]);
    run("nqueens solvers genetics").is_refused("did you mean `genetic`?");
}

#[test]
fn every_lesson_is_whole_linked_and_shows_commands_that_work() {
    let indexes = ["docs/algorithms.md", "crates/algorithms/README.md"].map(read);
    for info in nqueens_solvers::all().iter().map(|solver| solver.info()) {
        let (name, lesson) = (&info.name, info.lesson);
        for heading in ["## A worked example", "## The cost", "## When to choose it", "\nSource"] {
            assert!(lesson.contains(heading), "{name} lacks {heading:?}");
        }
        assert!(lesson.lines().all(|line| line.chars().count() < 80), "{name} is too wide");
        assert!(indexes.iter().all(|index| index.contains(&format!("{name}/lesson.md"))), "{name}");

        let spans = lesson.split('`');
        let commands: Vec<_> = spans.filter(|span| span.starts_with("nqueens ")).collect();
        assert!(!commands.is_empty(), "{name} shows no command");
        for command in commands.into_iter().filter(|&command| command != "nqueens count") {
            run(command).exits(0);
        }
    }
}

/// The queens that each worked example puts down, in order, as the digits of row and column.
#[test]
fn the_worked_examples_are_what_the_solvers_do() {
    for (arguments, placed) in [
        ("4 -s cell-scan", "00 12 31"),
        ("4 -s row-wise", "00 12 13 21 01 13 20 32"),
        ("8 -s hlm", "03 15 27 31 46 50 62 74"),
        ("6 -s forward-checking", "00 12 24 31 25"),
        ("4 -s dlx", "20 01 32 13"),
        ("4 -s las-vegas --seed 1", "03 10 22 02 10 23 31"),
        ("4 -s hill-climbing --seed 3", "00 12 22 31 23"),
        ("4 -s annealing:temperature=1 --seed 6", "01 13 23 32 22 20"),
        ("4 -s min-conflicts --seed 5", "03 10 22 31 23 02"),
        ("5 -s local-search --seed 9", "01 14 20 33 42 41 02 04 12"),
    ] {
        let trace = run(&format!("nqueens trace {arguments}")).stdout;
        let squares = trace.lines().filter_map(|line| line.split_once(" place "));
        let digits = squares.map(|(_, square)| square.replace(['(', ',', ' ', ')'], ""));
        let digits = digits.collect::<Vec<_>>().join(" ");
        assert!(digits.starts_with(placed), "{arguments}: {digits}");
    }
}

/// With few runs; `crates/solvers/tests/textbook.rs` holds the figures.
#[test]
fn the_commands_of_the_textbook_tables_work() {
    let page = read("docs/textbook.md").replace("\\\n", "");
    let commands: Vec<_> = page.lines().filter(|line| line.starts_with("nqueens ")).collect();
    assert!(commands.len() >= 5);
    for command in commands {
        let few = command.split_once("--runs").map(|(start, _)| format!("{start} --runs 30"));
        run(&few.as_deref().unwrap_or(command).replace(",100000,1000000", "")).exits(0);
    }
}

#[test]
fn an_estimate_cannot_be_taken_for_a_count() {
    let ran = run("nqueens approx 12 --samples 20000");
    ran.exits(0)
        .shows("about 1.4")
        .shows("e4 solutions")
        .shows("not a count")
        .shows("95% interval");
    assert_eq!(ran.stderr, "");

    let document = run("nqueens approx 12 --samples 20000 --seed 5 --threads 3 --json").json();
    let figure = |key: &str| document[key].as_str().unwrap().parse::<f64>().unwrap();
    assert!(figure("low") < figure("estimate") && figure("estimate") < figure("high"));
    assert!((figure("estimate") / 14_200.0 - 1.0).abs() < 0.05, "{document}");
    assert!(document.get("count").is_none());
}

#[test]
fn an_estimate_keeps_to_its_limits() {
    run("nqueens approx 129").is_refused("up to n = 128");
    run("nqueens approx 8 --samples 0").is_refused("the least is 100");
    run("nqueens approx 100 --samples 100").exits(0).says("too few samples");
    run("nqueens approx 100 --samples 100000000 --timeout 0.1").exits(3).prints("");
}
