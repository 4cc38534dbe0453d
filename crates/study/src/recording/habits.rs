//! What a solver was seen to do. The page explains who won, and the shape of a tree, by these.

use nqueens_core::{Line, Square, Step};
use serde::Serialize;

use crate::{Event, Replay};

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct SeenBehaviour {
    tests_boards: bool,
    tries_taken_rows: bool,
    looks_ahead: bool,
    chooses: bool,
    chooses_columns: bool,
    weighs: bool,
    guesses: bool,
    jumps: bool,
    strikes: bool,
    /// Whether it ever put a queen on the rim while one stood inside.
    returns_to_rim: bool,
    rim_queens: u64,
    /// The queens that it put on an empty board.
    starts: u64,
}

impl SeenBehaviour {
    /// `replay` has taken the event's step.
    pub(super) fn notice(&mut self, event: &Event, replay: &Replay<'_>) {
        match event.step {
            Step::Test => self.tests_boards = true,
            // A fixed queen attacks her row before she is placed, but has not taken it yet.
            Step::Try(at) if !self.tries_taken_rows => {
                self.tries_taken_rows = replay.queens().iter().any(|queen| queen.row == at.row);
            }
            Step::Place(queen) => self.notice_queen(queen, replay),
            Step::DeadEnd { .. } => self.looks_ahead = true,
            Step::Choose { line, .. } => {
                self.chooses = true;
                self.chooses_columns |= line == Line::Column;
            }
            Step::Weigh { .. } => self.weighs = true,
            Step::Jump { .. } => self.jumps = true,
            Step::Strike { .. } => self.strikes = true,
            Step::Draw { .. } => self.guesses = true,
            _ => {}
        }
    }

    fn notice_queen(&mut self, queen: Square, replay: &Replay<'_>) {
        let last = replay.board().size() - 1;
        let is_on_rim = |at: &Square| at.row.min(at.column) == 0 || at.row.max(at.column) == last;
        self.starts += u64::from(replay.queens().len() == 1);
        if is_on_rim(&queen) {
            self.rim_queens += 1;
            self.returns_to_rim |= !replay.queens().iter().all(is_on_rim);
        }
    }
}
