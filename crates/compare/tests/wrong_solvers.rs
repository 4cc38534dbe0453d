//! The check can fail: each way of being wrong is caught and named.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use nqueens_bitmask::Bitmask;
use nqueens_compare::{Agreement, Bench, Check, Machine, Status};
use nqueens_core::{Board, Context, Error, Info, Placement, Solver, Task, Visit};

/// `bitmask`, but from n = 6 on its list of solutions is tampered with.
struct Tampered(fn(&mut Vec<Vec<u32>>));

impl Solver for Tampered {
    fn info(&self) -> Info {
        Info::new("tampered")
            .does(Task::All, 8)
            .does(Task::Count, 8)
            .does(Task::One, 8)
            .lexicographic()
    }

    fn all(
        &self,
        board: &Board,
        context: &mut Context<'_>,
        visit: &mut Visit<'_>,
    ) -> Result<(), Error> {
        let mut all = Vec::new();
        Bitmask.all(board, context, &mut |columns| {
            all.push(columns.to_vec());
            ControlFlow::Continue(())
        })?;
        if board.size() >= 6 {
            self.0(&mut all);
        }
        let _ = all.iter().try_for_each(|columns| visit(columns));
        Ok(())
    }
}

/// Claims to take any board, and solves the plain one.
struct Heedless;

impl Solver for Heedless {
    fn info(&self) -> Info {
        Info::new("heedless").does(Task::All, 8).constrained_boards()
    }

    fn all(
        &self,
        board: &Board,
        context: &mut Context<'_>,
        visit: &mut Visit<'_>,
    ) -> Result<(), Error> {
        Bitmask.all(&Board::new(board.size()).unwrap(), context, visit)
    }
}

fn check(solver: impl Solver + 'static, task: Task, timeout: u64) -> Agreement {
    let mut check = Check::default();
    (check.sizes, check.tasks, check.trial.timeout) =
        (Some((4..=6).into()), vec![task], Duration::from_secs(timeout));
    check.run(&[Arc::new(Bitmask), Arc::new(solver)], &mut |_| {})
}

/// The kind and the witness of each finding at the first wrong size, which must be 6.
fn findings(tamper: fn(&mut Vec<Vec<u32>>), task: Task) -> Vec<(String, Vec<u32>)> {
    let agreement = check(Tampered(tamper), task, 60);
    let [honest, tampered] = &agreement.results()[..] else { panic!("two solvers") };
    assert_eq!(
        (honest.verdict, tampered.largest_passed, tampered.smallest_wrong),
        (Status::Agreed, Some(5), Some(6))
    );
    assert!(
        agreement.explanations()[0]
            .starts_with(&format!("tampered ({task}) is wrong first at n = 6"))
    );
    let wrong = agreement.cells.into_iter().find(|cell| cell.verdict == Status::Disagreed).unwrap();
    wrong
        .findings
        .into_iter()
        .map(|finding| (finding.kind, finding.witness.unwrap_or_default()))
        .collect()
}

const FIRST: [u32; 6] = [1, 3, 5, 0, 2, 4];

#[test]
fn a_dropped_solution_is_missing() {
    assert_eq!(
        findings(|all| drop(all.remove(0)), Task::All),
        [("missing".into(), FIRST.into()), ("count".into(), vec![])]
    );
    assert_eq!(findings(|all| drop(all.remove(0)), Task::Count), [("count".into(), vec![])]);
    assert_eq!(findings(Vec::clear, Task::One), [("missing".into(), vec![])]);
}

#[test]
fn a_repeat_is_caught_though_the_count_is_right() {
    let expected = [("repeated".into(), FIRST.into()), ("missing".into(), vec![2, 5, 1, 4, 0, 3])];
    assert_eq!(findings(|all| all[1] = all[0].clone(), Task::All), expected);
}

#[test]
fn an_invalid_board_is_caught_though_the_count_is_right() {
    let expected = [("invalid".into(), vec![3, 1, 5, 0, 2, 4]), ("missing".into(), FIRST.into())];
    assert_eq!(findings(|all| all[0].swap(0, 1), Task::All), expected);
    assert_eq!(findings(|all| all[0].swap(0, 1), Task::One), expected[..1]);
    assert_eq!(findings(|all| all[0] = vec![99], Task::All), [("invalid".into(), vec![99])]);
}

