//! What `docs/commands.md` promises to scripts.

use serde_json::json;

use crate::shell::{Shell, run};

#[test]
fn the_judge_gets_the_exercises_boards_byte_for_byte() {
    let boards = "-\tq\t-\t-\t\n-\t-\t-\tq\t\nq\t-\t-\t-\t\n-\t-\tq\t-\t\n\n\
                  -\t-\tq\t-\t\nq\t-\t-\t-\t\n-\t-\t-\tq\t\n-\tq\t-\t-\t\n\n";
    for typed in [r"4\n", "4", r"  4 \r\n\r\n", r"\357\273\2774\r\n"] {
        run(&format!("printf '{typed}' | nqueens judge")).exits(0).prints(boards);
    }
}

#[test]
fn each_founding_solver_prints_what_its_source_does() {
    let tuples = run("nqueens all 8 -s permutation --format tuple").stdout;
    assert_eq!(tuples.lines().next(), Some("(0, 4, 7, 5, 2, 6, 1, 3)"));
    assert_eq!(tuples.lines().count(), 92);
    run("nqueens one 10 -s hlm").prints("1 3 5 7 9 0 2 4 6 8\n");
    run("nqueens one 14 -s hlm").prints("6 8 10 12 0 2 4 9 11 13 1 3 5 7\n");
    run("nqueens one 15 -s hlm").prints("6 8 10 12 0 2 4 9 11 13 1 3 5 7 14\n");
}

#[test]
fn a_count_is_digits_alone() {
    for (arguments, count) in [
        ("0", "1"),
        ("3", "0"),
        ("12", "14200"),
        ("12 --threads 3 --simd portable", "14200"),
        ("12 --unique", "1787"),
        ("12 --unique -s symmetric", "1787"),
        ("8 --queens 3", "10320"),
        ("4 --queens 5", "0"),
    ] {
        run(&format!("nqueens count {arguments}")).exits(0).prints(&format!("{count}\n"));
    }
}

#[test]
fn no_solution_is_a_no_only_where_one_was_asked_for() {
    run("echo 3 | nqueens judge").exits(0).prints("");
    run("nqueens all 3").exits(1).prints("");
    run("nqueens all 3 --format leetcode").exits(1).prints("[]\n");
    run("nqueens one 2").exits(1).prints("");
    run("nqueens one 3 -s local-search").exits(3).prints("").says("gave up");
}

#[test]
fn json_is_one_document_with_counts_as_strings() {
    assert_eq!(run("nqueens count 8 --json").json()["count"], "92");
    assert_eq!(
        run("nqueens all 4 --json").json(),
        json!({
            "n": 4, "solver": "wavefront", "unique": false, "count": "2", "complete": true,
            "solutions": [[1, 3, 0, 2], [2, 0, 3, 1]],
        })
    );
    assert_eq!(run("nqueens one 4 --json").json()["solution"], json!([1, 3, 0, 2]));
    assert_eq!(run("nqueens one 3 --json").exits(1).json()["solution"], json!(null));
    assert_eq!(run("nqueens odds 8 --json").json()["fraction"], "23/36");
    assert_eq!(run("nqueens solvers --json").json()["solvers"][0]["name"], "cell-scan");
    let estimate = run("nqueens count 12 --estimate --json").json();
    assert!(estimate["seconds"].as_f64() > Some(0.0), "{estimate}");
}

#[test]
fn output_that_is_cut_short_is_still_whole() {
    run("nqueens all 8 --limit 2").exits(0).prints("0 4 7 5 2 6 1 3\n0 5 7 2 6 3 1 4\n");
    assert_eq!(run("nqueens all 8 --limit 2 --json").exits(0).json()["complete"], false);
    assert_eq!(run("nqueens all 24 --timeout 0.2 --json").exits(3).json()["complete"], false);
    assert!(run("nqueens all 24 --timeout 0.2 --format leetcode").exits(3).json().is_array());
    run("nqueens count 24 --timeout 0.1").exits(3).prints("");
}

#[test]
fn a_closed_pipe_ends_an_endless_job_quietly() {
    for (line, start) in [
        ("nqueens all 16 | head -n 1", "0 2 4 1 12 8 13 11 14 5 15 6 3 10 7 9\n"),
        ("nqueens one 2000000000 | head -c 10", "999999999 "),
        ("nqueens trace 30 | head -n 1", "1 try (0, 0)\n"),
    ] {
        assert_eq!(run(line).prints(start).stderr, "");
    }
}

#[test]
fn a_job_that_would_take_ages_names_a_faster_solver() {
    run("nqueens count 20 -s permutation --timeout 0.05").exits(3).says("`-s checkerboard`");
}

#[test]
fn unique_lists_the_least_of_each_class() {
    run("nqueens all 5 --unique").prints("0 2 4 1 3\n1 4 2 0 3\n");
    assert_eq!(
        run("nqueens all 9 --unique -s symmetric | sort").stdout,
        run("nqueens all 9 --unique").stdout
    );
}

#[test]
fn the_odds_come_as_a_fraction_then_a_decimal() {
    run("nqueens odds 8").prints("23/36\n0.638889\n");
    run("nqueens odds 8 --at 3,3 --map").shows("4/7\n").shows("66.7% 63.5% 60.3% 57.1% 57.1%");
}

#[test]
fn a_trace_prints_steps_a_tree_or_a_profile() {
    run("nqueens trace 4 --limit 3")
        .prints("1 try (0, 0)\n2 place (0, 0)\n3 try (1, 0): attacked by (0, 0) along a column\n");
    let last = run("nqueens trace 8 -s row-wise --json | tail -n 1").json();
    assert_eq!([&last["placed"], &last["solutions"]], ["2056", "92"]);
    assert_eq!(run("nqueens trace 4 -s bitmask --tree").stdout.matches("->").count(), 16);
    run("nqueens trace 8 -s bitmask --profile").shows("5\t568\n").shows("total\t2057\n");
}

#[test]
fn completions_and_man_pages_know_the_commands() {
    for shell in ["bash", "zsh", "fish"] {
        run(&format!("nqueens completions {shell}")).exits(0).shows("estimate");
    }
    let shell = Shell::new();
    shell.run("nqueens man").shows(".TH nqueens 1");
    shell.run("nqueens man --dir man").exits(0);
    assert!(shell.read("man/nqueens-run-merge.1").contains("nqueens run merge q24"));
}
