//! A user's own board.

use serde_json::json;

use crate::shell::{Shell, run};

#[test]
fn every_able_solver_finds_naucks_two_solutions() {
    let shell = Shell::new();
    shell.write("nauck.param", "letting n = 8\nletting init = [[3, 3],\n  [4, 1],]");
    let solvers = ["cell-scan", "row-wise", "bitmask", "wavefront", "dlx", "sat"];
    for solver in &solvers[..5 + usize::from(cfg!(feature = "sat"))] {
        shell.run(&format!("nqueens count --board nauck.param -s {solver}")).prints("2\n");
        let all = format!("nqueens all 8 --place 3,3 --place 4,1 -s {solver}");
        shell.run(&format!("{all} | nqueens verify - --board nauck.param")).prints("valid\n");
    }
}

#[test]
fn a_star_is_blocked_on_a_board_and_a_queen_in_an_answer() {
    let shell = Shell::new();
    shell.write("grid", format!("*.......\r\n{}", "........\r\n".repeat(7)));
    shell.run("nqueens count --board grid").prints("88\n").says("blocked square");
    shell.run("nqueens count --board grid --input-format star-queens").prints("4\n");
    shell.run("nqueens verify grid").exits(1).shows("needs 8 queens").says("as a queen");
    shell.run("nqueens count 9 --board grid").is_refused("9");
}

#[test]
fn fixed_queens_that_attack_each_other_are_named() {
    let (board, pair) = ("8 --place 0,0 --place 5,5", "(0, 0) and (5, 5)");
    run(&format!("nqueens count {board}")).exits(0).prints("0\n").says(pair);
    run(&format!("nqueens one {board}")).exits(1).prints("").says(pair);
}

#[test]
fn a_board_that_has_the_symmetry_can_be_counted_up_to_it() {
    run("nqueens count 5 --place 2,2").prints("2\n");
    run("nqueens count 5 --place 2,2 --unique").prints("1\n");
}

#[test]
fn every_format_but_the_picture_reads_back() {
    for format in ["list", "list1", "tuple", "board", "pepcoding", "leetcode", "fen"] {
        let verified = run(&format!("nqueens all 10 --format {format} | nqueens verify - --json"));
        assert_eq!(verified.json(), json!({ "valid": true, "placements": "724" }), "{format}");
        run(&format!("nqueens one 10 --format {format} | nqueens all --board -"))
            .prints("1 3 5 7 9 0 2 4 6 8\n");
    }
    run("nqueens all 6 --json | nqueens verify -").prints("valid\n");
    run("nqueens one 6 --json | nqueens verify -").prints("valid\n");
}

#[test]
fn a_file_may_give_the_size_alone() {
    for text in ["% six queens\nn = 6;\n", "{\"n\": 6}"] {
        Shell::new().write("board", text).run("nqueens count --board board").prints("4\n");
    }
}

#[test]
fn no_part_of_a_puzzle_is_passed_over() {
    let empty = "....\n".repeat(4);
    for (text, cause) in [
        (format!("{empty}blocked b2 d3\n"), "line 5"),
        (format!("{empty}blocked: (1, 1)\n"), "line 5"),
        (format!("{empty}no queen may stand on b2 today\n"), "line 5"),
        (format!("n = 5\n{empty}"), "gives n as 5"),
        (format!("4\n{empty}4\n{empty}0\n"), "a second board"),
        (r#"{"n": 4, "blocks": [[0, 1]]}"#.into(), "`blocked`, and not \"blocks\""),
        ("AABB\nAABB\nCCDD\nCCDD\n".into(), "# for a blocked one"),
    ] {
        Shell::new().write("board", text).run("nqueens count --board board").is_refused(cause);
    }
}

#[test]
fn a_large_board_keeps_the_queens_that_are_placed() {
    let shell = Shell::new();
    let solution = shell.run("nqueens one 1000 --seed 5").stdout;
    let placed = solution.split_whitespace().enumerate().step_by(2);
    let pairs: Vec<_> = placed.map(|(row, column)| format!("[{row}, {column}]")).collect();
    shell.write("half", format!("letting n = 1000\nletting init = [{}]", pairs.join(", ")));
    shell.run("nqueens one --board half | nqueens verify - --board half").prints("valid\n");
    shell.run("nqueens one 1000 | nqueens verify - --board half").exits(1);
}

#[cfg(feature = "sat")]
#[test]
fn the_formula_is_dimacs() {
    let formula = run("nqueens one 4 --dimacs").stdout;
    let mut lines = formula.lines().filter(|line| !line.starts_with('c'));
    let header = lines.next().unwrap().to_owned();
    assert_eq!(header, format!("p cnf 16 {}", lines.filter(|line| line.ends_with(" 0")).count()));
}
