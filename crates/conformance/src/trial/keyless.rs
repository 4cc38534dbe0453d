//! Marks what can be marked on a board whose answer nobody knows.

use std::ops::ControlFlow;

use nqueens_core::{Board, Context, Error, Order, Solver, Task, Unsupported, verify};

use super::examiner::Examiner;
use crate::Fault;

/// A list is kept until the clock has stopped, and so many queens take 256 MiB.
const MOST_QUEENS_KEPT: usize = 1 << 26;

pub(super) struct Keyless {
    task: Task,
    board: Board,
}

#[derive(Default, PartialEq)]
pub(super) struct UnverifiedAnswer {
    solutions: u128,
    /// The placements that were given, one after the other.
    columns: Vec<u32>,
    /// A placement with the wrong number of rows.
    misfit: Option<Vec<u32>>,
}

impl Keyless {
    pub(super) fn new(task: Task, board: &Board) -> Self {
        Self { task, board: board.clone() }
    }

    fn take_down(&self, claim: &mut UnverifiedAnswer, placement: &[u32]) -> ControlFlow<()> {
        if placement.len() != self.board.size() {
            claim.misfit = Some(placement.to_vec());
            return ControlFlow::Break(());
        }
        claim.solutions += 1;
        claim.columns.extend_from_slice(placement);
        let has_room = claim.columns.len() <= MOST_QUEENS_KEPT;
        if has_room { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

impl Examiner for Keyless {
    type Answer = UnverifiedAnswer;

    fn take_answer(
        &self,
        solver: &dyn Solver,
        context: &mut Context<'_>,
    ) -> Result<UnverifiedAnswer, Error> {
        let mut claim = UnverifiedAnswer::default();
        match self.task {
            Task::Count => claim.solutions = solver.count(&self.board, context)?,
            Task::One => {
                if let Some(placement) = solver.one(&self.board, context)? {
                    let _ = self.take_down(&mut claim, &placement.to_vec());
                }
            }
            _ => {
                solver.all(&self.board, context, &mut |next| self.take_down(&mut claim, next))?;
                if claim.columns.len() > MOST_QUEENS_KEPT {
                    let reason = format!("be marked on over {MOST_QUEENS_KEPT} queens in all");
                    return Err(Unsupported::Other(reason).into());
                }
            }
        }
        Ok(claim)
    }

    fn faults(&self, claim: &UnverifiedAnswer, order: Order) -> Vec<Fault> {
        let mut placements: Vec<_> = claim.columns.chunks(self.board.size().max(1)).collect();
        let invalid = claim.misfit.as_deref().iter().chain(&placements).find_map(|placement| {
            let flaw = verify(&self.board, placement).err()?;
            Some(Fault::of_placement(placement.to_vec(), flaw))
        });
        let late = placements.windows(2).find(|pair| pair[0] > pair[1]);
        let late = late.filter(|_| order == Order::Lexicographic);
        let late = late.map(|pair| Fault::OutOfOrder(pair[1].to_vec()));
        placements.sort_unstable();
        let repeated = placements.windows(2).find(|pair| pair[0] == pair[1]);
        let repeated = repeated.map(|pair| Fault::Repeated(pair[1].to_vec()));
        [invalid, late, repeated].into_iter().flatten().collect()
    }

    fn on_trust(&self, claim: &UnverifiedAnswer) -> Option<u128> {
        Some(claim.solutions)
    }

    fn may_be_solvable(&self) -> bool {
        true
    }
}
