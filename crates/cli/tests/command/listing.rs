//! `all` on several threads. The `wavefront` crate tests the search itself.

use crate::shell::run;

/// `row-wise` shares no code with the threads, and has the same order.
#[test]
fn any_number_of_threads_prints_what_one_plain_search_does() {
    for arguments in [
        "11",
        "11 --unique --format fen",
        "11 --limit 2000 --format leetcode",
        "11 --block 0,0 --block 5,5 --place 10,3 --format board",
    ] {
        let expected = run(&format!("nqueens all {arguments} -s row-wise")).stdout;
        assert!(expected.len() > 1000, "{arguments}");
        for threads in [1, 2, 4] {
            let listed = run(&format!("nqueens all {arguments} --threads {threads}"));
            assert!(listed.exits(0).stdout == expected, "{}", listed.line);
            assert_eq!(listed.stderr, "");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_threads_that_are_asked_for_are_started() {
    use crate::shell::{Shell, wait_until};

    // Beside these, one thread minds the time and one sends the output on.
    let (searching, others) = (4, 2);
    let shell = Shell::new();
    let mut command =
        shell.command(&format!("exec nqueens all 24 --threads {searching} >list 2>&1"));
    let mut child = command.spawn().unwrap();
    let threads = || std::fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().count();
    let waited = std::panic::catch_unwind(|| wait_until(|| threads() == searching + others));
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(waited.is_ok());
}

#[test]
fn a_reader_that_has_enough_ends_a_list_that_would_take_years() {
    let listed = run("{ nqueens all 24 --threads 3; echo $? >&2; } | head -n 1");
    listed.prints("0 2 4 1 3 8 10 13 17 21 18 22 19 23 9 20 5 7 11 15 12 6 16 14\n");
    assert_eq!(listed.stderr.lines().last(), Some("0"));
}

#[test]
fn a_list_that_runs_out_of_time_is_a_start_of_the_whole_list() {
    let stopped = run("nqueens all 22 --threads 3 --timeout 0.5 --json").exits(3).json();
    assert_eq!(stopped["complete"], false);
    let count = stopped["count"].as_str().unwrap();
    let limited = run(&format!("nqueens all 22 --threads 1 --limit {count} --json")).json();
    assert!(stopped == limited);
}

#[test]
fn a_solver_that_lists_on_one_thread_says_so() {
    run("nqueens all 6 -s bitmask --threads 2").exits(0).says("bitmask does this on one thread");
    run("echo 4 | nqueens judge --threads 2").exits(0).says("cell-scan does this on one thread");
}
