use std::ops::ControlFlow;

use crate::{Board, Cancel, Context, Error, Observer, Progress, Square, Step, Visit};

/// Why a search unwinds early. Only a [`Probe`] makes one.
#[derive(Debug)]
pub struct Stop {
    cancelled: bool,
}

/// What each level of a search returns, so that `?` unwinds it.
pub type Flow = ControlFlow<Stop>;

/// A search written once for every task, observed or not. [`Context::run`] runs it.
pub trait Search {
    /// Hands every solution of `board` to `probe`.
    fn search<const OBSERVED: bool>(&self, board: &Board, probe: &mut Probe<'_, OBSERVED>) -> Flow;
}

/// A search's link to its caller: steps, solutions, progress and cancellation.
/// Where `OBSERVED` is false, reporting a step compiles to nothing.
pub struct Probe<'a, const OBSERVED: bool> {
    cancel: &'a Cancel,
    progress: &'a Progress,
    observer: &'a mut dyn Observer,
    visit: &'a mut Visit<'a>,
    countdown: u32,
}

impl<const OBSERVED: bool> Probe<'_, OBSERVED> {
    const POLL_INTERVAL: u32 = 256;

    /// Reports a step.
    #[inline]
    pub fn step(&mut self, step: Step) {
        if OBSERVED {
            self.observer.step(step);
        }
    }

    /// Reports so many checks. A check tests one square against one queen or square.
    #[inline]
    pub fn checks(&mut self, checks: usize) {
        if OBSERVED {
            self.observer.checks(checks as u64);
        }
    }

    /// Checks a square against the queens in these columns, from the row `first` down, until one
    /// attacks it. It gives her row, and reports the checks.
    #[inline]
    pub fn first_attacker(
        &mut self,
        columns: &[u32],
        first: usize,
        square: Square,
    ) -> Option<usize> {
        let attacks = |&row: &usize| Square::new(row, columns[row] as usize).attacks(square);
        let attacker = (first..columns.len()).find(attacks);
        self.checks(attacker.map_or(columns.len(), |row| row + 1) - first);
        attacker
    }

    /// Now and then reports progress and looks for cancellation. Call it at every node.
    /// An observer that cancels the search is obeyed at the next one.
    #[inline]
    pub fn poll(&mut self, share_done: impl FnOnce() -> f64) -> Flow {
        self.countdown -= 1;
        let is_due = self.countdown == 0 || OBSERVED && self.cancel.is_cancelled();
        if is_due { self.poll_now(share_done) } else { Flow::Continue(()) }
    }

    #[cold]
    #[inline(never)]
    fn poll_now(&mut self, share_done: impl FnOnce() -> f64) -> Flow {
        self.countdown = Self::POLL_INTERVAL;
        self.progress.set(share_done());
        if self.cancel.is_cancelled() {
            Flow::Break(Stop { cancelled: true })
        } else {
            Flow::Continue(())
        }
    }

    /// Hands over a solution.
    #[inline]
    pub fn solution(&mut self, columns: &[u32]) -> Flow {
        self.step(Step::Solution);
        (self.visit)(columns).map_break(|()| Stop { cancelled: false })
    }
}

impl Context<'_> {
    /// Runs a search, choosing once between its observed and its unobserved form.
    /// A board that [contradicts itself](Board::contradicts_itself) never reaches the search.
    pub fn run(
        &mut self,
        search: &impl Search,
        board: &Board,
        visit: &mut Visit<'_>,
    ) -> Result<(), Error> {
        self.cancel.check()?;
        if board.contradicts_itself() {
            return Ok(());
        }
        let (cancel, progress, countdown) = (&self.cancel, &self.progress, 1);
        let visit = &mut |columns: &[u32]| visit(columns);
        let flow = match &mut self.observer {
            Some(observer) => {
                let observer = &mut **observer;
                search.search(
                    board,
                    &mut Probe::<true> { cancel, progress, observer, visit, countdown },
                )
            }
            None => {
                let observer = &mut |_| {};
                search.search(
                    board,
                    &mut Probe::<false> { cancel, progress, observer, visit, countdown },
                )
            }
        };
        match flow {
            Flow::Break(Stop { cancelled: true }) => Err(Error::Stopped),
            _ => Ok(()),
        }
    }
}

/// Roughly the share of all placements that come before these first columns in lexicographic
/// order: the progress of a search that goes row by row.
pub fn share_before(columns: &[u32], size: usize) -> f64 {
    columns
        .iter()
        .take(4)
        .rev()
        .fold(0.0, |share, &column| (share + f64::from(column)) / size as f64)
}
