//! The exercises, as a teacher sets them and a student checks them.

use serde_json::json;

use crate::shell::run;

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
