//! `mark`, as a teacher calls it.

use crate::shell::{NQUEENS, Shell};

const ASSIGNMENT: &str =
    "version = 1\ncommand = 'sh q.sh'\ntask = 'all'\n[[test]]\nsizes = '4..6'\npoints = 3\n";

/// A download from Canvas, whose files need their own names back.
fn class() -> Shell {
    let shell = Shell::new();
    shell.run("mkdir class").exits(0);
    shell
        .write("a.toml", ASSIGNMENT)
        .write("class/ada_1_11_q-1.sh", "touch litter; sh list.sh")
        .write("class/ada_1_12_list.sh", "read n; nqueens all $n")
        .write("class/bo_LATE_2_13_q.sh", "read n; nqueens all $n | sed 1d")
        .write("class/al_3_14_report.pdf", "");
    shell
}

#[test]
fn a_class_gets_a_gradebook_and_feedback_and_stays_as_it_was() {
    let shell = class();
    let marked = shell.run("nqueens mark a.toml class --out marks");
    assert!(
        marked.exits(0).stdout.lines().rfind(|line| line.starts_with("al")).is_some(),
        "{marked:#?}"
    );
    let gradebook = shell.read("marks/marks.csv");
    assert!(
        gradebook.contains("\nada,3,3,no,") && gradebook.contains("\nal,0,3,yes,"),
        "{gradebook}"
    );
    assert!(shell.read("marks/bo.md").contains("        . Q . .\n"));
    shell.run("ls class | wc -l").shows("4");
}

#[test]
fn what_cannot_be_done_is_refused_before_any_work() {
    let shell = class();
    shell.run("nqueens mark a.toml class --export gradescope").is_refused("--single");
    shell.run("nqueens mark a.toml class --out class").is_refused("never changed");
    shell.run("nqueens mark a.toml a.toml").is_refused("--single");
    shell
        .run("echo colour = 1 >> a.toml; nqueens mark a.toml class --out marks")
        .is_refused("a.toml: line 7");
    assert!(!shell.path("marks").exists());
}

#[test]
#[ignore = "needs python3"]
fn the_autograder_works_in_gradescopes_folders() {
    let example = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/gradescope");
    let shell = Shell::new();
    let layout = format!(
        "cp -r '{example}' source; cp '{NQUEENS}' source; cp source/run_autograder .; mkdir submission results"
    );
    shell.run(&layout).exits(0);
    let queens = "from itertools import permutations\ndef queens(n):\n    return [p for p in permutations(range(n)) \
        if n > 1 and len({c + r for r, c in enumerate(p)}) == len({c - r for r, c in enumerate(p)}) == n]\n";
    shell.write("submission/mine.py", queens);
    let results = shell
        .run("source/setup.sh && ./run_autograder && cat results/results.json")
        .exits(0)
        .json();
    assert_eq!(results["score"], 6.0);
    assert_eq!(results["tests"][1]["status"], "failed");
    assert_eq!(results["tests"][1]["output"], "Not passed.");
}
