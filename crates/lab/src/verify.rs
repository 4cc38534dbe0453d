//! Whether placements are solutions.

use std::fmt;

use nqueens_core::{Board, Context, Flaw, Queens, Square};
use nqueens_formats::Placements;
use serde::{Serialize, Serializer};

use crate::error::{Error, Result};

/// Whether some placements are all solutions. Its text and its JSON are those of `nqueens verify`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verification {
    placements: usize,
    fault: Option<FaultEntry>,
}

/// The first placement that is no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
struct FaultEntry {
    flaw: Flaw,
    /// From 1.
    placement: usize,
    line: usize,
}

/// Whether a queen in each row, in these columns, solves the board.
pub fn verify(board: &Board, columns: &[u32]) -> Verification {
    Verification::of_one(nqueens_core::verify(board, columns).err())
}

/// The same for queens on any squares.
pub fn verify_squares(board: &Board, queens: Vec<Square>) -> Verification {
    Verification::of_one(nqueens_core::verify_squares(board, queens).err())
}

/// The same for all that a [`Reader`](crate::Reader) has read. Without a board, each is held to the
/// one that its text states.
pub fn verify_all(board: Option<&Board>, placements: &Placements) -> Verification {
    let fault_in = |(placement, (line, queens)): (usize, (usize, nqueens_formats::ReadQueens))| {
        let flaw = queens.verify(board.unwrap_or(&queens.board())).err()?;
        Some(FaultEntry { flaw, placement, line })
    };
    let fault = match board {
        Some(board) => (1..).zip(placements.iter_on(board)).find_map(fault_in),
        None => (1..).zip(placements.iter()).find_map(fault_in),
    };
    Verification { placements: placements.count(), fault }
}

/// How many pairs of queens share a line, whether or not others stand between them. It takes linear
/// time.
pub fn attacking_pairs(columns: &[u32]) -> Result<u64> {
    let size = Board::new(columns.len())?.size();
    match columns.iter().position(|&column| column as usize >= size) {
        Some(row) => Err(Error::bad_input(Flaw::OffBoard(Square::new(row, columns[row] as usize)))),
        None => Ok(Queens::standing(columns, &mut Context::default()).attacking_pairs()),
    }
}

impl Verification {
    fn of_one(flaw: Option<Flaw>) -> Self {
        Self { placements: 1, fault: flaw.map(|flaw| FaultEntry { flaw, placement: 1, line: 1 }) }
    }

    /// Whether every placement is a solution.
    pub fn is_valid(&self) -> bool {
        self.fault.is_none()
    }

    /// What is wrong with the first that is none.
    pub fn flaw(&self) -> Option<&Flaw> {
        self.fault.as_ref().map(|fault| &fault.flaw)
    }
}

impl fmt::Display for Verification {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.fault {
            None => f.write_str("valid"),
            Some(FaultEntry { flaw, .. }) if self.placements == 1 => write!(f, "invalid: {flaw}"),
            Some(FaultEntry { flaw, placement, line }) => {
                write!(f, "invalid: in placement {placement} (line {line}), {flaw}")
            }
        }
    }
}

#[derive(Serialize)]
struct Valid {
    placements: String,
    valid: bool,
}

#[derive(Serialize)]
struct Invalid {
    attack: Option<AttackEntry>,
    line: usize,
    placement: usize,
    placements: String,
    reason: String,
    valid: bool,
}

#[derive(Serialize)]
struct AttackEntry {
    along: String,
    first: [usize; 2],
    second: [usize; 2],
}

impl Serialize for Verification {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let placements = self.placements.to_string();
        let Some(FaultEntry { ref flaw, placement, line }) = self.fault else {
            return Valid { placements, valid: true }.serialize(out);
        };
        let attack = attack_in(flaw);
        let reason = flaw.to_string();
        Invalid { attack, line, placement, placements, reason, valid: false }.serialize(out)
    }
}

fn attack_in(flaw: &Flaw) -> Option<AttackEntry> {
    let Flaw::Attack(attack) = flaw else { return None };
    let pair = |square: Square| [square.row, square.column];
    let along = attack.line.to_string();
    Some(AttackEntry { along, first: pair(attack.first), second: pair(attack.second) })
}
