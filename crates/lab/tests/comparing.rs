//! Checks and benchmarks of functions.

#![cfg(feature = "system")]

use std::time::Duration;

use nqueens_lab::{Bench, Check, Checked, Entrants, Function, Job, Status, Task, solvers};

fn all(size: usize) -> Vec<Vec<u32>> {
    Job::new(size).unwrap().all().unwrap().iter().unwrap().map(Result::unwrap).collect()
}

fn checked(function: Function) -> Checked {
    let mut check = Check::of(function);
    check.sizes = Some((1..=6).into());
    check.run().unwrap()
}

#[test]
fn a_right_function_passes_in_any_usual_shape() {
    let row = |size: usize, column: u32| {
        (0..size as u32).map(|at| if at == column { 'Q' } else { '.' }).collect::<String>()
    };
    let boards = move |size| -> Vec<Vec<String>> {
        let board =
            |columns: Vec<u32>| columns.into_iter().map(|column| row(size, column)).collect();
        all(size).into_iter().map(board).collect()
    };
    for function in [
        Function::new("columns", Task::All, all),
        Function::new("strings", Task::All, boards),
        Function::new("count", Task::Count, |size| all(size).len()),
        Function::new("last", Task::One, |size| all(size).pop()),
        Function::new("text", Task::One, move |size| {
            boards(size).pop().map(|rows| rows.join("\n"))
        }),
    ] {
        let checked = checked(function);
        assert!(checked.passed(), "{checked}");
    }
}

#[test]
fn a_wrong_function_gets_a_witness_and_a_panic_is_a_verdict() {
    let short = checked(Function::new("short", Task::All, |size| {
        all(size).into_iter().filter(|columns| columns[0] != 2).collect::<Vec<_>>()
    }));
    assert_eq!(short.agreement.status(), Status::Disagreed);
    assert!(short.to_string().contains("a solution is missing\n    2 0 3 1\n"), "{short}");

    let crash = checked(Function::new("crash", Task::One, |size| all(size)[0].clone()));
    assert_eq!(crash.agreement.status(), Status::Disagreed);
    let text = crash.to_string();
    assert!(text.contains("index out of bounds") && text.contains(r#"sizes="4..6""#), "{text}");
}

#[test]
fn a_validator_that_forgets_a_diagonal_is_caught() {
    let validator = |name, slopes: &'static [i64]| {
        Function::validator(name, move |columns| {
            slopes.iter().all(|slope| {
                let lines =
                    (0..).zip(columns).map(|(row, &column)| i64::from(column) + slope * row);
                lines.collect::<std::collections::HashSet<_>>().len() == columns.len()
            })
        })
    };
    assert!(checked(validator("right", &[-1, 0, 1])).passed());
    let careless = checked(validator("careless", &[0, 1])).to_string();
    assert!(careless.contains("along a falling diagonal"), "{careless}");
}

#[test]
fn a_function_that_never_returns_is_left_behind() {
    let mut check = Check::of(Function::new("stuck", Task::Count, |_| -> u64 {
        loop {
            std::thread::park();
        }
    }));
    check.sizes = Some((4..=7).into());
    check.timeout = Duration::from_millis(10);
    let verdicts = check.run().unwrap().agreement.cells.into_iter().map(|cell| cell.verdict);
    assert!(verdicts.eq([
        Status::OutOfTime,
        Status::OutOfTime,
        Status::NotTried,
        Status::NotTried
    ]));
}

#[test]
fn a_function_is_timed_beside_solvers_on_its_own_task() {
    let mut entrants = Entrants::from(solvers(&["dlx"]).unwrap());
    entrants.functions.push(Function::new("right", Task::Count, |size| all(size).len()));
    entrants.functions.push(Function::new("wrong", Task::Count, |size| size));
    let mut bench = Bench::of(entrants);
    bench.sizes = Some((6..=6).into());
    let report = bench.run().unwrap();
    let verdicts = report.series.iter().map(|series| (&*series.solver, series.verdict_at(6)));
    let expected =
        [("dlx", Status::Agreed), ("right", Status::Agreed), ("wrong", Status::Disagreed)];
    assert_eq!(verdicts.collect::<Vec<_>>(), expected);

    bench.entrants.functions.push(Function::new("dlx", Task::Count, |_| 0));
    assert!(bench.run().unwrap_err().to_string().contains("two entrants"));
}

#[cfg(feature = "programs")]
#[test]
fn a_hand_in_that_is_not_there_is_an_error() {
    let error = Entrants::hand_in("no-such-file.py", Task::All).err().unwrap();
    assert!(error.to_string().starts_with("no-such-file.py: "), "{error}");
}
