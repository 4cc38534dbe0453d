//! The threads. The caller's own is the *leader*: it passes solutions on, and searches when there
//! are none to pass. The others only search.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use nqueens_core::{Context, Error, Step, Visit};

use crate::agenda::Agenda;
use crate::remainder::LARGEST;
use crate::search::{SearchPiece, WaveSearch};
use crate::wave::{Path, Wave};

pub(crate) fn list(
    search: &WaveSearch,
    path: Path,
    context: &mut Context<'_>,
    visit: &mut Visit<'_>,
) -> Result<(), Error> {
    let most_held_bytes = search.portions.held_bytes_per_thread.saturating_mul(context.threads());
    let agenda = Agenda::new(search.whole(), most_held_bytes);
    let team = &Team {
        search,
        path,
        state: Mutex::new(TeamState { agenda, sleepers: 0, is_over: false }),
        change: Condvar::new(),
    };
    thread::scope(|scope| {
        let _end = EndOnDrop(team);
        let mut vacancies = context.threads() - 1;
        // One thread joins after each turn that leaves work, so a short list starts few or none.
        let hire = || {
            if vacancies > 0 {
                let hired = thread::Builder::new().spawn_scoped(scope, || team.help());
                vacancies = if hired.is_ok() { vacancies - 1 } else { 0 };
            }
        };
        team.lead(context, hire, visit)
    })
}

struct Team<'a> {
    search: &'a WaveSearch,
    path: Path,
    state: Mutex<TeamState>,
    change: Condvar,
}

struct TeamState {
    agenda: Agenda,
    /// Waking costs a system call even when nobody sleeps, so sleepers are counted.
    sleepers: usize,
    is_over: bool,
}

enum Duty {
    PassOn(Vec<u8>),
    Search(SearchPiece),
    Finish,
}

/// Whether a thread returns or panics, no other is left waiting for it.
struct EndOnDrop<'a>(&'a Team<'a>);

impl Drop for EndOnDrop<'_> {
    fn drop(&mut self) {
        self.0.update(|state| state.is_over = true);
    }
}

impl Team<'_> {
    fn lead(
        &self,
        context: &mut Context<'_>,
        mut hire: impl FnMut(),
        visit: &mut Visit<'_>,
    ) -> Result<(), Error> {
        let mut wave = Wave::new(self.path);
        let placement = &mut [0; LARGEST][..self.search.size];
        loop {
            let duty = self.wait_for(|agenda| {
                let Some(front) = agenda.front() else { return Some(Duty::Finish) };
                context.progress().set(self.search.share_before(front));
                let solutions = agenda.take_solutions().map(Duty::PassOn);
                solutions.or_else(|| agenda.take_piece().map(Duty::Search))
            });
            match duty {
                None | Some(Duty::Finish) => return Ok(()),
                Some(Duty::PassOn(solutions)) => {
                    for solution in solutions.chunks_exact(placement.len()) {
                        context.cancel().check()?;
                        for (wide, &column) in placement.iter_mut().zip(solution) {
                            *wide = column.into();
                        }
                        context.step(Step::Solution);
                        if visit(placement).is_break() {
                            return Ok(());
                        }
                    }
                }
                Some(Duty::Search(piece)) => {
                    context.cancel().check()?;
                    let found = self.search.take_turn(&piece, &mut wave);
                    context.step(Step::Bulk(found.tried));
                    let leaves_work = !found.rest.is_empty();
                    self.update(|state| state.agenda.hand_in(piece, found));
                    if leaves_work {
                        hire();
                    }
                }
            }
        }
    }

    fn help(&self) {
        let _end = EndOnDrop(self);
        let mut wave = Wave::new(self.path);
        while let Some(piece) = self.wait_for(Agenda::take_piece) {
            let found = self.search.take_turn(&piece, &mut wave);
            self.update(|state| state.agenda.hand_in(piece, found));
        }
    }

    /// Sleeps until `take` gets something from the agenda, or the search is over.
    fn wait_for<T>(&self, mut take: impl FnMut(&mut Agenda) -> Option<T>) -> Option<T> {
        let mut state = self.lock();
        while !state.is_over {
            if let Some(taken) = take(&mut state.agenda) {
                // Taking solutions makes room for more.
                self.wake(state);
                return Some(taken);
            }
            state.sleepers += 1;
            state = self.change.wait(state).unwrap_or_else(PoisonError::into_inner);
            state.sleepers -= 1;
        }
        None
    }

    fn update(&self, change: impl FnOnce(&mut TeamState)) {
        let mut state = self.lock();
        change(&mut state);
        self.wake(state);
    }

    fn wake(&self, state: MutexGuard<'_, TeamState>) {
        if state.sleepers > 0 {
            drop(state);
            self.change.notify_all();
        }
    }

    fn lock(&self) -> MutexGuard<'_, TeamState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use nqueens_bitmask::Bitmask;
    use nqueens_core::{Board, Solver, Square};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::search::{Portions, WantedOutput};

    fn boards() -> impl Strategy<Value = Board> {
        (1..=9_usize).prop_flat_map(|size| {
            let squares = |most| {
                let square = (0..size, 0..size).prop_map(|(row, column)| Square::new(row, column));
                prop::collection::vec(square, 0..=most)
            };
            (squares(1), squares(size)).prop_map(move |(fixed, blocked)| {
                Board::new(size).unwrap().with_fixed(fixed).unwrap().with_blocked(blocked).unwrap()
            })
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        /// Short turns and little memory bring on a small board all that a long list meets.
        #[test]
        fn the_list_is_that_of_bitmask_however_it_is_cut(
            board in boards().prop_filter("it is never searched", |it| !it.contradicts_itself()),
            squares_in_a_wave in 0..60_u32,
            effort_in_a_turn in 1..5000_u64,
            held_bytes_per_thread in 0..400_usize,
            path in prop::sample::select(Path::NAMES),
            threads in 1..5_usize,
        ) {
            let portions = Portions { squares_in_a_wave, effort_in_a_turn, held_bytes_per_thread };
            let search = WaveSearch::new(&board, WantedOutput::Every, portions);
            let context = &mut Context::default().with_threads(threads);
            let path = Path::named(path).unwrap_or(Path::Portable);
            let mut listed = Vec::new();
            list(&search, path, context, &mut |columns| {
                listed.push(columns.to_vec());
                ControlFlow::Continue(())
            })?;
            let mut expected = Vec::new();
            Bitmask.all(&board, context, &mut |columns| {
                expected.push(columns.to_vec());
                ControlFlow::Continue(())
            })?;
            prop_assert_eq!(listed, expected);
        }
    }
}
