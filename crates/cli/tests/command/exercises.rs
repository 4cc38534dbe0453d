//! The exercises, as a teacher sets them and a student checks them.

use serde_json::json;

use crate::shell::{Shell, run};

#[test]
fn a_sample_is_written_as_all_writes_solutions() {
    run("nqueens sample 12 --count 50 --format fen | nqueens verify -").prints("valid\n");
    run("nqueens sample 4 --place 0,1 --count 2").exits(0).prints("1 3 0 2\n1 3 0 2\n");
    assert_eq!(
        run("nqueens sample 4 --block 0,1 --seed 3 --json").json(),
        json!({ "n": 4, "seed": "3", "solutions": [[2, 0, 3, 1]] })
    );
    run("nqueens sample 3").exits(1).prints("").says("no solution");
    run("nqueens sample 25").is_refused("up to n = 24");
    run("nqueens sample 24 --count 100 --timeout 0.1").exits(3).prints("");
}

#[test]
fn the_textbooks_board_has_its_pairs_and_its_best_moves() {
    let shown = run("echo 4 5 6 3 4 5 6 5 | nqueens show - --moves --json").exits(0).json();
    assert_eq!([&shown["pairs"], &shown["best_pairs"]], [17, 12]);
    assert_eq!(shown["best_moves"].as_array().unwrap().len(), 8);
    assert_eq!(shown["moves"][0], json!([18, 14, 14, 15, null, 17, 18, 14]));
    run("nqueens all 5 | nqueens show - --json | wc -l | tr -d ' '").prints("10\n");
    run("echo 0 0 0 | nqueens show - --format svg").exits(0).shows("<title>n = 3: 3 attacking");
}

#[test]
fn what_cannot_be_shown_is_refused() {
    for (line, cause) in [
        ("echo 1 . 0 2 | nqueens show - --moves", "row 1 has 0"),
        ("echo hello | nqueens show -", "stdin: line 1, column 1: found no placement"),
        ("nqueens show missing.txt", "missing.txt: "),
        ("nqueens show - --board -", "stdin cannot be both"),
        ("nqueens one 1001 | nqueens show -", "up to n = 1000"),
        ("nqueens one 41 | nqueens show - --format latex", "up to n = 40"),
        ("nqueens all 11 | nqueens show -", "up to 1000 boards"),
    ] {
        run(line).is_refused(cause);
    }
}

#[test]
fn a_puzzle_is_set_and_its_key_is_right() {
    let shell = Shell::new();
    for by in ["queens", "blocks"] {
        let puzzle = format!("nqueens puzzle 8 --by {by} --seed 3 --number 2");
        shell.run(&format!("{puzzle} > puzzle.txt; {puzzle} --key > key.txt")).exits(0);
        shell.run("nqueens count --board puzzle.txt").prints("1\n");
        shell.run("nqueens verify key.txt --board puzzle.txt").prints("valid\n");
        shell.run("nqueens show key.txt --board puzzle.txt").shows("a solution");
        shell.run(&format!("{puzzle} --format latex")).shows("\\begin{document}").shows("Puzzle 2");
    }
    run("nqueens puzzle 6 --count 4").exits(1).prints("").says("only 3 puzzles");
    run("nqueens puzzle 3").exits(1).prints("").says("no solution");
    run("nqueens puzzle 24 --by blocks --count 900 --timeout 0.1").exits(3).prints("");
}

#[test]
fn a_map_is_a_table_a_picture_or_a_count_with_more_fields() {
    run("nqueens count 8 --map").exits(0).shows("\n 4  8 16 18 18 16  8  4\n");
    run("nqueens count 8 --map --format svg").exits(0).shows("<svg");
    assert_eq!(
        run("nqueens count 1 --map -s dlx --json").json(),
        json!({ "count": "1", "map": [["1"]], "n": 1, "queens": 1, "solver": "dlx", "unique": false })
    );
    run("nqueens count 8 --map -s hlm").is_refused("--map: it must list or count");
    for board in ["0", "1", "3", "9", "9 --block 4,4", "9 --place 2,3 --block 0,0 --block 5,1"] {
        let map = |solver| run(&format!("nqueens count {board} --map -s {solver} --json")).json();
        let [counted, listed] = ["checkerboard", "dlx"].map(map);
        assert_eq!([&counted["count"], &counted["map"]], [&listed["count"], &listed["map"]]);
    }
    run("nqueens count 8 --map --unique").is_refused("--unique");
    run("nqueens count 8 --format svg").is_refused("--map");
}

#[test]
fn a_trace_takes_a_start_or_shows_domains_where_it_can() {
    let start = "--start '4 5 6 3 4 5 6 5'";
    run(&format!("nqueens trace {start}")).exits(0).shows("8 start: 17 attacking pairs");
    run(&format!("nqueens trace 8 {start} -s hill-climbing:restarts=0 --export latex"))
        .exits(3)
        .shows("gave up")
        .shows("\\end{document}");
    let line = run("nqueens trace 4 --domains --json --limit 2 | tail -n 1").json();
    assert_eq!(line["domains"], json!([null, [2, 3], [1, 3], [1, 2]]));
    for (arguments, cause) in [
        ("--start '0 0 0' -s row-wise", "these can: hill-climbing, annealing, min-conflicts"),
        ("5 --start '0 0 0'", "the start has 3 rows"),
        ("--start '0 7 0'", "(1, 7), off the board"),
        ("--start '0 . 1'", "a queen in each row"),
        ("8 --domains -s genetic", "works on full boards"),
        ("10 --domains --export markdown", "--limit: the table has more"),
        ("17 --export latex", "up to n = 16"),
    ] {
        run(&format!("nqueens trace {arguments}")).is_refused(cause);
    }
}
