//! The tests behind [`conformance_tests!`](crate::conformance_tests). Each panics on a fault.

use std::collections::BTreeSet;
use std::ops::{ControlFlow, RangeInclusive};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use nqueens_core::{
    Board, Cancel, Context, Error, Info, Solver, Square, Step, Task, is_least_of_class, verify,
};

use crate::{Trial, Verdict, oracle, published, random_board};

fn plain(size: usize) -> Board {
    Board::new(size).expect("a small board")
}

fn tasks(info: &Info) -> impl Iterator<Item = Task> {
    Task::EVERY.iter().copied().filter(|&task| info.can(task))
}

/// Sizes that even a slow solver does quickly.
fn small_sizes(info: &Info, task: Task) -> RangeInclusive<usize> {
    0..=info.practical(task).unwrap_or(0).saturating_sub(3).clamp(6, 10).min(info.largest)
}

/// Does a task and returns its answer as text.
fn attempt(
    solver: &dyn Solver,
    task: Task,
    board: &Board,
    context: &mut Context<'_>,
) -> Result<String, Error> {
    Ok(match task {
        Task::Count => solver.count(board, context)?.to_string(),
        Task::One => format!(
            "{:?}",
            solver.one(board, context)?.map(|found| found.columns().take(99).collect::<Vec<_>>())
        ),
        _ => {
            let mut listed = Vec::new();
            solver.all(board, context, &mut |columns| {
                listed.push(columns.to_vec());
                ControlFlow::Continue(())
            })?;
            format!("{listed:?}")
        }
    })
}

fn assert_agrees(solver: &Arc<dyn Solver>, task: Task, board: &Board) {
    let verdict = Trial::default().run(solver, task, board).verdict;
    let rightly_gave_up = matches!(verdict, Verdict::Unsupported(_))
        && attempt(&**solver, task, board, &mut Context::default()) == Err(Error::GaveUp);
    assert!(verdict == Verdict::Agreed || rightly_gave_up, "`{task}` on {board:?}: {verdict:?}");
}

pub fn answers_plain_boards(solver: Arc<dyn Solver>) {
    let info = solver.info();
    assert!(tasks(&info).next().is_some(), "{} claims no task", info.name);
    for task in tasks(&info) {
        small_sizes(&info, task).for_each(|size| assert_agrees(&solver, task, &plain(size)));
    }
}

pub fn answers_constrained_boards(solver: Arc<dyn Solver>) {
    let info = solver.info();
    for task in tasks(&info).filter(|_| info.constrained_boards) {
        for size in small_sizes(&info, task).take(9) {
            for seed in 0..12 {
                assert_agrees(&solver, task, &random_board(size, seed).expect("a small board"));
            }
        }
    }
}

pub fn answers_up_to_symmetry(solver: Arc<dyn Solver>) {
    let info = solver.info();
    for size in small_sizes(&info, Task::Count).filter(|_| info.can(Task::Count)) {
        match solver.count_unique(&plain(size), &mut Context::default()) {
            Err(Error::Unsupported(_)) if !info.can(Task::All) => {}
            count => assert_eq!(count.ok(), published::unique(size), "n = {size}"),
        }
    }
    for size in small_sizes(&info, Task::All).filter(|_| info.can(Task::All)) {
        let (mut listed, mut least) = (Vec::new(), Vec::new());
        let ended = solver.all_unique(&plain(size), &mut Context::default(), &mut |columns| {
            listed.push(columns.to_vec());
            ControlFlow::Continue(())
        });
        oracle::solutions(&plain(size), &mut |columns| {
            least.extend(is_least_of_class(columns).then(|| columns.to_vec()));
            ControlFlow::<()>::Continue(())
        });
        listed.sort();
        assert_eq!((ended, listed), (Ok(()), least), "n = {size}");
    }
}

pub fn counts_other_numbers_of_queens(solver: Arc<dyn Solver>) {
    for queens in (2..=5).filter(|_| solver.info().any_queens) {
        (1..=7)
            .for_each(|size| assert_agrees(&solver, Task::Count, &plain(size).with_queens(queens)));
    }
}

