//! A run that ends badly is the program's fault only if it had all that it needs.

use nqueens_conformance::Verdict;
use nqueens_core::Task;
use nqueens_judge::{Ending, ProgramTask, Rules, judge};

use crate::outcome::{of_runs, run, runs};

fn verdict(ending: Ending, stdout: &str, stderr: &str) -> Verdict {
    let mut run = run(5, stdout);
    run.ending = ending;
    run.stderr = stderr.into();
    judge(&Rules::new(Task::Count), &[run]).rulings.remove(0).verdict
}

#[test]
fn what_we_did_not_give_it_is_not_its_fault() {
    for (stderr, need) in [
        ("ModuleNotFoundError: No module named 'chess'", "not here"),
        ("Error: Cannot find module 'prompt-sync'", "not here"),
        ("NameError: name 'xrange' is not defined", "Python 2"),
        ("_tkinter.TclError: no display name and no $DISPLAY", "a screen"),
        ("EOFError: EOF when reading a line", "more input"),
        (
            "    n, k = map(int, input().split())\n    ^^^^\nValueError: not enough values to unpack",
            "more input",
        ),
        (
            "Exception in thread \"main\" java.util.NoSuchElementException\n\tat java.base/java.util.Scanner.throwFor",
            "more input",
        ),
        (
            "    n = int(sys.argv[2])\n            ~~~~~~~~^^^\nIndexError: list index out of range",
            "arguments",
        ),
        (
            "java.lang.ArrayIndexOutOfBoundsException: Index 1 out of bounds for length 1\n\tat Q.main(Q.java:3)",
            "arguments",
        ),
        ("usage: queens [-h] n", "arguments"),
        ("terminate called\n  what():  usage: counter FROM TO", "arguments"),
        ("FileNotFoundError: [Errno 2] No such file or directory: 'input.txt'", "a file"),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("Faltan argumentos", "before any answer"),
    ] {
        let verdict = verdict(Ending::Exited(1), "", stderr);
        assert!(
            matches!(&verdict, Verdict::NotTried(reason) if reason.contains(need)),
            "{stderr}: {verdict:?}"
        );
    }
    assert!(matches!(verdict(Ending::Exited(0), "Usage: queens N K", ""), Verdict::NotTried(_)));
}

#[test]
fn an_error_in_its_code_is() {
    for stderr in [
        "    board[row] = column\nIndexError: list assignment index out of range",
        "java.lang.ArrayIndexOutOfBoundsException: Index 5 out of bounds for length 5\n\tat Q.place(Q.java:9)",
        "java.util.NoSuchElementException\n\tat java.base/java.util.ArrayDeque.pop",
        "thread 'main' panicked at solution.rs:3:5",
    ] {
        assert!(
            matches!(verdict(Ending::Exited(1), "", stderr), Verdict::Disagreed(_)),
            "{stderr}"
        );
    }
    assert!(matches!(
        verdict(Ending::Failed("it crashed".into()), "10", ""),
        Verdict::Disagreed(_)
    ));
}

#[test]
fn an_endless_loop_is_wrong_and_a_long_trace_is_not() {
    assert!(matches!(
        verdict(Ending::Flooded(1), &"again\n".repeat(999), ""),
        Verdict::Disagreed(_)
    ));
    let trace: String = (0..999).map(|step| format!("step {step}\n")).collect();
    assert!(matches!(verdict(Ending::Flooded(1), &trace, ""), Verdict::Unreadable(_)));
}

#[test]
fn a_small_size_may_end_with_a_status_and_not_with_a_crash() {
    let for_two = |stderr: &str| {
        let mut runs =
            runs(|_, all| all.first().map(|first| format!("{first:?}")).unwrap_or_default());
        runs[1].ending = Ending::Exited(1);
        runs[1].stderr = stderr.into();
        of_runs(&Rules::new(Task::One), &runs)[1]
    };
    assert_eq!(for_two("there is none"), "right");
    assert_eq!(for_two("ValueError: no solution exists"), "right");
    assert_eq!(for_two("IndexError: list index out of range"), "wrong");
}

#[test]
fn a_line_of_work_is_no_total() {
    let run = run(5, "Mine 10\nwork: 54\n");
    assert_eq!(of_runs(&Rules::new(Task::Count), &[run]), ["right"]);
}

#[test]
fn a_validator_says_yes_or_no() {
    let verdict = |placement: [u32; 4], said: &str| {
        let mut run = run(4, said);
        run.placement = Some(placement.into());
        of_runs(&Rules::new(ProgramTask::Validate), &[run])[0]
    };
    for (yes, no) in [
        ("true", "false"),
        ("1", "0"),
        ("YES", "NO"),
        ("Valid: True", "Valid: False"),
        ("It is safe.", "It is not safe."),
        ("valid", "invalid: two queens"),
    ] {
        assert_eq!([verdict([1, 3, 0, 2], yes), verdict([0, 1, 2, 3], no)], ["right"; 2], "{yes}");
        assert_eq!([verdict([1, 3, 0, 2], no), verdict([0, 1, 2, 3], yes)], ["wrong"; 2], "{yes}");
    }
    assert_eq!(verdict([1, 3, 0, 2], "null"), "unreadable");
}
