//! Nodes and checks, families, fewer queens, and outside SAT solvers.

use crate::shell::{Shell, run};

#[test]
fn tree_searches_are_compared_by_nodes_and_checks() {
    let bench = "nqueens bench 6..10 -s backtracking,fc --task all --runs 1 --show nodes,checks";
    let table = run(bench);
    table.exits(0).shows("forward-checking needs 27,832 nodes").shows("1,297,558").shows("growth");
    let csv = run(&format!("{bench} --export csv | cut -d, -f2,3,7,30,31,33 | grep -E ',(n|10),'"));
    csv.prints(
        "solver,n,work,nodes,checks,nodes_growth\n\
         row-wise,10,348150,35538,1297558,4.158\n\
         forward-checking,10,27832,27832,242174,4.018\n",
    );
}

#[test]
fn squares_tried_are_not_compared_with_queens_placed() {
    let table = run("nqueens bench 8 -s row-wise,dlx --task all --runs 1 --show work");
    assert!(!table.exits(0).stdout.contains("times as many"), "{table:?}");
}

#[test]
fn a_program_reports_its_own_nodes_and_checks() {
    let shell = Shell::new();
    shell.write("mine.sh", "nqueens count $1; echo nodes: ${1}00; echo checks: 7 >&2");
    let csv = shell.run(
        "nqueens bench 8 -s hlm --task count --export csv --show nodes -- sh mine.sh {n} | cut -d, -f7,30,31",
    );
    csv.prints("work,nodes,checks\n,800,7\n")
        .says("hlm cannot do the task `count`. It is left out.");
}

#[test]
fn a_search_that_gives_up_is_told_how_to_say_so() {
    let shell = Shell::new();
    shell.write("luck.sh", "if [ $1 = 6 ]; then echo no solution; else nqueens one $1; fi");
    let bench = "nqueens bench 5,6 -s hlm --task one --runs 2";
    shell.run(&format!("{bench} -- sh luck.sh {{n}}")).exits(1).says("add --incomplete");
    shell.run(&format!("{bench} --incomplete -- sh luck.sh {{n}}")).exits(0).shows("gave up");
}

#[test]
fn a_family_is_named_and_those_that_cannot_do_the_task_are_left_out() {
    let table = run("nqueens bench 6 -s founding --task count");
    table.exits(0).shows("All 3 solvers agree").shows("hlm cannot do the task");
    run("nqueens bench 6 -s hlm --task count").is_refused("hlm cannot do the task `count`");
    run("nqueens check 6 -s random,bit-patterns --task one").exits(0).shows("annealing");
    run("nqueens count 6 -s founding").is_refused("cell-scan, row-wise, permutation, hlm");
    run("nqueens count 6 -s quantum").is_refused("`nqueens solvers` lists them");
}

#[test]
fn a_range_of_sizes_is_counted_line_by_line() {
    run("nqueens count 4..7").prints("4\t2\n5\t10\n6\t4\n7\t40\n");
    run("nqueens count 8..8").prints("92\n");
    run("nqueens count 3..5 --queens 2").prints("3\t8\n4\t44\n5\t140\n");
    assert_eq!(run("nqueens count 7..8 --unique --json").json()["counts"][1]["count"], "12");
    run("nqueens count 4..40").is_refused("up to n = 32");
    run("nqueens count 4..8 --estimate").is_refused("one size");
    run("nqueens one 4..8").is_refused("one size");
}

#[test]
fn fewer_queens_are_timed_and_held_against_each_other() {
    let table = run("nqueens bench 7,8 --queens 5 --runs 1");
    table.exits(0).shows("Both solvers agree").shows("row-skipping").shows("46,736");
    run("nqueens bench 8 --queens 5 --task one").is_refused("it is for the task `count`");
}

#[test]
fn a_baseline_does_not_compare_different_boards_of_one_name() {
    let shell = Shell::new();
    let bench = "nqueens bench -s dlx --task count --runs 3 --board board.txt";
    shell.write("board.txt", "Q....\n.....\n.....\n.....\n.....\n");
    shell.run(&format!("{bench} --save before.json")).exits(0);
    shell.run(&format!("{bench} --baseline before.json")).shows("count  dlx");
    // Its mirror image has as many solutions.
    shell.write("board.txt", "....Q\n.....\n.....\n.....\n.....\n");
    let changed = shell.run(&format!("{bench} --baseline before.json --save after.json"));
    assert!(!changed.shows("is a different board").stdout.contains("count  dlx"));
    shell.run("nqueens bench --from before.json --from after.json").shows("board.txt′");
}

#[test]
fn each_panel_can_have_a_file_and_latex_is_only_labelled_tables() {
    let shell = Shell::new();
    let bench = "nqueens bench 6..8 -s row-wise,mac --task all --show time,nodes";
    let latex = shell.run(&format!("{bench} --plot plots/ --export latex"));
    shell
        .run("ls plots")
        .prints("1-time-to-list-all-solutions.svg\n2-nodes-to-list-all-solutions.svg\n");
    latex.shows(r"\label{tab:nodes-to-list-all-solutions}");
    for outside in latex.stdout.split(r"\end{table}") {
        let before = outside.split(r"\begin{table}").next().unwrap();
        assert!(before.lines().all(|line| line.is_empty() || line.starts_with('%')), "{before}");
    }
}

#[test]
#[ignore = "needs cadical and picosat"]
fn outside_sat_solvers_are_checked_and_timed_on_any_board() {
    let shell = Shell::new();
    shell.write("nauck.param", "letting n = 8\nletting init = [[3, 3], [4, 1]]");
    shell.write("corner.txt", "Q...\n....\n....\n....\n");
    for solver in ["cadical", "picosat"] {
        shell.run(&format!("nqueens check 1..9 --task one -- {solver} {{cnf}}")).exits(0);
        let bench = "nqueens bench -s dlx --task one --board nauck.param corner.txt";
        shell.run(&format!("{bench} -- {solver} {{cnf}}")).exits(0).shows("Both solvers agree");
        let verify = "nqueens verify --input-format dimacs -";
        shell.run(&format!("nqueens one 12 --dimacs | {solver} | {verify}")).exits(0);
        let unnamed = format!("nqueens one 12 --dimacs | {solver} | nqueens verify -");
        shell.run(&unnamed).is_refused("--input-format dimacs");
    }
}
