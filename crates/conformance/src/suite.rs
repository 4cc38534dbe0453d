//! The tests behind [`conformance_tests!`](crate::conformance_tests). Each panics on a fault.

mod reply;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::ops::{ControlFlow, RangeInclusive};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use nqueens_core::{
    Board, Cancel, Context, Error, Info, Order, Solver, Square, Step, Task, is_least_of_class,
    verify,
};

use crate::{Trial, Verdict, oracle, published, random_board};
use reply::{SolverReply, attempt};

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
        assert_eq!(classes(&*solver, &plain(size)), Ok(true_classes(&plain(size))), "n = {size}");
    }
    // Blocked corners keep the symmetry of a board, but rule some of its classes out.
    let corners = [(0, 0), (0, 6), (6, 0), (6, 6)].map(|(row, column)| Square::new(row, column));
    let board = plain(7).with_blocked(corners).expect("on the board");
    let least = true_classes(&board);
    if info.admits(Task::Count, &board).is_ok() {
        match solver.count_unique(&board, &mut Context::default()) {
            Err(Error::Unsupported(_)) => {}
            count => assert_eq!(count, Ok(least.len() as u128), "classes on {board:?}"),
        }
    }
    match classes(&*solver, &board) {
        Err(Error::Unsupported(_)) => {}
        listed => assert_eq!(listed, Ok(least), "classes on {board:?}"),
    }
}

/// What the solver lists as the least of each class, sorted.
fn classes(solver: &dyn Solver, board: &Board) -> Result<Vec<Vec<u32>>, Error> {
    let mut listed = Vec::new();
    solver.all_unique(board, &mut Context::default(), &mut |columns| {
        listed.push(columns.to_vec());
        ControlFlow::Continue(())
    })?;
    listed.sort();
    Ok(listed)
}

fn true_classes(board: &Board) -> Vec<Vec<u32>> {
    let mut least = Vec::new();
    oracle::solutions(board, &mut |columns| {
        least.extend(is_least_of_class(columns).then(|| columns.to_vec()));
        ControlFlow::<()>::Continue(())
    });
    least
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
    let counted = solver.count_unique(&lopsided, &mut Context::default()).map(drop);
    for answer in [counted, classes(&*solver, &lopsided).map(drop)] {
        let is_refused = matches!(answer, Err(Error::Unsupported(_)));
        assert!(is_refused, "classes on a lopsided board: {answer:?}");
    }
}

pub fn stops_when_the_visitor_says_so(solver: Arc<dyn Solver>) {
    // The first board has four solutions, and the second six classes.
    for (size, is_unique) in [(6, false), (7, true)] {
        let list = if is_unique { Solver::all_unique } else { Solver::all };
        if solver.info().admits(Task::All, &plain(size)).is_ok() {
            let mut visits = 0;
            let ended = list(&*solver, &plain(size), &mut Context::default(), &mut |_| {
                visits += 1;
                ControlFlow::Break(())
            });
            assert_eq!((ended, visits), (Ok(()), 1), "visits after a stop, at n = {size}");
        }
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
            sender.send(attempt(&*solver, task, &plain(size), &mut context))
        });
        thread::sleep(Duration::from_millis(30));
        cancel.cancel();
        // The wait is far beyond the promise of 100 ms, so that a busy machine passes.
        match receiver.recv_timeout(Duration::from_secs(20)) {
            Ok(Err(Error::Stopped)) => {}
            // It may have been done already, but must not pass a part off as the whole.
            Ok(Ok(reply)) => {
                assert!(reply.is_whole(size), "`{task}` at n = {size}, cancelled, gives {reply:?}");
            }
            answer => panic!("`{task}` at n = {size}, cancelled: {answer:?}"),
        }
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
                let rows = queens.iter().map(|queen: &Square| queen.row);
                assert!(rows.eq(0..board.size()), "the steps do not fill each row once");
                let columns: Vec<_> = queens.iter().map(|queen| queen.column as u32).collect();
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

/// A solver may keep to one thread on a board that it does quickly. So the boards of a parallel one
/// grow until a run on one thread takes this long.
const WORTH_THREADS: Duration = Duration::from_millis(50);
/// A busy machine gets there too soon, so they grow at least to this size, or nearly to the
/// practical one.
const SMALLEST_SLOW: usize = 13;
/// Beyond this a board is doubled, not made one larger.
const LARGEST_SEARCHED: usize = 32;
const LARGEST_REPEATED: usize = 1 << 20;

pub fn repeats_itself_on_any_threads(solver: Arc<dyn Solver>) {
    let info = solver.info();
    for task in tasks(&info) {
        let run = |size, threads| {
            let mut context = Context::default().with_threads(threads).with_seed(7);
            attempt(&*solver, task, &plain(size), &mut context)
        };
        let small = *small_sizes(&info, task).end();
        let grows = info.parallel || info.random;
        let largest = info.practical(task).unwrap_or(0).min(info.largest).min(LARGEST_REPEATED);
        let smallest_slow = SMALLEST_SLOW.min(largest.saturating_sub(3));
        let mut size = small;
        loop {
            let start = Instant::now();
            let alone = run(size, 1);
            let was_slow = size >= smallest_slow && start.elapsed() >= WORTH_THREADS;
            let shared = run(size, 3);
            let is_alike = match (&alone, &shared) {
                (Ok(alone), Ok(shared)) if size > small => is_as_promised(&info, alone, shared),
                _ => alone == shared,
            };
            assert!(
                is_alike,
                "`{task}` at n = {size}: {alone:?} on one thread, {shared:?} on three"
            );
            size = if size < LARGEST_SEARCHED { size + 1 } else { 2 * size };
            if !grows || was_slow || size > largest {
                break;
            }
        }
    }
}

/// Threads that race may change what a solver leaves open: the order of an unordered list, and
/// which solution is found where no seed decides it.
fn is_as_promised(info: &Info, alone: &SolverReply, shared: &SolverReply) -> bool {
    match (alone, shared) {
        (SolverReply::All { set, .. }, SolverReply::All { set: other, .. })
            if info.order != Order::Lexicographic =>
        {
            set == other
        }
        (SolverReply::One { is_valid: true, .. }, SolverReply::One { is_valid: true, .. })
            if !info.random =>
        {
            true
        }
        _ => alone == shared,
    }
}
