//! A repair move by move, without the lifting and placing that carry each one out.

use nqueens_core::{Board, Square, Step};

use crate::{Event, Replay};

/// One turn of a repair, and the board after it. The first board is turn 0.
pub(crate) struct RepairStep {
    pub(crate) number: u64,
    /// The number of its line in a trace, which counts every lift and every placing too.
    pub(crate) step_in_trace: u64,
    pub(crate) deed: RepairAction,
    pub(crate) pairs: usize,
    /// The column of each row's queen.
    pub(crate) columns: Vec<usize>,
}

pub(crate) enum RepairAction {
    /// The first board, or a fresh one.
    Start,
    /// A move or a swap that was considered.
    Change {
        /// Each queen that it moves: her square, and her new column.
        queens: Vec<(Square, usize)>,
        taken: bool,
        before: usize,
        after: usize,
        /// In millionths, if luck decided.
        chance: Option<u32>,
    },
    Individual {
        parents: Option<[usize; 2]>,
        mutated: bool,
    },
}

/// Makes turns of a solver's steps.
pub(crate) struct RepairSteps<'a> {
    replay: Replay<'a>,
    /// That of the move or swap which comes next.
    chance: Option<u32>,
    next_number: u64,
}

impl<'a> RepairSteps<'a> {
    pub(crate) fn new(board: &'a Board) -> Self {
        Self { replay: Replay::new(board), chance: None, next_number: 0 }
    }

    pub(crate) fn is_turn(step: Step) -> bool {
        matches!(
            step,
            Step::Start | Step::Move { .. } | Step::Swap { .. } | Step::Individual { .. }
        )
    }

    /// Takes the next step, which may be a turn.
    pub(crate) fn apply(&mut self, step: Step) -> Option<RepairStep> {
        let event = self.replay.apply(step);
        let deed = match step {
            Step::Start => RepairAction::Start,
            Step::Move { from, to, taken } => self.change(&event, vec![(from, to.column)], taken),
            Step::Swap { first, second, taken } => {
                self.change(&event, vec![(first, second.column), (second, first.column)], taken)
            }
            Step::Individual { parents, mutated } => RepairAction::Individual { parents, mutated },
            Step::Gamble { chance } => {
                self.chance = Some(chance);
                return None;
            }
            _ => return None,
        };
        Some(self.turn(&event, deed))
    }

    fn change(&mut self, event: &Event, queens: Vec<(Square, usize)>, taken: bool) -> RepairAction {
        let after = event.pairs_if_taken.unwrap_or(event.pairs);
        RepairAction::Change {
            queens,
            taken,
            before: event.pairs,
            after,
            chance: self.chance.take(),
        }
    }

    fn turn(&mut self, event: &Event, deed: RepairAction) -> RepairStep {
        let mut columns = vec![0; self.replay.board().size()];
        for queen in self.replay.queens() {
            columns[queen.row] = queen.column;
        }
        let mut pairs = event.pairs;
        // A change is announced before it is made, and the turn shows it made.
        if let RepairAction::Change { queens, taken: true, after, .. } = &deed {
            pairs = *after;
            for &(queen, new_column) in queens {
                columns[queen.row] = new_column;
            }
        }
        let number = self.next_number;
        self.next_number += 1;
        RepairStep { number, step_in_trace: event.number, deed, pairs, columns }
    }
}