pub fn refuses_what_it_does_not_claim(solver: Arc<dyn Solver>) {
    let info = solver.info();
    let corner = [Square::new(0, 0)];
    let lopsided = plain(5).with_blocked(corner).expect("on the board");
    let mut boards = vec![plain(5), plain(5).with_queens(3), lopsided.clone()];
    boards.extend(plain(5).with_fixed(corner));
    boards.extend(Board::new(info.largest.saturating_add(1)));
    for &task in Task::EVERY {
        for board in boards.iter().filter(|board| info.admits(task, board).is_err()) {
            let answer = attempt(&*solver, task, board, &mut Context::default());
            assert!(
                matches!(answer, Err(Error::Unsupported(_))),
                "`{task}` on {board:?}: {answer:?}"
            );
        }
    }
    let classes = solver.count_unique(&lopsided, &mut Context::default());
    assert!(
        matches!(classes, Err(Error::Unsupported(_))),
        "classes on a lopsided board: {classes:?}"
    );
}

pub fn stops_when_the_visitor_says_so(solver: Arc<dyn Solver>) {
    if solver.info().admits(Task::All, &plain(6)).is_ok() {
        let mut visits = 0;
        let ended = solver.all(&plain(6), &mut Context::default(), &mut |_| {
            visits += 1;
            ControlFlow::Break(())
        });
        assert_eq!((ended, visits), (Ok(()), 1));
    }
}

pub fn stops_when_cancelled(solver: Arc<dyn Solver>) {
    let info = solver.info();
    for task in tasks(&info) {
        let size =
            info.practical(task).unwrap_or(0).saturating_add(4).min(info.largest).min(5_000_000);
        let (sender, receiver) = mpsc::channel();
        let cancel = Cancel::default();
        let (solver, solvers_cancel) = (Arc::clone(&solver), cancel.clone());
        thread::spawn(move || {
            let mut context = Context::default().with_cancel(solvers_cancel).with_threads(2);
            sender.send(attempt(&*solver, task, &plain(size), &mut context).map(drop))
        });
        thread::sleep(Duration::from_millis(30));
        cancel.cancel();
        // The wait is far beyond the promise of 100 ms, so that a busy machine passes.
        let answer = receiver.recv_timeout(Duration::from_secs(20));
        assert!(
            matches!(answer, Ok(Ok(()) | Err(Error::Stopped))),
            "`{task}` at n = {size}: {answer:?}"
        );
    }
}

pub fn reports_its_steps_truly(solver: Arc<dyn Solver>) {
    let (info, board) = (solver.info(), plain(6));
    for task in tasks(&info).filter(|_| info.work_unit.is_some()) {
        let trial = Trial { count_work: true, ..Trial::default() };
        let [first, second] = [(); 2].map(|()| trial.run(&solver, task, &board));
        assert_eq!(first.verdict, Verdict::Agreed, "`{task}`, observed");
        assert!(first.work.tried > 0, "`{task}` reports no work");
        assert_eq!(first.work, second.work, "`{task}` reports different work each time");
    }
    for task in tasks(&info).filter(|_| info.traceable) {
        let (mut queens, mut solutions) = (BTreeSet::new(), 0);
        let mut replay = |step| match step {
            Step::Place(square) => assert!(queens.insert(square), "{square} is placed twice"),
            Step::Lift(square) => {
                assert!(queens.remove(&square), "{square} is lifted but not there")
            }
            Step::Solution => {
                let columns: Vec<_> =
                    queens.iter().map(|queen: &Square| queen.column as u32).collect();
                assert_eq!(verify(&board, &columns), Ok(()), "the steps lead to no solution");
                solutions += 1;
            }
            _ => {}
        };
        let answer =
            attempt(&*solver, task, &board, &mut Context::default().with_observer(&mut replay));
        assert!(answer.is_ok() && solutions > 0, "`{task}` shows no solution: {answer:?}");
    }
}

pub fn repeats_itself_on_any_threads(solver: Arc<dyn Solver>) {
    let info = solver.info();
    for task in tasks(&info) {
        let board = plain(*small_sizes(&info, task).end());
        let [first, second] = [1, 3].map(|threads| {
            attempt(
                &*solver,
                task,
                &board,
                &mut Context::default().with_threads(threads).with_seed(7),
            )
        });
        assert_eq!(first, second, "`{task}` on one thread and on three");
    }
}
