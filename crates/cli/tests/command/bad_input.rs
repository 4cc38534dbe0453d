//! Bad input gets one line and exit 2.

use crate::shell::run;

#[test]
fn a_bad_size() {
    for command in ["count", "all", "one", "odds", "trace", "check", "bench"] {
        for size in ["-3", "4.5", "''", "eight"] {
            run(&format!("nqueens {command} {size}")).is_refused("whole number");
        }
        run(&format!("nqueens {command} 99999999999999999999999")).is_refused("too large");
    }
    for typed in ["-3", "4.5", "", "eight", "4 5"] {
        run(&format!("echo '{typed}' | nqueens judge")).is_refused("whole number");
    }
    run("yes | nqueens judge").is_refused("just n");
}

#[test]
fn a_bad_value() {
    for (arguments, cause) in [
        ("check 9..4", "backwards"),
        ("check -1..4", "cannot be negative"),
        ("count 8 --place -1,2", "cannot be negative"),
        ("count 8 -s bitmsk", "did you mean `bitmask`"),
        ("count 8 --threads 0", "1 or more"),
        ("count 8 --timeout nan", "--timeout"),
        ("count 8 --place 8,0", "(8, 0)"),
        ("count 8 --run q --shard 2/2", "I/K"),
        ("count --board missing.txt", "missing.txt"),
        ("odds 1", "square"),
        ("odds 8 --at 0,8", "(0, 8)"),
        ("bench --save no/such/folder.json", "folder.json"),
    ] {
        run(&format!("nqueens {arguments}")).is_refused(cause);
    }
}

#[test]
fn a_job_past_a_limit() {
    for (arguments, cause) in [
        ("count 33", "up to n = 32"),
        ("count 33 --estimate", "up to n = 32"),
        ("one 5000 --format board", "4096"),
        ("one 201 --format svg", "200"),
        ("odds 201 --map", "200"),
        ("trace 1001", "1000"),
        ("trace 14 --tree", "nodes"),
    ] {
        run(&format!("nqueens {arguments}")).is_refused(cause);
    }
}

#[test]
fn a_flag_is_never_ignored() {
    for (arguments, cause) in [
        ("count 8 -s hlm", "cannot do the task `count`"),
        ("count 8 --queens 3 -s bitmask", "number of queens"),
        ("count 8 --place 0,0 -s symmetric", "fixed queens"),
        ("count 8 --place 0,0 --unique", "symmetry"),
        ("count 8 --simd portable -s bitmask", "--simd is for checkerboard"),
        ("count 8 --shard 0/2", "--run"),
        ("one 8 -s hlm --seed 1", "not random"),
        ("all 8 --json --format fen", "cannot be used with"),
        ("trace 8 -s checkerboard", "cannot be traced"),
        ("bench 8 -s hlm --task count", "cannot do the task `count`"),
    ] {
        run(&format!("nqueens {arguments}")).is_refused(cause);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_cannot_be_written() {
    for arguments in ["count 8", "all 8", "all 12 --json", "one 100000", "trace 8", "solvers"] {
        run(&format!("nqueens {arguments} > /dev/full")).is_refused("cannot write");
    }
}