#[test]
fn a_broken_promise_of_order_is_caught() {
    assert_eq!(findings(|all| all.swap(0, 1), Task::All), [("order".into(), FIRST.into())]);
}

#[test]
fn a_panic_is_caught() {
    assert_eq!(findings(|_| panic!("on purpose"), Task::All), [("failed".into(), vec![])]);
}

#[test]
fn a_hang_is_left_behind() {
    let agreement = check(Tampered(|_| std::thread::sleep(Duration::MAX)), Task::All, 2);
    assert_eq!(agreement.status(), Status::OutOfTime);
    assert_eq!(agreement.explanations(), ["tampered (all) runs out of time first at n = 6\n"]);
}

#[test]
fn a_solution_that_the_board_rules_out_is_extra() {
    let agreement = check(Heedless, Task::All, 60);
    assert!(
        agreement
            .cells
            .iter()
            .flat_map(|cell| &cell.findings)
            .any(|finding| finding.kind == "extra")
    );
}

#[test]
fn a_count_up_to_symmetry_is_recognised() {
    let agreement = check(Tampered(|all| all.truncate(1)), Task::Count, 60);
    assert!(agreement.explanations()[0].contains("1 is the count up to rotation and reflection"));
}

#[test]
fn a_hint_must_fit_every_wrong_size() {
    // There is one class of solutions for n = 6, but there are six for n = 7.
    let mut check = Check::default();
    (check.sizes, check.tasks) = (Some((6..=7).into()), vec![Task::Count]);
    let agreement = check.run(&[Arc::new(Tampered(|all| all.truncate(1)))], &mut |_| {});
    assert_eq!(agreement.cells[0].findings[0].message, "found 1 where there are 4");
}

#[test]
fn a_random_solver_may_be_excused_for_giving_up() {
    struct Quitter;
    impl Solver for Quitter {
        fn info(&self) -> Info {
            Info::new("quitter").does(Task::One, 5).random()
        }
        fn one(
            &self,
            board: &Board,
            context: &mut Context<'_>,
        ) -> Result<Option<Placement>, Error> {
            if board.size() == 4 { Bitmask.one(board, context) } else { Err(Error::GaveUp) }
        }
    }
    let mut check = Check::default();
    check.sizes = Some((4..=6).into());
    let asked = check.run(&[Arc::new(Quitter)], &mut |_| {});
    assert_eq!((asked.status(), asked.results()[0].smallest_wrong), (Status::GaveUp, None));
    check.excuse_random = true;
    let excused = check.run(&[Arc::new(Quitter)], &mut |_| {});
    let verdicts: Vec<_> = excused.cells.iter().map(|cell| cell.verdict).collect();
    assert_eq!(verdicts, [Status::Agreed, Status::GaveUp, Status::NotTried]);
    assert_eq!(excused.status(), Status::Agreed);
}

#[test]
fn a_count_that_wrapped_is_recognised() {
    struct Wraps;
    impl Solver for Wraps {
        fn info(&self) -> Info {
            Info::new("wraps").does(Task::Count, 19)
        }
        fn count(&self, _: &Board, _: &mut Context<'_>) -> Result<u128, Error> {
            Ok(673_090_552)
        }
    }
    let mut check = Check::default();
    check.sizes = Some((19..=19).into());
    assert!(
        check.run(&[Arc::new(Wraps)], &mut |_| {}).explanations()[0].contains("wrapped at 32 bits")
    );
}

#[test]
fn nothing_compared_is_no_pass() {
    let mut check = Check::default();
    check.tasks = vec![Task::Count];
    assert_eq!(check.run(&[Arc::new(nqueens_hlm::Hlm)], &mut |_| {}).status(), Status::Unsupported);
}

#[test]
fn a_wrong_answer_gets_no_time() {
    let mut bench = Bench::default();
    (bench.sizes, bench.tasks) = (Some(5..=7), vec![Task::All]);
    let report =
        bench.run(&[Arc::new(Tampered(|all| all[0].swap(0, 1)))], Machine::here(), &mut |_| {});
    assert_eq!(report.series[0].points.iter().map(|point| point.n).collect::<Vec<_>>(), [5]);
    assert_eq!(report.agreement().status(), Status::Disagreed);
}
